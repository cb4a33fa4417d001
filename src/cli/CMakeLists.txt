swdb_layer(cli USES swdb_server swdb_remote swdb_lab swdb_terminal CLI11::CLI11)

add_executable(swdb main.cpp)
target_link_libraries(swdb PRIVATE swdb_cli)
set_target_properties(swdb PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
