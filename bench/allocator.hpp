#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace trading::bench {

// By default glibc hands a freed report back to the kernel, and the next call spends most of its
// time faulting the same pages in again. Only timing programs call this; the library never does.
inline void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

}  // namespace trading::bench
