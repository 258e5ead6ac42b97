// The user's functions, whatever their form. Nothing in this folder includes the library, so its
// maxProfit can never be called in place of theirs.
#pragma once

#include <string>
#include <vector>

namespace kata_try {

struct Answer {
  long long (*total)(std::vector<int>&) = nullptr;
  std::vector<std::string> (*report)(std::vector<int>&) = nullptr;
};

Answer findAnswer();

}  // namespace kata_try
