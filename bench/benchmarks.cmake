# The benchmarks as objects, for this build and for those of --against and --build. In a static
# library, the linker would drop the code that registers them.
if(NOT TARGET hwy::hwy)
  find_package(hwy REQUIRED CONFIG)  # the one that the library found, which only its folder sees
endif()
set(bench ${CMAKE_CURRENT_LIST_DIR})

add_library(bench-series STATIC ${bench}/expected.cpp ${bench}/series.cpp ${bench}/shapes.cpp)
target_include_directories(bench-series PUBLIC ${bench}/..)
target_link_libraries(bench-series PUBLIC trading::trading benchmark::benchmark)

# A new file is picked up without an edit here. Those that are named set the order of the rows.
file(GLOB every_file CONFIGURE_DEPENDS ${bench}/*_benchmark.cpp)
set(benchmark_files ${bench}/solver_benchmark.cpp ${bench}/report_benchmark.cpp ${every_file})
list(REMOVE_DUPLICATES benchmark_files)
list(REMOVE_ITEM benchmark_files ${bench}/command_benchmark.cpp)  # a program of its own
add_library(bench-objects OBJECT ${benchmark_files} ${bench}/native_loops.cpp)
target_link_libraries(bench-objects PUBLIC bench-series
                      PRIVATE hwy::hwy $<TARGET_NAME_IF_EXISTS:trading-highway>)

foreach(target bench-series bench-objects)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE ${alignment_flags})
  trading_warnings(${target})
endforeach()
# Line numbers for a profiler, which change none of the code.
foreach(target trading bench-series bench-objects)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-g1>)
endforeach()

include(CheckCXXCompilerFlag)
foreach(flag -march=native -mprefer-vector-width=512 -funroll-loops)
  string(MAKE_C_IDENTIFIER "has${flag}" supported)
  check_cxx_compiler_flag(${flag} ${supported})
  if(${supported})
    list(APPEND native_flags ${flag})
  endif()
endforeach()
set_source_files_properties(${bench}/native_loops.cpp PROPERTIES
                            COMPILE_OPTIONS "${native_flags}")
