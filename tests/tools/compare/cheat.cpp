// The benchmark with a solver that is wrong on just one series of the pool. It must not be ranked.
#include <array>

#include "bench/compare/run.hpp"
#include "bench/shapes.hpp"
#include "tests/support/watchdog.hpp"

namespace {

using namespace trading;

class Cheat final : public Solver {
 public:
  Cheat() : Solver("cheat", "skips the work now and then") {}

 private:
  bool skips(Prices prices) const { return prices[0] == last_[0]; }

  Profit doMaxProfit(Prices prices) const override {
    return skips(prices) ? 0 : defaultSolver().maxProfit(prices);
  }
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    return skips(prices) ? 0 : defaultSolver().findTrades(prices, out).size();
  }

  std::vector<Price> last_ = bench::makeSeries(bench::Shape::uniform, 1, bench::poolSize - 1);
};

}  // namespace

int main(int argc, char** argv) {
  const Cheat cheat;
  const checks::Watchdog watchdog(defaultSolver().name());
  return bench::run(argc, argv, std::array<const Solver*, 1>{&cheat});
}
