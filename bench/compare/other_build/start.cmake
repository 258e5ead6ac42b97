# For --against and --build, CMake runs this right after the project() of the other side. That side
# is a top-level project, as the working tree is, so it gets all the flags of its own CMake files.
set(TRADING_BUILD_CLI OFF CACHE BOOL "")
set(TRADING_BUILD_TESTS OFF CACHE BOOL "")
set(TRADING_BUILD_BENCH OFF CACHE BOOL "")

function(read_highway_pin result project_folder)
  set(file ${project_folder}/solutions/simd/highway.cmake)
  if(EXISTS ${file})
    file(STRINGS ${file} pin REGEX GIT_TAG)
    set(${result} "${pin}" PARENT_SCOPE)
  endif()
endfunction()

# If the working tree has a downloaded Highway, so has this side, though one may be installed too.
# They share the download unless the change is to the pin.
if(DOWNLOADED_HIGHWAY)
  set(CMAKE_DISABLE_FIND_PACKAGE_hwy ON)
  read_highway_pin(todays_pin ${CMAKE_CURRENT_LIST_DIR}/../../..)
  read_highway_pin(own_pin ${PROJECT_SOURCE_DIR})
  if("${own_pin}" STREQUAL "${todays_pin}")
    set(FETCHCONTENT_SOURCE_DIR_HWY ${DOWNLOADED_HIGHWAY})
  endif()
endif()

set(add_benchmarks ${CMAKE_CURRENT_LIST_DIR}/add_benchmarks.cmake)
cmake_language(DEFER CALL include ${add_benchmarks})
