#!/usr/bin/env bash
# chart.sh [--lengths] BENCH.json > CHART.svg: draws the four rankings on uniform prices, or with
# --lengths each solver's time for a day against the number of days. Needs jq and gnuplot.
#
#   ./kata bench --benchmark_filter=/uniform/ --benchmark_format=json \
#     --benchmark_repetitions=150 --benchmark_min_time=0.002 > build/uniform.json
#   bench/chart.sh build/uniform.json > docs/performance.svg
#   ./kata bench --full --benchmark_filter=/sizes/ --benchmark_format=json > build/sizes.json
#   bench/chart.sh --lengths build/sizes.json > docs/lengths.svg
#
# The rankings take many short repetitions. With few, a slow spell of the machine can move the median
# of one row and not that of its rival.
set -euo pipefail
picture=rankings
if [[ ${1:-} == --lengths ]]; then picture=lengths && shift; fi

# One object for each row, with its time in microseconds.
json=$(jq '[.benchmarks[] | select(.aggregate_name == "median" or .repetitions == 1)
  | select(has("cpu_time"))
  | .microseconds = .cpu_time * {ns: 1e-3, us: 1, ms: 1e3, s: 1e6}[.time_unit]]' \
  "${1:?usage: chart.sh [--lengths] BENCH.json > CHART.svg}")

require_rows() {
  [[ -n $1 ]] || { echo "chart.sh: the JSON has no rows named $2" >&2 && exit 1; }
}

# One line for each row of a job, slowest first: name, microseconds, colour.
rows() {
  jq -r --arg group "$1/uniform/" '
    map(select(.run_name | startswith($group) and (test("@|Validated") | not)))
    | sort_by(-.microseconds)[]
    | (.run_name | ltrimstr($group) | gsub("[^\\w+-]"; " ")) as $name
    | (.label // "") as $role
    | [if $role == "" then $name else "\($name) (\($role))" end,
       .microseconds,
       if $role == "floor" then "0x8c959f" elif $role == "baseline" then "0xd55e00"
       elif $name | test("simd|maxProfit|portfolio") then "0x0072b2" else "0x24292f" end]
    | @tsv' <<<"$json"
}

panel() {
  local data count
  data=$(rows "$1")
  require_rows "$data" "$1/uniform/..."
  count=$(wc -l <<<"$data")
  cat <<END
\$rows << DATA
$data
DATA
set tmargin at screen top
set bmargin at screen top - $count * row
set yrange [-0.6:$count - 0.4]
set label 1 "{/:Bold $1}: $2" at screen 0.02, screen top + 0.6 * row
plot \$rows using 2:0:3:ytic(1) with points pointtype 7 pointsize 0.9 linecolor rgb variable, \\
     '' using 2:0:(sprintf(\$2 < 10 ? "%.1f" : "%.0f", \$2)) with labels left offset 0.8, 0.1
top = top - ($count + 1.7) * row
END
}

rankings() {
  local job count height
  count=$(for job in total trades text lines; do rows $job; done | wc -l)
  height=$((21 * count + 210)) # pixels for each row, and for the titles and the axis
  cat <<END
set terminal svg size 760, $height font "sans-serif,13" background "white"
set datafile separator tab
set multiplot
unset key
set border 1 linecolor "#8c959f"
set logscale x
set xrange [0.2:5000]
set xtics scale 0 format "" textcolor "black"
set ytics scale 0 noenhanced textcolor "black"
set grid xtics linetype 1 linecolor "#d0d7de"
set lmargin at screen 0.33
set rmargin at screen 0.97
row = 21.0 / $height
top = 1 - 1.6 * row
END
  panel total "the largest profit"
  panel trades "the trades, into a buffer"
  panel text "the trades and their report, into a buffer"
  echo 'set xtics format "%g"'
  echo 'set xlabel "CPU microseconds for 30,000 random prices (log scale; left is faster)"'
  panel lines "the report as a vector of strings"
}

# One block for each solver: its name, and then lines of days and nanoseconds a day.
curves() {
  jq -r --arg group "$1/sizes/" '
    map(select(.run_name | startswith($group)) | (.run_name | split("/")) as $parts
        | {name: ($parts[2] | gsub("[^\\w+-]"; " ")), days: ($parts[3] | tonumber), microseconds})
    | group_by(.name)[]
    | "days\t\(.[0].name)", (sort_by(.days)[] | [.days, 1e3 * .microseconds / .days] | @tsv), "\n"
  ' <<<"$json"
}

curve_panel() {
  local data
  data=$(curves "$1")
  require_rows "$data" "$1/sizes/...; run the benchmark with --full"
  cat <<END
\$curves << DATA
$data
DATA
set title "{/:Bold $1}: $2"
plot for [i = 0:$(grep -c ^days <<<"$data") - 1] \$curves index i using 1:2 with linespoints \\
  linewidth 2 pointsize 0.6 pointtype 4 + i title columnheader(2) noenhanced
END
}

lengths() {
  cat <<END
set terminal svg size 760, 680 font "sans-serif,13" background "white"
set datafile separator tab
set multiplot layout 2, 1
set key outside right center
set border 3 linecolor "#8c959f"
set logscale xy
set xrange [20:4.5e6]
set xtics nomirror textcolor "black" \\
  ("30" 30, "300" 300, "3,000" 3e3, "30,000" 3e4, "300,000" 3e5, "3,000,000" 3e6)
set ytics nomirror textcolor "black"
set grid linetype 1 linecolor "#d0d7de"
set linetype 5 linecolor "#8c959f"
set lmargin 10
set ylabel "CPU nanoseconds a day"
END
  curve_panel total "the largest profit"
  echo 'set xlabel "days of random prices (log scales; lower is faster)"'
  curve_panel trades "the trades, into a buffer"
}

commands=$($picture)
gnuplot <<<"$commands"
