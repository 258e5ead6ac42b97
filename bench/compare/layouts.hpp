// Where code lands in memory can move its time by a tenth, so each build is linked in many layouts.
// A layout is a shared library, whose benchmarks register themselves as it loads.
#pragma once

#include <functional>

#include "bench/compare/builds.hpp"

namespace trading::bench {

// Links until each build has `count` layouts, which go to the temporary folder. The first is for
// counts: there, a change to one object leaves the others alone. The rest are in a random order.
void linkLayouts(Builds& builds, std::size_t count);

// Runs `work` while those layouts, and no others, are loaded. They load in the given order.
void whileLoaded(const std::vector<Path>& layouts, const std::function<void()>& work);

}  // namespace trading::bench
