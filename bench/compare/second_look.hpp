// Of two hundred intervals at 99%, one or two miss the truth. So a row that moved is measured
// again, and judged by that alone: the second measurement owes nothing to the luck that chose it.
#pragma once

#include <functional>
#include <optional>

#include "bench/compare/benchmark.hpp"

namespace trading::bench {

// Times the rows of those names in every build, in fresh layouts.
using MeasureRows = std::function<Benchmarks(const Words& names)>;

// Gives a second look to each row that moved, or that would fail the gate if there is one, unless
// it did so by far more than noise could. Returns a sentence on it, or none if no row needed it.
Words takeSecondLook(Benchmarks& all, std::optional<double> gatePercent,
                     const MeasureRows& measure);

}  // namespace trading::bench
