// Times portfolioTradingReport against the model answer with the allocator as it comes, which the
// other benchmarks tune. What one function leaves in the heap would change the other's time, so
// this program runs itself once for each.
#include <chrono>
#include <cstdio>
#include <stdexcept>

#include <trading/trading.hpp>

#include "bench/expected.hpp"
#include "bench/plumbing/process.hpp"
#include "bench/shapes.hpp"

namespace trading::bench {
namespace {

using Report = std::vector<std::string> (*)(Prices);

double microsecondsACall(Report report) {
  constexpr unsigned calls = 1000;
  std::vector<Price> lists[listsInTurn];
  for (unsigned seed = 0; seed < listsInTurn; ++seed)
    lists[seed] = makeSeries("uniform", kataDays, seed);

  const auto start = std::chrono::steady_clock::now();
  for (unsigned call = 0; call < calls; ++call) {
    if (report(lists[call % listsInTurn]).empty()) throw std::logic_error("an empty report");
  }
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;

  // Only now, since a check would leave its traces in the heap too.
  for (const std::vector<Price>& prices : lists) {
    if (portfolioTradingReport(prices) != interviewReport(prices))
      throw std::logic_error("the two reports differ");
  }
  return time.count() / calls;
}

void compare(const std::string& program) {
  const auto timeOf = [&](const std::string& name) {
    return std::stod(plumbing::runOrThrow<std::runtime_error>({program, name}, name + " failed"));
  };
  const double library = timeOf("library");
  const double modelAnswer = timeOf("model-answer");
  std::printf(
      "portfolioTradingReport takes %.0f us and the model answer %.0f us, a factor of %.2f\n",
      library, modelAnswer, modelAnswer / library);
}

Report reportNamed(const std::string& name) {
  if (name == "library") return portfolioTradingReport;
  if (name == "model-answer") return interviewReport;
  throw std::invalid_argument("Give no argument, or else library or model-answer.");
}

}  // namespace
}  // namespace trading::bench

int main(int argc, char** argv) try {
  using namespace trading::bench;
  if (argc == 1) {
    compare(argv[0]);
  } else {
    std::printf("%f\n", microsecondsACall(reportNamed(argv[1])));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
