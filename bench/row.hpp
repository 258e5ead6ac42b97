// A row is a benchmark function under a name: job/input/contender.
#pragma once

#include <cstdint>

#include <trading/solver.hpp>

#include "bench/pool.hpp"

namespace trading::bench {

enum class Role : std::uint8_t { contender, baseline, floor };

inline const char* labelOf(Role role) {
  if (role == Role::contender) return "";
  return role == Role::baseline ? "baseline" : "floor";
}

// The inputs with this name differ in length, which ends their rows' names: total/sizes/dp/300.
constexpr const char* sizesInput = "sizes";

struct Row {
  std::string job;
  Input input;
  std::string contender;
  std::function<void(benchmark::State&, Pool&)> run;
  Role role = Role::contender;
  bool isSolver = false;

  std::string family() const { return job + "/" + input.name + "/" + contender; }
  std::string name() const {
    return input.name == sizesInput ? family() + "/" + std::to_string(input.days) : family();
  }
};

struct Rows : std::vector<Row> {
  // As with benchmark::RegisterBenchmark, the arguments are passed on to the function.
  Row& add(const std::string& job, const Input& input, std::string_view contender, auto function,
           auto... arguments) {
    const auto run = [=, function = std::move(function)](benchmark::State& state, Pool& pool) {
      function(state, pool, arguments...);
    };
    push_back({job, input, std::string(contender), run});
    return back();
  }
};

// Which rows are wanted.
struct Scope {
  std::size_t days = kataDays;
  bool full = false;
};

// solver_benchmark.cpp
Rows benchmarkRows(Scope scope, std::span<const Solver* const> solversToTime = solvers());
using Registration = decltype(benchmark::RegisterBenchmark("", +[](benchmark::State&) {}));
Registration registerRow(const Row& row);

// instruction_sets.cpp: adds "simd@AVX2" and the like, for each row of that contender.
void addOnEachInstructionSet(Rows& rows, const std::string& contender);

}  // namespace trading::bench
