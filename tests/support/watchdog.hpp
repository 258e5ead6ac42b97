// Turns a solver that crashes, or never ends, into a quick failure that names it and its input.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <trading/trade.hpp>

namespace trading::checks {

// "The input has 3 days: 4 5 6". Of a longer series than this, only the two ends are shown.
constexpr std::size_t mostDaysShown = 600;
std::string inputInWords(Prices prices);

// What is being called.
struct Call {
  std::string_view name;  // of the solver, and perhaps of its function
  std::optional<Prices> prices{};
  std::span<const Trade> buffer{};
  const char* advice = "";  // a further line for the message
};

// While this exists, a crash or too much CPU time ends the process, with a message about the call.
class Watchdog {
 public:
  explicit Watchdog(const Call& call);
  explicit Watchdog(std::string_view solver, std::optional<Prices> prices = {})
      : Watchdog(Call{solver, prices}) {}
  Watchdog(const Watchdog&) = delete;
  ~Watchdog();
};

}  // namespace trading::checks
