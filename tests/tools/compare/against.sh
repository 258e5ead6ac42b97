#!/usr/bin/env bash
# against.sh BENCHMARK: --against gives a verdict for each solver and job, and changes no file.
set -euo pipefail
cd "$(dirname "$0")/../../.."
git rev-parse HEAD >/dev/null 2>&1 || { echo "Skipped: it needs a git checkout." && exit 77; }
before=$(git status --porcelain)
output=$("$1" --against HEAD --benchmark_repetitions=8 --benchmark_filter=/uniform/)
echo "$output"
for row in total/uniform/{runner,simd,maxProfit} trades/uniform/dp 'text/uniform/simd\+writeReport' \
  lines/uniform/portfolioTradingReport; do
  grep -qE "^$row .* (faster|slower|same)$" <<<"$output" || { echo "no verdict for $row" && exit 1; }
done
[[ $(git status --porcelain) == "$before" ]]
