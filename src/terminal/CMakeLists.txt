swdb_layer(terminal USES swdb_challenge PkgConfig::edit PkgConfig::utf8proc)
