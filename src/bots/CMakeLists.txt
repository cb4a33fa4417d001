swdb_layer(bots HOT USES swdb_notation hwy::hwy)

# Highway includes this file again for each instruction set.
set_source_files_properties(net/evaluator.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
