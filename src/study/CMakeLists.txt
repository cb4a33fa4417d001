swdb_layer(study HOT USES swdb_game)
