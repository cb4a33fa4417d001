swdb_layer(engine HOT USES swdb_cards)

# As one batch, the small steps of a move are inlined across files.
set_target_properties(swdb_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
