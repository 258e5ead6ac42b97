#!/usr/bin/env bash
# builds.sh BENCHMARK: --build and the gate, on two builds of which the second surely does more work.
set -euo pipefail
command -v valgrind >/dev/null || { echo "Skipped: it needs valgrind." && exit 77; }
benchmark=("$1" --days 1000 --benchmark_filter='uniform/(dp|runner)$'
  --build "$CXX -O1 -DHWY_COMPILE_ONLY_SCALAR" --build "$CXX -O0 -DHWY_COMPILE_ONLY_SCALAR")
# shellcheck source=tests/tools/compare/expect.sh
source "$(dirname "$0")/expect.sh"

expect 0 --benchmark_repetitions=2
shows '^build 2 .* -O0 -DHWY'
shows 'build 2 is not optimised'
shows '^total/uniform, us +build 1 +build 2'
shows '^trades/uniform, us +build 1 +build 2'
shows '^build 2 against build 1 '

expect 1 --counts --fail-if-slower 50
shows 'FAILED: in build 2, these rows take over 50% more instructions than in build 1: total/uniform/runner,'

expect 0 --counts --fail-if-slower 100000
shows '^total/uniform/dp .* more$'
