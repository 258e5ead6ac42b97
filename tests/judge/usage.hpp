// What a running process has used so far. POSIX has no call for it.
#pragma once

#include <sys/types.h>

namespace kata_try {

struct Usage {
  double cpuSeconds = 0;
  double residentMiB = 0;
};

// Memory is the slower to ask for, and may be left at 0.
Usage usageOf(pid_t process, bool withMemory = true);

}  // namespace kata_try
