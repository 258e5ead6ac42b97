#!/usr/bin/env bash
# discovery.sh CMAKE CTEST GENERATOR PROGRAM: GoogleTest's variables cannot make ctest pass with only
# some of the program's tests. ctest keeps its first list of them, so this needs a new build folder.
set -euo pipefail
cmake=$1 ctest=("$2" -C Release) generator=$3 program=$4
support=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(discovery NONE)
enable_testing()
include([[$support/add_tests.cmake]])
add_executable(program IMPORTED)
set_target_properties(program PROPERTIES IMPORTED_LOCATION [[$program]])
add_each_test_of(program)
END
"$cmake" -G "$generator" .

GTEST_FILTER='*runner*' "${ctest[@]}" --show-only >names
grep simd names
for style in 0,no 1,no 0,yes 1,yes; do
  export GTEST_BRIEF=${style%,*} GTEST_COLOR=${style#*,}
  "${ctest[@]}" -R simd
  if GTEST_TOTAL_SHARDS=2 GTEST_SHARD_INDEX=1 "${ctest[@]}" -R simd; then
    echo "A test passed in a shard that did not run it." && exit 1
  fi
  if GTEST_REPEAT=0 "${ctest[@]}" -R simd; then
    echo "A test passed without a single repetition." && exit 1
  fi
done
