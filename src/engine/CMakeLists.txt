swdb_layer(engine HOT USES swdb_cards)
