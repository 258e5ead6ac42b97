find_package(benchmark 1.7.1 QUIET CONFIG)
if(NOT benchmark_FOUND)
  set(benchmark_VERSION 1.9.5)
  set(BENCHMARK_ENABLE_INSTALL OFF CACHE BOOL "")
  set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
  set(BENCHMARK_ENABLE_WERROR OFF CACHE BOOL "")
  FetchContent_Declare(benchmark GIT_REPOSITORY https://github.com/google/benchmark
                       GIT_TAG 192ef10025eb2c4cdd392bc502f0c852196baa48)
  FetchContent_MakeAvailable(benchmark)
  set_target_properties(benchmark PROPERTIES SYSTEM ON)
endif()
# --benchmark_min_time rejects a unit before 1.8, and wants one from then on.
if(benchmark_VERSION VERSION_GREATER_EQUAL 1.8)
  set(seconds_suffix s)
endif()

include(CheckCXXCompilerFlag)
foreach(flag -march=native -mprefer-vector-width=512 -funroll-loops)
  string(MAKE_C_IDENTIFIER "has${flag}" supported)
  check_cxx_compiler_flag(${flag} ${supported})
  if(${supported})
    list(APPEND native_flags ${flag})
  endif()
endforeach()
set_source_files_properties(baselines_native.cpp PROPERTIES COMPILE_OPTIONS "${native_flags}")
list(JOIN native_flags " " native_flags_text)

file(GLOB sources CONFIGURE_DEPENDS compare/*.cpp)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(bench-engine STATIC ${sources} pool.cpp solver_benchmark.cpp baselines.cpp baselines_native.cpp)
target_link_libraries(bench-engine PUBLIC bench-basics
  PRIVATE trading-command trading-highway benchmark::benchmark ${CMAKE_DL_LIBS})
# The yardsticks get the library's alignment.
get_directory_property(alignment DIRECTORY ../solutions DEFINITION alignment)
target_compile_options(bench-engine PRIVATE "${alignment}")
trading_warnings(bench-engine)

add_executable(trading-bench compare/main.cpp)
target_link_libraries(trading-bench PRIVATE bench-engine)
trading_warnings(trading-bench)

# --against builds this for itself. Building it here too puts it under the warnings.
add_library(revision-entry OBJECT compare/module/entry.cpp)
target_link_libraries(revision-entry PRIVATE bench-basics)
trading_warnings(revision-entry)

if(TRADING_BUILD_CLI)
  add_executable(command-bench command_benchmark.cpp)
  add_dependencies(command-bench trading-report)
  target_link_libraries(command-bench PRIVATE bench-basics benchmark::benchmark)
  trading_warnings(command-bench)
endif()
