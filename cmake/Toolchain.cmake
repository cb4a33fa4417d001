# Faster tools, where they are installed.
find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let several checkouts share one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

if(NOT EMSCRIPTEN)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold SWDB_HAVE_MOLD)
endif()
if(SWDB_HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# Fused multiply-add would make the same seed play differently on different processors.
add_compile_options(-ffp-contract=off)

# Most of the time of the compiler and the linter goes on the libraries' headers, so they read a
# target's files in batches. No two files of a target may therefore define the same private name.
option(CMAKE_UNITY_BUILD "Compile the sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
