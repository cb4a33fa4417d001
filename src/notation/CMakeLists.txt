swdb_layer(notation USES swdb_engine Boost::json)
