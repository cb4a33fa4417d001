swdb_layer(game USES swdb_lab)
