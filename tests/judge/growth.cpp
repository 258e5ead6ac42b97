#include "tests/judge/growth.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/shapes.hpp"

namespace kata_try {
namespace {

using namespace trading::bench;
using trading::checks::Extreme;
using trading::checks::extremes;

constexpr double tooShortToMatter = 0.03;

// The best of a few calls, which leaves out a pause or a slow start. Nothing if a call fails.
std::optional<double> secondsFor(Worker& worker, Function function, const Series& prices) {
  constexpr double longEnoughToTrust = 0.3;
  double best = 0;
  for (int call = 0; call < 3 && best < longEnoughToTrust; ++call) {
    const Outcome outcome = worker.call(function, prices);
    if (outcome.fault != Fault::none) return std::nullopt;
    best = call == 0 ? outcome.callSeconds : std::min(best, outcome.callSeconds);
    // No longer series is compared with this one, so a quick call needs no second look.
    if (prices.size() == kataDays && best < tooShortToMatter) break;
  }
  return best;
}

}  // namespace

// Four times the days take 4 times as long if the time is linear, and 16 times if it is quadratic.
std::string noteIfQuadratic(const Program& program, Function function) {
  constexpr double quadraticGrowth = 10;
  constexpr double tooLongToGoOn = 0.5;
  const std::vector<Extreme> lengths[] = {extremes(kataDays / 64), extremes(kataDays / 16),
                                          extremes(kataDays / 4), extremes(kataDays)};
  Worker worker(program);
  for (std::size_t kind = 0; kind < lengths[0].size(); ++kind) {
    double before = 0;
    for (const std::vector<Extreme>& ofOneLength : lengths) {
      const auto& [name, prices] = ofOneLength[kind];
      const auto seconds = secondsFor(worker, function, prices);
      if (!seconds) return "";
      if (before > 0 && *seconds > tooShortToMatter && *seconds > quadraticGrowth * before) {
        return fmt::format(
            "takes quadratic time or worse: {} days of {} took {:.0f} times as long as {}. "
            "One pass is enough.",
            prices.size(), name, *seconds / before, prices.size() / 4);
      }
      if (*seconds > tooLongToGoOn) return "";
      before = *seconds;
    }
  }
  return "";
}

std::string noteIfLeaking(const Program& program, Function function) {
  constexpr int mostCallsInAPhase = 32;
  constexpr double secondsInAPhase = 0.3;
  constexpr double harmlessKiB = 8;
  const Series prices = makeSeries("uniform", kataDays, 0);
  Worker worker(program);
  const auto callOften = [&] {
    int calls = 0;
    for (double spent = 0; calls < mostCallsInAPhase && spent < secondsInAPhase; ++calls) {
      spent += worker.call(function, prices).callSeconds;
    }
    return calls;
  };

  // Memory that is kept and used again grows in the first phase alone.
  callOften();
  const double before = worker.residentMiB();
  const int calls = callOften();
  const double kibPerCall = 1024 * (worker.residentMiB() - before) / calls;
  if (calls < mostCallsInAPhase / 4 || kibPerCall < harmlessKiB) return "";
  return fmt::format(
      "leaks about {:.0f} KiB in each call on 30,000 days. It is not timed, since thousands of "
      "calls would fill the memory.",
      kibPerCall);
}

}  // namespace kata_try
