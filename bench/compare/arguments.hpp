// Taking options off a command line. Each function removes what it finds.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace trading::bench {

using Arguments = std::vector<std::string>;

// The call was wrong, not a result.
struct WrongCall : std::runtime_error {
  using runtime_error::runtime_error;
};

inline bool takeFlag(Arguments& arguments, const std::string& flag) {
  return std::erase(arguments, flag) > 0;
}

inline std::optional<std::string> takeValue(Arguments& arguments, const std::string& flag) {
  for (auto at = arguments.begin(); at != arguments.end(); ++at) {
    const bool joined = at->starts_with(flag + "=");
    if (!joined && *at != flag) continue;
    if (!joined && at + 1 == arguments.end()) throw WrongCall(flag + " needs a value");
    std::string value = joined ? at->substr(flag.size() + 1) : at[1];
    arguments.erase(at, at + (joined ? 1 : 2));
    return value;
  }
  return std::nullopt;
}

}  // namespace trading::bench
