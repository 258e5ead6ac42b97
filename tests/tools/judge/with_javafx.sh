#!/usr/bin/env bash
# with_javafx.sh JUDGE: some JDKs come with JavaFX, and so have a Pair of their own. This links such
# a JDK, and judges an answer that uses Pair.
set -euo pipefail
judge=$1
tests=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo 'module javafx.base { exports javafx.util; }' >module-info.java
if ! javac -d javafx.base module-info.java "$tests/judge/harness/javafx/util/Pair.java" ||
  ! jlink --module-path javafx.base --add-modules javafx.base,jdk.compiler,java.management --output jdk; then
  echo "Skipped: it needs a JDK that can link modules." && exit 77
fi
PATH=$scratch/jdk/bin:$PATH "$judge" -p 7,1,5,3,6,4 "$tests/answers/right/two_classes.java"
