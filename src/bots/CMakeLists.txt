swdb_layer(bots HOT USES swdb_notation hwy::hwy)
