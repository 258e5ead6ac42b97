#include "bench/compare/module/entry.hpp"

namespace trading::bench {

const char* moduleStandardLibrary() { return standardLibrary(); }
void moduleRows(Scope scope, Rows* rows) { *rows = benchmarkRows(scope); }

}  // namespace trading::bench
