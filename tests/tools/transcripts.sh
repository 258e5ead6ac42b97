#!/usr/bin/env bash
# transcripts.sh FOLDERS PAGE: runs each "$ command" in the page's console blocks, in a scratch
# folder, and compares what it prints with the lines below it. There "..." stands for any text
# within one line. FOLDERS, each with a colon after it, hold our programs.
# Each process may use CPU_SECONDS, if that is set.
set -uo pipefail
folders=$1 page=$2
root=$(cd "$(dirname "$0")/../.." && pwd)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
ln -s "$root/docs" "$root/tests" .
export PATH=$folders$PATH LC_ALL=C
# Stands in for the real script, which would start a second build.
# shellcheck disable=SC2016
printf '#!/bin/sh\nprogram=trading-$1; shift; exec "$program" "$@"\n' >kata
chmod +x kata

command='' expected='' passed=0 failed=0
check() {
  [[ -n $command ]] || return 0
  if [[ $command == *'# needs Linux' && $(uname) != Linux ]]; then
    echo "Skipped: $command"
    command='' expected=''
    return 0
  fi
  local actual pattern
  actual=$(ulimit -t "${CPU_SECONDS:-hard}" && bash -c "$command" 2>&1 </dev/null)
  expected=$(printf %s "$expected")
  pattern=$(printf %s "$expected" | sed -e 's/[][*?\\()]/\\&/g' -e 's/\.\.\./*/g')
  # With as many lines on both sides, no * can take in a line end.
  # shellcheck disable=SC2053 # it is meant as a pattern
  if [[ $actual == $pattern && $(wc -l <<<"$actual") == "$(wc -l <<<"$expected")" ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    echo "\$ $command"
    diff <(echo "$expected") <(echo "$actual")
  fi
  command='' expected=''
}

inside=false
while IFS= read -r line; do
  case $inside:$line in
    'false:```console') inside=true ;;
    'true:```') check && inside=false ;;
    'true:$ '*) check && command=${line#'$ '} ;;
    true:*) expected+=$line$'\n' ;;
  esac
done <"$page"
echo "$page: $passed as shown, $failed not"
((passed > 0 && failed == 0))
