swdb_layer(bots HOT USES swdb_notation hwy::hwy)

# Highway includes this file again for each instruction set.
set_source_files_properties(net/evaluator.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Under ThreadSanitizer a review would take minutes. The engine and the bots work only on what their
# caller owns, except for the cache of nets.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  target_compile_options(swdb_engine PRIVATE -fno-sanitize=thread)
  target_compile_options(swdb_bots PRIVATE -fno-sanitize=thread)
  set_source_files_properties(net/loading.cpp PROPERTIES COMPILE_OPTIONS -fsanitize=thread)
endif()
