find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(spdlog 1.9 REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET GLOBAL libqrencode)

swdb_layer(server USES swdb_service)
target_link_libraries(swdb_server PRIVATE SQLiteCpp ZLIB::ZLIB spdlog::spdlog PkgConfig::sodium
                      PkgConfig::qrencode Boost::url)

# Asio and Beast alone take as long to compile as a batch.
set_source_files_properties(http/connections.cpp http/listener.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
