include(simd/highway.cmake)

# A new solver's file is picked up without an edit here.
file(GLOB plain_solvers CONFIGURE_DEPENDS *.cpp)
set(vector_sources
  simd/all_within.cpp simd/checked_total.cpp simd/instruction_set.cpp simd/simd.cpp
  simd/total.cpp simd/trades.cpp)
add_library(trading STATIC ${plain_solvers} ${vector_sources}
  library/report.cpp library/solver.cpp library/trading.cpp library/validated.cpp)
# Highway includes these again for each instruction set, so they cannot be joined.
set_source_files_properties(${vector_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(trading::trading ALIAS trading)
set_target_properties(trading PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(trading PUBLIC cxx_std_20)
target_include_directories(trading PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(trading PRIVATE .)
target_link_libraries(trading PRIVATE hwy::hwy $<BUILD_INTERFACE:trading-highway>)
target_compile_options(trading PRIVATE ${alignment_flags})
trading_warnings(trading)

if(TRADING_BUILD_CLI OR TRADING_BUILD_BENCH OR TRADING_BUILD_TESTS)
  add_subdirectory(command)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(library/package.cmake)
endif()
