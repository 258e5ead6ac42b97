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
target_link_libraries(trading-highway INTERFACE hwy::hwy)

get_target_property(highway_type hwy::hwy TYPE)
string(COMPARE EQUAL ${highway_type} SHARED_LIBRARY highway_is_shared)
