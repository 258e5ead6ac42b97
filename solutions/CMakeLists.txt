find_package(hwy 1.0.3 QUIET CONFIG)
if(NOT hwy_FOUND)
  set(HWY_ENABLE_CONTRIB OFF CACHE BOOL "")
  set(HWY_ENABLE_EXAMPLES OFF CACHE BOOL "")
  set(HWY_ENABLE_TESTS OFF CACHE BOOL "")
  FetchContent_Declare(hwy GIT_REPOSITORY https://github.com/google/highway GIT_TAG 1.2.0
                       GIT_SHALLOW ON)
  FetchContent_MakeAvailable(hwy)
  set_target_properties(hwy PROPERTIES SYSTEM ON)
  if(NOT TARGET hwy::hwy)
    add_library(hwy::hwy ALIAS hwy)
  endif()
endif()

# For the project's own targets: the library's private headers, and Highway set up one way for all.
add_library(trading-internals INTERFACE)
target_include_directories(trading-internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(trading-internals INTERFACE HWY_WANT_AVX3_DL)
target_link_libraries(trading-internals INTERFACE hwy::hwy)

add_library(trading STATIC
  run_scanner.cpp
  runner.cpp
  peak_valley.cpp
  daily_gains.cpp
  dp.cpp
  simd/simd.cpp
  registry.cpp
  simd/all_within.cpp
  library/judged.cpp
  library/report.cpp
  library/solver.cpp
  library/validated.cpp)
add_library(trading::trading ALIAS trading)
set_target_properties(trading PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(trading PUBLIC cxx_std_20)
target_include_directories(trading PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(trading PRIVATE hwy::hwy $<BUILD_INTERFACE:trading-internals>)
trading_warnings(trading)

if(TRADING_BUILD_CLI)
  add_subdirectory(command)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(library/package.cmake)
endif()
