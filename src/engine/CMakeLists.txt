swdb_layer(engine HOT USES swdb_cards)

# As one unit, the small steps of a move are inlined across files.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(swdb_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
