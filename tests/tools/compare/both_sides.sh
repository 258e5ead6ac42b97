#!/usr/bin/env bash
# both_sides.sh CMAKE GENERATOR: what each side of a comparison is configured with. It changes a copy
# of the project, and configures the other side as the comparison does. Nothing is compiled.
set -euo pipefail
cmake=("$1" -G "$2" -DCMAKE_BUILD_TYPE=Release -DCMAKE_CONFIGURATION_TYPES=Release)
root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
for copy in base changed; do
  mkdir $copy && cp -R "$root"/{CMakeLists.txt,solutions,bench} $copy
done

# plant FILE LINE NEW_LINE: puts a new line before the one that starts so.
plant() {
  awk -v line="$2" -v new="$3" 'index($0, line) == 1 { print new } { print }' "$1" >planted
  if cmp -s planted "$1"; then echo "Nothing was planted in $1." && exit 1; fi
  mv planted "$1"
}
# has FOLDER TEXT..., lacks FOLDER TEXT...: in the description of that build.
has() {
  local text
  for text in "${@:2}"; do
    grep -qF -e "$text" "$1/build-Release.txt" || { echo "$1 lacks $text" && exit 1; }
  done
}
lacks() {
  local text
  for text in "${@:2}"; do
    if grep -F -e "$text" "$1/build-Release.txt"; then echo "$1 has $text" && exit 1; fi
  done
}
configure_other() { "${cmake[@]}" -C working/bench/compare/initial-cache-Release.cmake -S "$1" -B "$2"; }
made_with() { grep -E '^(version|flags|details) ' "$1/build-Release.txt"; }

# The change adds a flag in each usual way, and a file of benchmarks.
library='add_subdirectory(solutions)'
plant changed/CMakeLists.txt "$library" 'string(APPEND CMAKE_CXX_FLAGS " -DBY_VARIABLE")'
plant changed/CMakeLists.txt "$library" 'string(APPEND CMAKE_CXX_FLAGS_RELEASE " -DBY_CONFIG")'
plant changed/CMakeLists.txt "$library" 'add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-DBY_OPTION>)'
plant changed/CMakeLists.txt "$library" 'add_compile_definitions(BY_DEFINITION)'
# shellcheck disable=SC2016 # these are CMake's variables
{
  plant changed/CMakeLists.txt 'option(TRADING_WERROR' \
    'set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -DBY_CACHE" CACHE STRING "" FORCE)'
  plant changed/CMakeLists.txt '    # g++ 12 warns' 'target_compile_options(${target} PRIVATE -DAT_THE_TOP)'
}
echo 'set_source_files_properties(dp.cpp PROPERTIES COMPILE_OPTIONS -DFOR_ONE_FILE)' >>changed/solutions/CMakeLists.txt
touch changed/bench/mine_benchmark.cpp
changes=(-DBY_VARIABLE -DBY_CONFIG -DBY_OPTION -DBY_DEFINITION -DBY_CACHE -DAT_THE_TOP -DFOR_ONE_FILE)

# This stands for a download of Highway, beside the one that may be installed.
mkdir highway
touch highway/empty.cpp
echo 'set(hwy_VERSION 9.9.9)
add_library(hwy STATIC empty.cpp)
install(TARGETS hwy EXPORT hwy)
install(EXPORT hwy DESTINATION lib)' >highway/CMakeLists.txt

"${cmake[@]}" -S changed -B working -DTRADING_BUILD_{CLI,TESTS}=OFF \
  -DCMAKE_CXX_FLAGS=-DUSERS_FLAG '-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DUSERS_CONFIG' \
  -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON -DFETCHCONTENT_SOURCE_DIR_HWY="$PWD/highway"
has working "${changes[@]}" -DUSERS_FLAG -DUSERS_CONFIG 'Highway 9.9.9' mine_benchmark

configure_other base before
has before -DUSERS_FLAG -DUSERS_CONFIG 'Highway 9.9.9' mine_benchmark
lacks before "${changes[@]}"

# Once the change has been committed, the two sides are alike again.
configure_other changed after
diff <(made_with working) <(made_with after)

# Link-time optimisation counts wherever it is set, and the configuration's own setting wins.
"${cmake[@]}" -S changed -B working -DCMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE=ON
has working -flto
"${cmake[@]}" -S changed -B working -DCMAKE_INTERPROCEDURAL_OPTIMIZATION{=ON,_RELEASE=OFF}
lacks working -flto
"${cmake[@]}" -S changed -B working -UCMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE
has working -flto
