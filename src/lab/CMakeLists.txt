swdb_layer(lab HOT USES swdb_bots swdb_text)
