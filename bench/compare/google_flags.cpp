#include "bench/compare/google_flags.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "build_facts.hpp"

namespace trading::bench {

GoogleFlags::GoogleFlags(std::string program, Arguments& arguments) : program_(std::move(program)) {
  const auto isGoogles = [](const std::string& text) {
    return text.starts_with("--benchmark_") || text.starts_with("--v=");
  };
  std::ranges::copy_if(arguments, std::back_inserter(given_), isGoogles);
  std::erase_if(arguments, isGoogles);

  apply({}, {});
  // A context may be added only once.
  std::erase_if(given_,
                [](const std::string& text) { return text.starts_with("--benchmark_context"); });
}

std::optional<std::string> GoogleFlags::operator[](const std::string& name) const {
  const std::string flag = "--benchmark_" + name;
  for (auto at = given_.rbegin(); at != given_.rend(); ++at) {
    if (*at == flag) return "true";
    if (at->starts_with(flag + "=")) return at->substr(flag.size() + 1);
  }
  std::string variable = flag.substr(2);
  for (char& c : variable) c = static_cast<char>(std::toupper(c));
  const char* const value = std::getenv(variable.c_str());
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

void GoogleFlags::applyForRounds() const {
  apply({}, {std::string("--benchmark_min_time=0.000001") + secondsSuffix, "--benchmark_out=",
             "--benchmark_repetitions=1", "--benchmark_enable_random_interleaving=false"});
}

void GoogleFlags::applyForReports() const {
  // Many short repetitions in random order spread a machine's slow spells over all rows alike.
  apply({std::string("--benchmark_min_time=0.01") + secondsSuffix, "--benchmark_repetitions=15",
         "--benchmark_enable_random_interleaving=true",
         "--benchmark_out=" + (*this)["out"].value_or("")},
        {});
}

void GoogleFlags::apply(const Arguments& defaults, const Arguments& overrides) const {
  Arguments all = defaults;
  all.insert(all.end(), given_.begin(), given_.end());
  all.insert(all.end(), overrides.begin(), overrides.end());
  std::vector<char*> pointers{const_cast<char*>(program_.c_str())};  // it keeps this one
  for (std::string& text : all) pointers.push_back(text.data());
  auto count = static_cast<int>(pointers.size());
  benchmark::Initialize(&count, pointers.data());
  if (count > 1) throw WrongCall(std::string("unknown flag ") + pointers[1]);
}

}  // namespace trading::bench
