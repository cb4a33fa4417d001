cmake_minimum_required(VERSION 3.22)
project(swdb VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A digital edition of Star Wars: The Deckbuilding Game (unofficial)")

option(SWDB_TESTS "Build the tests" OFF)
option(SWDB_BENCHMARKS "Build the benchmarks" OFF)
option(SWDB_FUZZERS "Build the libFuzzer targets" OFF)
option(SWDB_WERROR "Treat warnings in src/ as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Toolchain.cmake)
if(EMSCRIPTEN)
  include(cmake/WebAssembly.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/Layers.cmake)

# The locale files that the static site leaves out, as a pattern.
set(SWDB_NATIVE_WORDS "terminal|challenges-cli|lab|train|packaging")

# Each layer may use only those before it.
foreach(layer base cards engine notation text bots game study challenge workshop service wasm)
  add_subdirectory(src/${layer})
endforeach()
if(EMSCRIPTEN)
  return()
endif()
foreach(layer server remote lab terminal cli)
  add_subdirectory(src/${layer})
endforeach()

if(SWDB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SWDB_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(SWDB_FUZZERS OR SWDB_TESTS)
  add_subdirectory(fuzz)
endif()

include(cmake/Install.cmake)
