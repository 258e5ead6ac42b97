#!/usr/bin/env bash
# builds.sh BENCHMARK: --build. The same build twice is compiled only once.
set -euo pipefail
command -v valgrind >/dev/null || { echo "Skipped: it needs valgrind." && exit 77; }
build="$CXX -O0 -DHWY_COMPILE_ONLY_SCALAR"
benchmark=("$1" --days 1000 --benchmark_filter='uniform/(dp|runner)$' --build "$build" --build "$build")
# shellcheck source=tests/tools/compare/expect.sh
source "$(dirname "$0")/expect.sh"
export CMAKE_GENERATOR='None That Exists' # the user's choice for other projects must not matter

expect 0 --benchmark_repetitions=2
shows '; .* -O0 -DHWY'
shows 'build 2 is not optimised'
shows '^total/uniform, us +build 1 +build 2'
shows '^trades/uniform, us +build 1 +build 2'
shows '^time, us +build 1 +build 2 +ratio'

# Optimised, dp's total takes 11 instructions a day. Here it takes at least 30.
expect 0 --counts --fail-if-slower 5
shows '^total/uniform/dp +([3-9][0-9]|[0-9]{3})\..* 1\.000 +same$'
