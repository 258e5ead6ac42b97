#pragma once

#include "bench/compare/google_flags.hpp"

namespace trading::bench {

// Verifies the rows, and runs them through Google Benchmark's own loop and reporters, unpaired and
// in this program's one layout. Returns the exit status.
int writeGoogleReport(const Rows& rows, const GoogleFlags& google, bool showRows);

}  // namespace trading::bench
