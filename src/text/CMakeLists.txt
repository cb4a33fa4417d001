swdb_layer(text USES swdb_notation tomlplusplus::tomlplusplus)
