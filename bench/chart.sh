#!/usr/bin/env bash
# chart.sh BENCH.json > CHART.svg: draws the four rankings on uniform prices. Needs jq and gnuplot.
set -euo pipefail
json=$(<"${1:?usage: chart.sh BENCH.json > CHART.svg}")

# One line for each row of a job, slowest first: name, microseconds, colour.
rows() {
  jq -r --arg group "$1/uniform/" '
    [.benchmarks[] | select(.aggregate_name == "median" or .repetitions == 1)
     | select(.run_name | startswith($group) and (test("@|Validated") | not))]
    | map(.microseconds = .cpu_time * {ns: 1e-3, us: 1, ms: 1e3, s: 1e6}[.time_unit])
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

gnuplot <<END
set terminal svg size 760, 670 font "sans-serif,13" background "white"
set datafile separator tab
set multiplot
unset key
set border 1 linecolor "#8c959f"
set logscale x
set xrange [0.4:5000]
set xtics scale 0 format "" textcolor "black"
set ytics scale 0 noenhanced textcolor "black"
set grid xtics linetype 1 linecolor "#d0d7de"
set lmargin at screen 0.33
set rmargin at screen 0.97
row = 0.031
top = 0.95
$(panel total "the largest profit")
$(panel trades "the trades, into a buffer")
$(panel text "the trades and their report, into a buffer")
set xtics format "%g"
set xlabel "CPU microseconds for 30,000 random prices (log scale; left is faster)"
$(panel lines "the report as a vector of strings")
END
