swdb_layer(server USES swdb_game)
