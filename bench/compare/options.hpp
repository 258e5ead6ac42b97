#pragma once

#include <optional>

#include "bench/plumbing/text.hpp"

namespace trading::bench {

using plumbing::Words;

struct Options {
  bool full = false;
  bool markdown = false;
  bool counts = false;
  std::optional<std::size_t> days;
  std::optional<std::string> revision;
  Words builds;
  std::optional<double> failIfSlowerPercent;
  std::optional<std::string> priceFile;
  Words priceFileOptions;

  // Those of Google Benchmark's flags that the comparison reads itself.
  std::optional<std::string> filter;
  std::optional<std::size_t> rounds;
  std::optional<double> roundSeconds;
  std::string timeUnit = "us";
  bool listsNames = false;
  std::string onlyForTheReport;  // a flag that the tables cannot honour, if one was given
  std::optional<std::string> format;
  std::optional<std::string> outFile;
  Words googleFlags;  // all of them, as they were given

  bool comparesBuilds() const { return revision || !builds.empty(); }
  bool hasRivalBuilds() const { return revision || builds.size() > 1; }
  bool wantsGoogleReport() const { return format || outFile || listsNames; }
  // As opposed to one that starts with a minus sign, and only leaves out.
  bool filterChooses() const { return filter && !filter->starts_with('-'); }
  bool isSummary() const { return !full && !filterChooses() && !priceFile; }
};

// Nothing, once the help has been printed. Throws WrongCall.
std::optional<Options> parseOptions(int argc, char** argv);

}  // namespace trading::bench
