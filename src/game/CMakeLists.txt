swdb_layer(game USES swdb_bots swdb_text)
