swdb_layer(terminal USES swdb_study PkgConfig::edit PkgConfig::utf8proc)
