swdb_layer(workshop USES swdb_bots swdb_text)
