#pragma once

#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <fstream>
#include <string>

namespace plumbing {

inline std::string cpuName() {
#ifdef __APPLE__
  char name[256] = "";
  std::size_t size = sizeof name;
  if (sysctlbyname("machdep.cpu.brand_string", name, &size, nullptr, 0) == 0) return name;
#endif
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 1).erase(0, 1);
  }
  return "unknown CPU";
}

}  // namespace plumbing
