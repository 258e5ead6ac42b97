#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace trading {

// The library's one size check. It looks at sizes alone, so a buffer that is too small fails on
// the first call, not on the first unlucky series.
inline void requireRoom(const char* holder, std::size_t room, std::size_t needed) {
  if (room < needed) {
    throw std::length_error(std::string(holder) + " has room for " + std::to_string(room) +
                            ", but " + std::to_string(needed) + " are needed");
  }
}

}  // namespace trading
