#!/usr/bin/env bash
# expect_verdict.sh JUDGE FILE [NOTES]: the judge must pass a file in right/ and fail any other.
# Comments in the file, or in NOTES, say more: "Expect:" text that it must print, "Never:" text that
# it must not, "Exit:" another status, and "Flags:" options in place of --no-bench.
set -euo pipefail
judge=$1 file=$2 notes=${3:-$2}
export LC_ALL=C # an answer need not be UTF-8

field() { tr -d '\r' <"$notes" | sed -nE "s,^ *(//|#) $1: ,,p"; }

case $file in
  *.java) javac -version >/dev/null 2>&1 || { echo "Skipped: it needs a JDK." && exit 77; } ;;
  *.py) command -v python3 >/dev/null || { echo "Skipped: it needs Python 3." && exit 77; } ;;
esac
wanted=$(field Exit)
[[ -n $wanted ]] || wanted=$([[ $file == */right/* ]] && echo 0 || echo 1)
flags=$(field Flags)
status=0
# shellcheck disable=SC2086 # one word for each option
output=$("$judge" ${flags:---no-bench} "$file" 2>&1) || status=$?
echo "$output"

fail() { echo "$file: expected $1" && exit 1; }
[[ $status == "$wanted" ]] || fail "exit status $wanted, not $status"
[[ -n $(field Expect) ]] || fail 'an "Expect:" line'
while IFS= read -r text; do
  [[ $output == *"$text"* ]] || fail "to see: $text"
done < <(field Expect)
while IFS= read -r text; do
  [[ $output != *"$text"* ]] || fail "not to see: $text"
done < <(field Never)
