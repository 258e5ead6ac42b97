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
cp -R "$root"/{CMakeLists.txt,solutions} .

plant() {
  sed "$2" "$root/$1" >"$1"
  if cmp -s "$root/$1" "$1"; then echo "Nothing was planted in $1." && exit 1; fi
}
# runner does needless work, dp keeps its first total on 777 days, and peak-valley has another name.
# On flat prices, run-scanner has a shortcut that the working tree lacks.
plant solutions/runner.cpp 's/Profit total = 0;/& for (int i = 0; i < 300000; ++i) asm volatile("");/'
plant solutions/dp.cpp 's/^  return cash;/  static Profit first = cash; return prices.size() == 777 ? first : cash;/'
plant solutions/peak_valley.cpp 's/"peak-valley"/"removed"/'
plant solutions/run_scanner.cpp 's/Profit total = 0;/& if (lastDay > 2 \&\& prices[0] == 5000 \&\& prices[lastDay] == 5000) return 0;/'
# One instruction set builds sooner than all of them.
plant CMakeLists.txt 's/^add_subdirectory(solutions)/add_compile_definitions(HWY_COMPILE_ONLY_SCALAR)\n&/'

# A fixed date gives a fixed commit, whose build the benchmark keeps.
export GIT_DIR=$scratch/.git GIT_{AUTHOR,COMMITTER}_{NAME=test,EMAIL=test@example.invalid,DATE=2020-01-01T00:00Z}
git init -q -b planted && git add . && git -c commit.gpgsign=false commit -q -m Planted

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

# Without a filter, the gate looks at every shape.
expect 1 --counts --fail-if-slower 5
shows 'cost over 5% more than in planted: [^:]*total/flat/run-scanner'
shows 'the working tree lacks these[^:]*: total/uniform/removed'

git rev-parse HEAD >.git/shallow
benchmark=("$1")
expect 2 --against 'HEAD^1'
shows 'This clone is shallow.* fetch-depth'
