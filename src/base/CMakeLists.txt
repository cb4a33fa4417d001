swdb_layer(base USES fmt::fmt Boost::headers Threads::Threads)
target_include_directories(swdb_base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_compile_definitions(swdb_base PRIVATE SWDB_VERSION="${PROJECT_VERSION}")

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
add_custom_target(swdb_embed
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${embedded} -DWASM=${EMSCRIPTEN}
          -DNATIVE_WORDS=${SWDB_NATIVE_WORDS} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  BYPRODUCTS ${embedded}
  COMMENT "Looking for changes in the embedded files"
  VERBATIM)
add_dependencies(swdb_base swdb_embed)
target_sources(swdb_base PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN)
  set_source_files_properties(${embedded} PROPERTIES COMPILE_OPTIONS "-Wno-c23-extensions;-Wno-narrowing")
endif()
