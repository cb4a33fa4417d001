# Native builds have this layer too, for the tests and the linter.
swdb_layer(wasm USES swdb_service)

if(NOT EMSCRIPTEN)
  add_library(swdb_wasm_mains OBJECT EXCLUDE_FROM_ALL worker/main.cpp node/main.cpp)
  target_link_libraries(swdb_wasm_mains PRIVATE swdb_wasm)
  return()
endif()

# engine.js and engine.wasm, for the page.
add_executable(engine worker/main.cpp)
target_link_libraries(engine PRIVATE swdb_wasm)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine
                    -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sINCOMING_MODULE_JS_API=wasmBinary
                    -sEXPORTED_FUNCTIONS=_swdb_carry_out,_free
                    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)

# swdb, a script for Node, and the swdb.wasm that it runs.
add_executable(swdb node/main.cpp)
target_link_libraries(swdb PRIVATE swdb_study)
target_link_options(swdb PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
file(CONFIGURE OUTPUT swdb CONTENT "#!/usr/bin/env node\nrequire('./swdb.js');\n")
file(COPY ${CMAKE_CURRENT_BINARY_DIR}/swdb DESTINATION ${PROJECT_BINARY_DIR}
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                      WORLD_EXECUTE)

set_target_properties(engine swdb PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
