# swdb_layer(NAME [HOT] USES targets...) makes the library swdb_NAME from the sources in and below
# the current folder. A HOT layer is optimised for speed in every build: many games run through it.
function(swdb_layer name)
  cmake_parse_arguments(ARG "HOT" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(swdb_${name} STATIC ${sources})
  target_include_directories(swdb_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(swdb_${name} PUBLIC ${ARG_USES})
  target_compile_options(swdb_${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         $<$<BOOL:${SWDB_WERROR}>:-Werror>
                         $<$<AND:$<BOOL:${ARG_HOT}>,$<CONFIG:Dev,Site>>:-O2>
                         $<$<AND:$<BOOL:${ARG_HOT}>,$<CONFIG:Sanitized>>:-O1>)
endfunction()
