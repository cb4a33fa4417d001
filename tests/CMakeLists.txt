find_package(GTest REQUIRED)

# One program a layer, from the sources in the folder of that name. They run in this folder, with
# the path of the program in $SWDB.
foreach(layer base cards engine notation text bots game study challenge workshop wasm server lab terminal cli)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${layer}_tests PRIVATE swdb_${layer} swdb_notation GTest::gtest_main
                        GTest::gmock)
  add_test(NAME ${layer} COMMAND ${layer}_tests WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${layer} PROPERTIES ENVIRONMENT SWDB=$<TARGET_FILE:swdb>)
endforeach()

target_compile_definitions(wasm_tests PRIVATE SWDB_NATIVE_WORDS="${SWDB_NATIVE_WORDS}")
target_link_libraries(wasm_tests PRIVATE tomlplusplus::tomlplusplus)
