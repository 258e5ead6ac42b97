include(simd/highway.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp simd/*.cpp library/*.cpp)
add_library(trading STATIC ${sources})
add_library(trading::trading ALIAS trading)
set_target_properties(trading PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(trading PUBLIC cxx_std_20)
target_include_directories(trading PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(trading PRIVATE .)
target_link_libraries(trading PRIVATE hwy::hwy $<BUILD_INTERFACE:trading-highway>)
# Unaligned, a short loop's time swings by half with where the linker happens to put it.
set(alignment "$<$<CXX_COMPILER_ID:GNU,Clang>:-falign-functions=64;-falign-loops=64>"
              "$<$<CXX_COMPILER_ID:GNU>:-falign-jumps=32>")
target_compile_options(trading PRIVATE "${alignment}")
trading_warnings(trading)

if(TRADING_BUILD_CLI OR TRADING_BUILD_BENCH OR TRADING_BUILD_TESTS)
  add_subdirectory(command)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(library/package.cmake)
endif()
