# Run as a script: writes OUTPUT, a source file that embeds every file under ROOT/data and
# ROOT/web/dist. OUTPUT is touched only when one of them has changed.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/data/* ${ROOT}/web/dist/*)
if(WASM)
  # A page has its own client, and no terminal or lab.
  list(FILTER paths EXCLUDE REGEX "^web/|^data/report/|/(${NATIVE_WORDS})\\.toml$")
endif()
set(blobs "")
set(entries "")
set(index 0)
foreach(path IN LISTS paths)
  file(SIZE ${ROOT}/${path} size)
  file(MD5 ${ROOT}/${path} digest)
  string(REGEX REPLACE "^data/" "" name ${path})
  string(REGEX REPLACE "^web/dist/" "web/" name ${name})
  if(WASM)
    # WebAssembly's assembler has no .incbin, and GCC 12 no #embed.
    string(APPEND blobs "static const char swdb_blob_${index}[] = {  // ${digest}\n"
                        "#embed \"${ROOT}/${path}\" suffix(,)\n0};\n")
  else()
    string(APPEND blobs "SWDB_EMBED(swdb_blob_${index}, \"${ROOT}/${path}\")  // ${digest}\n")
  endif()
  string(APPEND entries "      {\"${name}\", {swdb_blob_${index}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/embedded_files.cpp.in ${OUTPUT} @ONLY)
