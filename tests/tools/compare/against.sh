#!/usr/bin/env bash
# against.sh BENCHMARK: compares the working tree with a revision into which changes are planted, so
# that each verdict is known. The revision is in a repository of its own, and no file is changed.
set -euo pipefail
benchmark=("$1" --against planted)
root=$(cd "$(dirname "$0")/../../.." && pwd)
# shellcheck source=tests/tools/compare/expect.sh
source "$root/tests/tools/compare/expect.sh"
for tool in git valgrind; do
  command -v $tool >/dev/null || { echo "Skipped: it needs $tool." && exit 77; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -R "$root"/{CMakeLists.txt,solutions,bench} .

plant() {
  sed "$2" "$root/$1" >"$1"
  if cmp -s "$root/$1" "$1"; then echo "Nothing was planted in $1." && exit 1; fi
}
# needless STEPS: C++ that does nothing, slowly.
needless() { echo "for (std::size_t i = 0; i < $1; ++i) asm volatile(\"\");"; }
for_each_day=$(needless '10 * prices.size()')
# shortcut FUNCTION DAYS SOLVER ARGUMENTS: a sed script by which that solver takes over on one length.
shortcut() {
  echo "s/^namespace trading::.*{/namespace trading::$3 { extern const Algorithm algorithm; } &/"
  echo "s/^static .* $1(Prices.*{/& if (prices.size() == $2) return $3::algorithm.$1($4);/"
}
# runner does needless work, dp keeps its first total on 777 days, and peak-valley has another name.
plant solutions/runner.cpp "s/Profit total = 0;/& $for_each_day/"
plant solutions/dp.cpp 's/^  return cash;/  static Profit first = cash; return prices.size() == 777 ? first : cash;/'
plant solutions/peak_valley.cpp 's/"peak-valley"/"removed"/'
# Three solvers have shortcuts that the working tree lacks: on flat prices, and on one length each.
plant solutions/run_scanner.cpp 's/Profit total = 0;/& if (lastDay > 2 \&\& prices[0] == 5000 \&\& prices[lastDay] == 5000) return 0;/'
plant solutions/carry.cpp "$(shortcut maxProfit 30 daily_gains prices)"
plant solutions/daily_gains.cpp "$(shortcut findTrades 3000 carry 'prices, out')"
# Each public function that wraps another does needless work too.
plant solutions/library/validated.cpp "s/^  validate(prices, limits_);/& $for_each_day/"
plant solutions/library/solver.cpp "s/^  trades.resize/  $for_each_day &/"
plant solutions/library/trading.cpp "s/(std::initializer_list<Price> prices) {/& $for_each_day/"
plant solutions/library/report.cpp "s/^  lines.reserve/  $(needless '300000 * trades.empty()') &/"
# One instruction set builds sooner than all of them.
plant CMakeLists.txt 's/^add_subdirectory(solutions)/add_compile_definitions(HWY_COMPILE_ONLY_SCALAR)\n&/'

# A fixed date gives a fixed commit, whose build the benchmark keeps.
export GIT_DIR=$scratch/.git GIT_{AUTHOR,COMMITTER}_{NAME=test,EMAIL=test@example.invalid,DATE=2020-01-01T00:00Z}
git init -q -b planted && git add CMakeLists.txt solutions bench/compare/users_settings.cmake &&
  git -c commit.gpgsign=false commit -q -m Planted

expect 0 --days 1000 --benchmark_repetitions=8 --benchmark_filter='/uniform/(runner|portfolio|peak|removed)'
shows '^total/uniform/runner .* faster$'
shows '^lines/uniform/portfolioTradingReport '
shows '^Not in planted, so not compared: total/uniform/peak-valley, trades/'
shows '^Not in the working tree, so not compared: total/uniform/removed, trades/'

expect 1 --days 777 --benchmark_repetitions=1 --benchmark_filter=total/uniform/dp
shows '^wrong result from total/uniform/dp in planted$'

expect 0 --counts --days 1000 --benchmark_filter=/uniform/runner --fail-if-slower 5
shows '^total/uniform/runner .* less$'
shows '^trades/uniform/runner .*  same$'

# Without a filter, the gate looks at every shape, length and public function.
expect 1 --counts --fail-if-slower 5
shows 'cost over 5% more than in planted: [^:]*total/flat/run-scanner'
shows 'cost over 5% more than in planted: [^:]*total/30-days/carry'
shows 'cost over 5% more than in planted: [^:]*trades/3000-days/daily-gains'
shows 'the working tree costs less in [0-9]+ rows, more in [0-9]+ rows'
shows 'For the total, run-scanner costs [0-9.]+ times as much on flat'
shows 'the working tree lacks these[^:]*: total/uniform/removed'
for row in {total,trades}/flat/Validated.simd. trades/flat/simd.vector lines/flat/simd.reportLines \
  total/braced-list/maxProfit lines/braced-list/portfolioTradingReport; do
  shows "^$row .* less$"
done

# A revision that lacks a function which the benchmarks use. Its library is empty, to build sooner.
git checkout -q -b lacking
plant solutions/include/trading/trade.hpp '/^using Prices/d'
for source in solutions/*.cpp solutions/{library,simd}/*.cpp; do : >"$source"; done
git -c commit.gpgsign=false commit -q -a -m Lacking
benchmark=("$1" --against lacking)
expect 2
shows "Today's benchmarks run on both libraries, but do not compile with that of lacking"
shows 'add that in a later change'

git rev-parse HEAD >.git/shallow
benchmark=("$1")
expect 2 --against 'HEAD^1'
shows 'This clone is shallow.* fetch-depth'
