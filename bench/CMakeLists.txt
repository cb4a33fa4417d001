find_package(benchmark REQUIRED)

# One program a source file.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE swdb_server benchmark::benchmark)
endforeach()
