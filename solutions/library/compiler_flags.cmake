# Unaligned, a short loop's time swings by half with where the linker happens to put it. The
# baselines, and the answers that are timed against the solvers, get the same flags.
set(alignment_flags "")
if(CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|Clang|AppleClang)$")
  list(APPEND alignment_flags -falign-functions=64 -falign-loops=64)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND alignment_flags -falign-jumps=32)
endif()

# For the tools that call the compiler themselves. Before CMake 4, the compiler that it finds on
# macOS does not know where the system's headers and libraries are.
set(sysroot_flags "")
if(IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
  set(sysroot_flags "-isysroot '${CMAKE_OSX_SYSROOT}'")
endif()
