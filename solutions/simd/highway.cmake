find_package(hwy 1.0.3 QUIET CONFIG)
if(NOT hwy_FOUND)
  set(HWY_ENABLE_CONTRIB OFF CACHE BOOL "")
  set(HWY_ENABLE_EXAMPLES OFF CACHE BOOL "")
  set(HWY_ENABLE_TESTS OFF CACHE BOOL "")
  FetchContent_Declare(hwy GIT_REPOSITORY https://github.com/google/highway
                       GIT_TAG 2607d3b5b0113992fe84d3848859eae13b3b52c1)
  FetchContent_MakeAvailable(hwy)
  get_directory_property(hwy_VERSION DIRECTORY ${hwy_SOURCE_DIR} DEFINITION hwy_VERSION)  # 1.4.0
  set_target_properties(hwy PROPERTIES SYSTEM ON)
  if(NOT TARGET hwy::hwy)
    add_library(hwy::hwy ALIAS hwy)
  endif()
endif()

# Highway, set up one way for the library and for the code that tests or times each of its targets.
add_library(trading-highway INTERFACE)
target_compile_definitions(trading-highway INTERFACE HWY_WANT_AVX3_DL)
# The code needs vectors of a fixed length. On Arm that is NEON, which Highway would pass over for
# SVE, though the trades take more instructions there.
target_compile_definitions(trading-highway INTERFACE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# With g++ 12, the NEON code of Highway 1.0.5 to 1.0.7 does not compile for a CPU that has bfloat16,
# as with -mcpu=neoverse-v1. We use no such numbers, so Highway need not hear of them.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm")
  target_compile_options(trading-highway INTERFACE -U__ARM_FEATURE_BF16_VECTOR_ARITHMETIC)
endif()
target_link_libraries(trading-highway INTERFACE hwy::hwy)
