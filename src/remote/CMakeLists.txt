find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(OpenSSL 1.1 REQUIRED)

swdb_layer(remote USES swdb_game)
target_link_libraries(swdb_remote PRIVATE Boost::url OpenSSL::SSL)

# Beast is slow to compile, so it has a file to itself.
set_source_files_properties(client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
