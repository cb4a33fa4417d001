swdb_layer(terminal USES swdb_study PkgConfig::utf8proc)
