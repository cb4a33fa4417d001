swdb_layer(service USES swdb_challenge swdb_workshop)
