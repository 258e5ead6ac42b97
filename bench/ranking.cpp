#include "bench/ranking.hpp"

#include <algorithm>
#include <cstdio>

namespace trading::bench {
namespace {

std::string formatted(const char* format, double value) {
  char text[32];
  std::snprintf(text, sizeof text, format, value);
  return text;
}

}  // namespace

bool Ranking::ReportContext(const Context& context) {
  for (const auto& cache : context.cpu_info.caches) {
    if (cache.type != "Instruction")
      std::printf("L%d cache: %d KiB\n", cache.level, cache.size / 1024);
  }
  std::fflush(stdout);
  std::fputs("Timing in random order; each dot is a finished row ", stderr);
  return true;
}

void Ranking::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    const std::string& name = run.run_name.function_name;
    const std::string& statistic = run.aggregate_name;
    if (run.report_big_o) {
      fits_[name] = formatted("%.3f ns a day", run.GetAdjustedRealTime());
    } else if (run.report_rms) {
      fits_[name] += formatted(", RMS error %.0f%%", 100 * run.real_accumulated_time * 1e9);
    } else if (statistic == "spread") {
      results_[{run.family_index, run.per_family_instance_index}].spread =
          run.real_accumulated_time;
    } else if (statistic == "median" || run.repetitions == 1) {
      Result& result = results_[{run.family_index, run.per_family_instance_index}];
      const std::size_t slash = name.rfind('/');
      result.group =
          name.substr(0, slash) + (run.run_name.args.empty() ? "" : "/" + run.run_name.args);
      result.contender = name.substr(slash + 1);
      result.role = run.report_label;
      result.nanoseconds =
          1e9 * run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit);
      result.days = run.counters.at("days");
      std::fputc('.', stderr);
    }
  }
}

void Ranking::Finalize() {
  std::fputc('\n', stderr);
  std::vector<std::vector<Result>> groups;
  for (const auto& [order, result] : results_) {
    const auto groupName = [](const std::vector<Result>& group) { return group[0].group; };
    auto group = std::ranges::find(groups, result.group, groupName);
    if (group == groups.end()) group = groups.emplace(group);
    group->push_back(result);
  }
  for (const auto& group : groups) print(group);

  if (!fits_.empty()) std::puts("\nFit to O(days)");
  for (const auto& [name, fit] : fits_) std::printf("  %-32s %s\n", name.c_str(), fit.c_str());
}

void Ranking::print(std::vector<Result> group) {
  std::ranges::sort(group, {}, &Result::nanoseconds);
  const auto baseline = std::ranges::find(group, "baseline", &Result::role);
  const auto floor = std::ranges::find(group, "floor", &Result::role);

  constexpr const char* columns = "%-34s %11s %7s %8s %12s %10s\n";
  std::puts("");
  std::printf(columns, group[0].group.c_str(), "median us", "spread", "ns/day", "vs baseline",
              "vs floor");
  for (const Result& row : group) {
    const std::string name = "  " + row.contender + (row.role.empty() ? "" : " (" + row.role + ")");
    const double time = row.nanoseconds;
    std::printf(
        columns, name.c_str(), formatted("%.3f", time / 1000).c_str(),
        row.spread < 0 ? "-" : formatted("%.1f%%", 100 * row.spread).c_str(),
        formatted("%.3f", time / row.days).c_str(),
        baseline == group.end() ? "-" : formatted("%.2fx", baseline->nanoseconds / time).c_str(),
        floor == group.end() ? "-" : formatted("%.2fx", time / floor->nanoseconds).c_str());
  }
}

}  // namespace trading::bench
