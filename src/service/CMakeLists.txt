swdb_layer(service USES swdb_study swdb_workshop)
