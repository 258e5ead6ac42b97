#pragma once

#include <fstream>
#include <string>

namespace plumbing {

inline std::string cpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 1).erase(0, 1);
  }
  return "unknown CPU";
}

}  // namespace plumbing
