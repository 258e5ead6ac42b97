#!/usr/bin/env bash
# The chart is the same whatever the JSON's time unit.
set -euo pipefail
for tool in jq gnuplot; do
  command -v $tool >/dev/null || { echo "Skipped: it needs $tool." && exit 77; }
done

chart() {
  "$(dirname "$0")/../../../bench/chart.sh" <(jq -n --arg unit "$1" --argjson time "$2" '{benchmarks:
    [("total", "trades", "text", "lines") | {run_name: "\(.)/uniform/simd", repetitions: 1,
     cpu_time: $time, time_unit: $unit}]}')
}
for unit in "ns 125000" "ms 0.125"; do
  # shellcheck disable=SC2086 # two words
  [[ $(chart $unit | grep -c '>125<') == 4 ]]
done
