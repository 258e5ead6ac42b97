# A project of its own, for --against and --build: today's benchmarks on the library in SOURCE.
cmake_minimum_required(VERSION 3.22...3.31)
project(other-build CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_subdirectory(${SOURCE} library EXCLUDE_FROM_ALL)

# The comparison links the objects itself, so Google Benchmark's headers are all that is needed.
add_library(benchmark::benchmark INTERFACE IMPORTED)
target_include_directories(benchmark::benchmark INTERFACE ${BENCHMARK_INCLUDES})

include(../../../solutions/library/compiler_flags.cmake)
include(../../benchmarks.cmake)
target_sources(bench-objects PRIVATE same_standard_library.cpp)
include(../describe_build.cmake)
