# shellcheck shell=bash disable=SC2154
# For a script that has put a command in the array `benchmark`.

# expect STATUS ARGUMENT...: runs it with those arguments too, and keeps its output for `shows`.
expect() {
  local status=0
  output=$("${benchmark[@]}" "${@:2}" 2>&1) || status=$?
  echo "$output"
  [[ $status == "$1" ]] || { echo "The exit status is $status, not $1." && exit 1; }
}

# shows PATTERN: in a line, or in a paragraph that was wrapped.
shows() {
  grep -qE "$1" <<<"$output"$'\n'"${output//$'\n'/ }" || { echo "Nothing matches: $1" && exit 1; }
}
