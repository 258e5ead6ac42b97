#!/usr/bin/env bash
# expect_verdict.sh JUDGE FILE: the judge must exit as FILE's "// Exit:" line says (1 without one),
# and print the text of each of its "// Expect:" lines.
set -euo pipefail
judge=$1 file=$2

field() { tr -d '\r' <"$file" | sed -n "s|^// $1: ||p"; }

wanted=$(field Exit)
flags=()
[[ $wanted == 0 ]] || flags=(--no-bench)
status=0
output=$("$judge" "${flags[@]}" "$file" 2>&1) || status=$?
echo "$output"

fail() { echo "$file: expected $1" && exit 1; }
[[ $status == "${wanted:-1}" ]] || fail "exit status ${wanted:-1}, not $status"
[[ -n $(field Expect) ]] || fail 'an "// Expect:" line'
while IFS= read -r text; do
  [[ $output == *"$text"* ]] || fail "to see: $text"
done < <(field Expect)
