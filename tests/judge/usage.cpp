#include "tests/judge/usage.hpp"

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#endif
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <string>

namespace kata_try {

#ifdef __APPLE__

Usage usageOf(pid_t process, bool) {
  proc_taskinfo task{};
  proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task);
  mach_timebase_info_data_t tick{};
  mach_timebase_info(&tick);
  return {static_cast<double>(task.pti_total_user + task.pti_total_system) * tick.numer /
              tick.denom / 1e9,
          static_cast<double>(task.pti_resident_size) / (1 << 20)};
}

#else

Usage usageOf(pid_t process, bool withMemory) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &time);
  long pages = 0;
  long residentPages = 0;
  if (withMemory)
    std::ifstream("/proc/" + std::to_string(process) + "/statm") >> pages >> residentPages;
  return {static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9,
          static_cast<double>(residentPages * sysconf(_SC_PAGESIZE)) / (1 << 20)};
}

#endif

}  // namespace kata_try
