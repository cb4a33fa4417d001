swdb_layer(cards USES swdb_base tomlplusplus::tomlplusplus)
