# Built only when named. Other presets declare them too, so that the linter has their flags.
add_library(swdb_fuzz OBJECT EXCLUDE_FROM_ALL target.cpp play_on.cpp)
target_include_directories(swdb_fuzz PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(swdb_fuzz PUBLIC swdb_text)

function(swdb_fuzzer name layer)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE swdb_fuzz swdb_${layer})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endfunction()

swdb_fuzzer(cards text)
swdb_fuzzer(moves notation)
swdb_fuzzer(nets bots)
swdb_fuzzer(positions notation)
swdb_fuzzer(records game)
swdb_fuzzer(server server)

# Optimising these under the sanitizers would take longer than fuzzing them.
if(SWDB_FUZZERS)
  foreach(layer study service server)
    target_compile_options(swdb_${layer} PRIVATE -O0)
  endforeach()
endif()
