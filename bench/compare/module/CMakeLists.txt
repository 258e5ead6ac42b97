# A project of its own: today's rows on the library in SOURCE, which may be any revision.
cmake_minimum_required(VERSION 3.22...3.31)
project(side CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_subdirectory(${SOURCE} library EXCLUDE_FROM_ALL)

add_library(bench-shapes OBJECT ../../shapes.cpp)
target_link_libraries(bench-shapes PRIVATE bench-rows)
include(../../../solutions/library/alignment.cmake)
include(../../rows.cmake)
target_include_directories(bench-rows SYSTEM PRIVATE ${BENCHMARK_INCLUDES})
add_dependencies(bench-rows trading)
