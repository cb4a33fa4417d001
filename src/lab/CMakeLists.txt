swdb_layer(lab HOT USES swdb_challenge)

# Highway includes this file again for each instruction set.
set_source_files_properties(training/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
