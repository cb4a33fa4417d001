# The flags and libraries of the Emscripten build. It takes each library as headers alone, from the
# same packages as the native build.

add_compile_options(-msimd128 -fwasm-exceptions)
# Above -O1 the link runs wasm-opt, and conda-forge's is older than its Emscripten needs.
add_link_options(-O1 -msimd128 -fwasm-exceptions -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH
                 -sSTACK_SIZE=2MB -Wl,--strip-all,--compress-relocations)

# Makes TARGET from the system's FOLDER of headers. The folder is linked into one of our own, as the
# system's C library beside it must stay out of sight.
function(swdb_headers target folder)
  find_path(SWDB_${folder}_PARENT ${folder} PATHS /usr/local/include /opt/homebrew/include /usr/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
  file(CREATE_LINK ${SWDB_${folder}_PARENT}/${folder} ${PROJECT_BINARY_DIR}/include/${folder}
       SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

swdb_headers(Boost::headers boost)
# Clang 20 and later reject the compile-time format checks of fmt before 11.1. GCC makes them.
swdb_headers(fmt::fmt fmt FMT_HEADER_ONLY FMT_CONSTEVAL=)
swdb_headers(tomlplusplus::tomlplusplus toml++ TOML_ENABLE_FORMATTERS=0)
swdb_headers(hwy::hwy hwy HWY_COMPILE_ONLY_STATIC)
swdb_headers(utf8cpp utf8cpp)
set(UTFCPP_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include/utf8cpp)
add_library(Threads::Threads INTERFACE IMPORTED GLOBAL)

file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
add_library(boost_json STATIC ${PROJECT_BINARY_DIR}/boost_json.cpp)
target_link_libraries(boost_json PUBLIC Boost::headers)
add_library(Boost::json ALIAS boost_json)
