# Adds today's benchmarks to the other side, once its own CMake files have made its library.

# The comparison links the objects itself, so Google Benchmark's headers are all that is needed.
add_library(benchmark::benchmark INTERFACE IMPORTED)
target_include_directories(benchmark::benchmark INTERFACE ${BENCHMARK_INCLUDES})

include(${CMAKE_CURRENT_LIST_DIR}/../../../solutions/library/compiler_flags.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/../../benchmarks.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/../describe_build.cmake)
