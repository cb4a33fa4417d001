swdb_layer(challenge USES swdb_study)
