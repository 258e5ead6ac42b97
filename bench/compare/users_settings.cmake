# What the user chose for CMake and for Highway, as a script for cmake -C. Both sides of a
# comparison get it. It is read from the cache, so it has none of the flags that CMake files add.
set(users_settings "")
get_cmake_property(entries CACHE_VARIABLES)
list(FILTER entries INCLUDE REGEX "^(CMAKE|HWY)_|^FETCHCONTENT_SOURCE_DIR_HWY$")
foreach(entry ${entries})
  get_property(type CACHE ${entry} PROPERTY TYPE)
  if(NOT type MATCHES "INTERNAL|STATIC")
    string(APPEND users_settings "set(${entry} [==[$CACHE{${entry}}]==] CACHE STRING \"\")\n")
  endif()
endforeach()
