swdb_layer(engine HOT USES swdb_cards)

# As one batch, the small steps of a move are inlined across files.
set_target_properties(swdb_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# GCC's own limits stop short of that, which costs 3% of `swdb bench`.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  target_compile_options(swdb_engine PRIVATE --param=max-inline-insns-auto=100
                         --param=inline-unit-growth=200 --param=early-inlining-insns=30)
endif()
