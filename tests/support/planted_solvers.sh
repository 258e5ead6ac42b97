#!/usr/bin/env bash
# planted_solvers.sh PROGRAM: on the wrong solvers of planted_solvers.cpp, a test must fail, and show
# the series that broke it with the expected and the actual result.
set -euo pipefail
program=$1
# shellcheck disable=SC2086 # one word for each variable
unset RC_PARAMS ${!GTEST_*}

# fails_with TEST PATTERN: the pattern may span lines.
fails_with() {
  local output status=0
  output=$("$program" --gtest_filter="$1*" 2>&1) || status=$?
  [[ $status == 1 && $output =~ $2 ]] && return
  printf '%s\n%s should fail with: %s\n' "$output" "$1" "$2"
  exit 1
}

prices='[-0-9.[:space:]]+'
input="The input has [0-9]+ days?:$prices"
total='maxProfit: expected [0-9]+, got'
trades="findTrades: trade 1 .*expected:.* BUY .*got:. +none"
fails_with LargePrice/Property.AddingAConstantMovesNoTrade "is added. $input$total 777.$trades"
fails_with LargePrice/Property.APositiveFactorScalesTheProfit "multiplied by [0-9]+. $input$total 777"
fails_with Tie/Property.RepeatingADayChangesNoProfit "is repeated. $input$total 777"
fails_with EndsLower/Property.ProfitLessReversedProfitIsLastLessFirst "is reversed. $input$total"
# RapidCheck does not show the prices again.
fails_with Long/Property.PlanIsOptimal \
  "prices:.201 in all, shown below.*The input has 201 days:$prices$total 777.$trades"
fails_with CrossCheck.OfThreeWrongSolvers 'first is wrong.*second is wrong.*third is wrong'

fails_with Float/HardCases.WithinTheKata "$input$total"
fails_with Bytes/HardCases.BeyondTheKata "The input has 64 days:${prices}256$prices$total"
fails_with Halves/HardCases.WithinTheKata "${input}maxProfit.*expected:.* BUY .*got:.* BUY "
fails_with ShortDays/HardCases.BeyondTheKata 'The input has 65537 days.*SELL 65536 .*got:.*SELL 0 '
fails_with LastDay/HardCases.WithinTheKata "The input has 64 days:$prices$total"
fails_with Lane/HardCases.BeyondTheKata "The input has 100 days:$prices$total"
fails_with LongFlat/HardCases.WithinTheKata "ties on every day.*$input$total"
fails_with Memory/Refill.AChangedPriceIsSeen "when day 1 had the price .*The input has 3 days:$prices$total"
fails_with Static/Threads.MayShareASolver "maxProfit gives another result.*${input}expected"

# With these settings RapidCheck tries nothing, and reports a success.
for settings in max_success=0 reproduce=BUwb0hWZy1iTJsn0hP8Wt4UC7Jd4DvVLOlweSH+wb1iTJsn0hP8WEAwACAAAAAA; do
  RC_PARAMS=$settings fails_with Solver/Property.TradesAreLegal 'RapidCheck tried no case'
done
