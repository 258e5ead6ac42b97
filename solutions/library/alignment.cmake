# Unaligned, a short loop's time swings by half with where the linker happens to put it. The
# baselines, and the answers that are timed against the solvers, get the same flags.
set(alignment_flags "")
if(CMAKE_CXX_COMPILER_ID MATCHES "^(GNU|Clang)$")
  list(APPEND alignment_flags -falign-functions=64 -falign-loops=64)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND alignment_flags -falign-jumps=32)
endif()
