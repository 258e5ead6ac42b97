#include "bench/compare/google_flags.hpp"

#include <cctype>
#include <cstdlib>

#include "bench_facts.hpp"

namespace trading::bench {

using plumbing::operator+;

GoogleFlags::GoogleFlags(std::string program, Words flags)
    : program_(std::move(program)), given_(std::move(flags)) {
  apply(given_);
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

// Of two values for a flag, the later one counts.
void GoogleFlags::applyForRounds() const {
  apply(given_ + Words{"--benchmark_out=", "--benchmark_repetitions=1",
                       "--benchmark_list_tests=false",
                       "--benchmark_enable_random_interleaving=false"});
}

void GoogleFlags::applyForReports() const {
  // Many short repetitions in random order spread a machine's slow spells over all rows alike.
  const Words defaults{std::string("--benchmark_min_time=0.01") + secondsSuffix,
                       "--benchmark_repetitions=15", "--benchmark_enable_random_interleaving=true",
                       "--benchmark_out=" + (*this)["out"].value_or(""),
                       "--benchmark_list_tests=" + (*this)["list_tests"].value_or("false")};
  apply(defaults + given_);
}

void GoogleFlags::apply(Words flags) const {
  std::vector<char*> pointers{const_cast<char*>(program_.c_str())};  // it keeps this one
  for (std::string& text : flags) pointers.push_back(text.data());
  auto count = static_cast<int>(pointers.size());
  benchmark::Initialize(&count, pointers.data());
  if (count > 1) throw WrongCall(std::string("unknown flag ") + pointers[1]);
}

}  // namespace trading::bench
