# A project of its own, which --against builds twice: the library in SOURCE, as contenders.so.
cmake_minimum_required(VERSION 3.22...3.31)
project(revision CXX)

# Otherwise two loaded copies of the library would call each other.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_subdirectory(${SOURCE} library EXCLUDE_FROM_ALL)

add_library(contenders MODULE entry.cpp)
set_target_properties(contenders PROPERTIES PREFIX "" SUFFIX .so)
target_include_directories(contenders PRIVATE ../../..)
target_link_libraries(contenders PRIVATE trading::trading)
