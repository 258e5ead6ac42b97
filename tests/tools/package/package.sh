#!/usr/bin/env bash
# package.sh WAY BUILD_FOLDER CONFIG: uses the project from outside the checkout, with the code that
# the docs show. WAY is installed, fetched, packaged or extended.
set -euo pipefail
way=$1 build=$2 config=${3:-}
unset CMAKE_GENERATOR # another one may put the program elsewhere
root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
one_instruction_set=-DCMAKE_CXX_FLAGS=-DHWY_COMPILE_ONLY_SCALAR # which builds sooner than all

# block PAGE LANGUAGE N: the page's Nth code block in that language.
block() {
  awk -v start="\`\`\`$2" -v n="$3" '/^```/ { on = ($0 == start && ++seen == n); next } on' \
    "$root/docs/$1"
}

expect_report() {
  "$@" >report
  diff - report <<'END'
BUY 1 1 SELL 2 5 PROFIT 4
BUY 3 3 SELL 4 6 PROFIT 3
TOTAL PROFIT 7
END
}

# build_app CMAKE_LINES CMAKE_ARGUMENT...: with the program in $main, or else that of the docs.
build_app() {
  mkdir -p app
  echo "${main:-$(block library.md cpp 1)}" >app/main.cpp
  block library.md cmake 1 | awk -v lines="${1//$'\n'/\\n}" \
    '{ print (lines != "" && /^find_package/) ? lines : $0 }' >app/CMakeLists.txt
  cmake -S app -B app/build "${@:2}"
  cmake --build app/build --parallel 2
  expect_report app/build/app
}

copy_sources() {
  mkdir source
  cp -R "$root"/{CMakeLists.txt,solutions,tests,bench} source
}

case $way in
  installed)
    cmake --install "$build" --config "$config" --prefix "$PWD/first"
    mv first moved
    grep -rE 'find_dependency\(hwy [0-9]' moved --include=trading-config.cmake
    # No library of the tools is installed. A downloaded Highway is, with its nanobenchmark.h.
    if find moved | grep -iE '/(lib)?(rapidcheck|gtest|benchmark|cli|fmt)'; then exit 1; fi
    build_app '' -DCMAKE_PREFIX_PATH="$PWD/moved"
    build_app 'find_package(trading 1.0 REQUIRED)'
    expect_report moved/bin/trading-report -p 7,1,5,3,6,4
    ;;
  fetched)
    copy_sources
    git -C source init -q -b main
    git -C source add .
    git -C source -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
      commit -q -m Sources
    commit=$(git ls-remote "file://$PWD/source" main | cut -f 1)
    build_app "$(block library.md cmake 2 | sed "s|<url>|file://$PWD/source|; s|<commit>|$commit|")" \
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$one_instruction_set"
    # grep prints what it should not have found.
    if grep -iE '^(gtest|rapidcheck|benchmark|cli11|fmt)_DIR' app/build/CMakeCache.txt ||
      grep -E -- ' -W[a-z].*app/main.cpp' app/build/compile_commands.json; then exit 1; fi
    ;;
  packaged)
    cpack -C "$config" --config "$build/CPackConfig.cmake" -B .
    tar xf trading-report-*.tar.gz
    expect_report trading-report-*/bin/trading-report -p 7,1,5,3,6,4
    if grep -q '^set(CPACK_GENERATOR .*DEB' "$build/CPackConfig.cmake"; then
      dpkg-deb --extract ./*.deb deb
      expect_report deb/usr/bin/trading-report -p 7,1,5,3,6,4
      for needed in libhwy-dev libhwy1 'libstdc++6'; do
        dpkg-deb --field ./*.deb Depends | grep -F "$needed"
      done
    else
      echo "Skipped: a .deb needs dpkg-dev and the system's Highway." && exit 77
    fi
    ;;
  extended)
    copy_sources
    block testing.md cpp 1 >source/solutions/mine.cpp
    sed -e '/^namespace simd /{p;s/simd/mine/;}' -e '/new Adapter(simd/{p;s/simd/mine/;}' \
      "$root/solutions/registry.cpp" >source/solutions/registry.cpp
    main='#include <iostream>
      #include <trading/trading.hpp>
      int main() {
        const std::vector<int> prices{7, 1, 5, 3, 6, 4};
        const trading::Solver& mine = trading::solverNamed("mine");
        for (const auto& line : trading::reportLines(mine.findTrades(prices))) std::cout << line << "\n";
        return mine.maxProfit(prices) == 7 ? 0 : 1;
      }' build_app "add_subdirectory($PWD/source trading)" "$one_instruction_set"
    ;;
  *) exit 2 ;;
esac
