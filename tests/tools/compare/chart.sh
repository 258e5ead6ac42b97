#!/usr/bin/env bash
# The charts show what the JSON holds, whatever its time unit.
set -euo pipefail
for tool in jq gnuplot; do
  command -v $tool >/dev/null || { echo "Skipped: it needs $tool." && exit 77; }
done

script=$(dirname "$0")/../../../bench/chart.sh

chart() {
  "$script" <(jq -n --arg unit "$1" --argjson time "$2" '{benchmarks:
    [("total", "trades", "text", "lines") | {run_name: "\(.)/uniform/simd", repetitions: 1,
     cpu_time: $time, time_unit: $unit}]}')
}
for unit in "ns 125000" "ms 0.125"; do
  # shellcheck disable=SC2086 # two words
  [[ $(chart $unit | grep -c '>125<') == 4 ]]
done

# The picture grows with the number of rows, or the axis would lose its label.
many=$(jq -n '{benchmarks: [("total", "trades", "text", "lines") as $job | range(12)
  | {run_name: "\($job)/uniform/solver\(.)", repetitions: 1, cpu_time: 5, time_unit: "us"}]}')
[[ $("$script" <(echo "$many") | grep -c 'CPU microseconds') == 1 ]]

# 2 ns a day at one length and 50 at the other, so the scale runs from 1 to 100.
sizes() {
  jq -n '{benchmarks: [("total", "trades") as $job | ([30, 0.06], [3000, 150])
    | {run_name: "\($job)/sizes/mine/\(.[0])", repetitions: 1, cpu_time: .[1], time_unit: "us"}]}'
}
lengths=$("$script" --lengths <(sizes))
[[ $(grep -c '>mine<.*text>' <<<"$lengths") == 2 ]]
[[ $(grep -oE '> ?(0\.1|1|10|100|1000)<' <<<"$lengths" | tr -d '<> ' | xargs) == '1 10 100 1 10 100' ]]

# Rows that are missing are an error, and not an empty picture.
[[ $("$script" <(sizes) 2>&1) == 'chart.sh: the JSON has no rows named total/uniform/...' ]]
