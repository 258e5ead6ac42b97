#pragma once

#include <algorithm>
#include <vector>

namespace plumbing {

inline double medianOf(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace plumbing
