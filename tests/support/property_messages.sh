#!/usr/bin/env bash
# property_messages.sh PROGRAM: on the wrong solvers of planted_properties.cpp, a property must fail,
# and show the series that broke it with the expected and the actual result.
set -euo pipefail
program=$1
# shellcheck disable=SC2086 # one word for each variable
unset RC_PARAMS ${!GTEST_*}

# fails_with TEST PATTERN: the pattern may span lines.
fails_with() {
  local output status=0
  output=$("$program" --gtest_filter="$1/*" 2>&1) || status=$?
  [[ $status == 1 && $output =~ $2 ]] && return
  printf '%s\n%s should fail with: %s\n' "$output" "$1" "$2"
  exit 1
}

input='The input has [0-9]+ days?:[-0-9 ]+.'
total='maxProfit: expected [0-9]+, got'
trades="findTrades: trade 1 .*expected:.* BUY .*got:. +none"
fails_with LargePrice/Property.AddingAConstantMovesNoTrade "is added. $input$total 777.$trades"
fails_with LargePrice/Property.APositiveFactorScalesTheProfit "multiplied by [0-9]+. $input$total 777"
fails_with Tie/Property.RepeatingADayChangesNoProfit "is repeated. $input$total 777"
fails_with EndsLower/Property.ProfitLessReversedProfitIsLastLessFirst "is reversed. $input$total"
fails_with Long/Property.PlanIsOptimal "The input has 21 days:[-0-9 ]+.$total 777.$trades"

# With these settings RapidCheck tries nothing, and reports a success.
for settings in max_success=0 reproduce=BUwb0hWZy1iTJsn0hP8Wt4UC7Jd4DvVLOlweSH+wb1iTJsn0hP8WEAwACAAAAAA; do
  RC_PARAMS=$settings fails_with Solver/Property.TradesAreLegal 'RapidCheck tried no case'
done
