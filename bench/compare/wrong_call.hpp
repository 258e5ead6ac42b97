#pragma once

#include <stdexcept>

namespace trading::bench {

// The call was at fault, and not a result. The exit status is 2.
struct WrongCall : std::runtime_error {
  using runtime_error::runtime_error;
};

}  // namespace trading::bench
