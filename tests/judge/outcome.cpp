#include "tests/judge/outcome.hpp"

#include <algorithm>
#include <cstring>

namespace kata_try {
namespace {

constexpr auto npos = std::string::npos;

// Text by which a runtime starts to say why it ends the process.
struct Marker {
  std::string_view text;
  bool isPartOfCause;
  const char* causeEndsAt = "\n";
};

// The most telling first.
constexpr Marker markers[] = {
    {"runtime error: ", false},
    {"Assertion ", true},
    {"assertion ", true},
    {"what():  ", false},
    {"terminate called", true},
    {"SUMMARY: AddressSanitizer: ", false, " \n"},
    {"ERROR: AddressSanitizer: ", false, " \n"},
};

std::string causeIn(const std::string& log) {
  for (const Marker& marker : markers) {
    const std::size_t at = log.rfind(marker.text);
    if (at == npos) continue;
    const std::size_t start = marker.isPartOfCause ? at : at + marker.text.size();
    return log.substr(start, log.find_first_of(marker.causeEndsAt, start) - start);
  }
  return "";
}

// The start of the line at which the user's own output ends.
std::size_t startOfReport(const std::string& log) {
  std::size_t start = std::min(log.find("AddressSanitizer"), log.find("=========="));
  for (const Marker& marker : markers) start = std::min(start, log.rfind(marker.text));
  return start == npos ? npos : log.rfind('\n', start) + 1;
}

}  // namespace

Outcome explainDeath(const std::string& log, const Exit& exit, const std::string& file) {
  if (log.find("allocation-size-too-big") != npos || log.find("out-of-memory") != npos)
    return {Fault::runawayMemory};

  const std::size_t reportStart = startOfReport(log);
  Outcome death{.fault = Fault::crash, .text = causeIn(log), .printed = log.substr(0, reportStart)};
  if (death.text.empty() && exit.signal != 0) death.text = strsignal(exit.signal);
  if (death.text.empty()) {
    death.fault = Fault::exit;
    death.text = "it exited with status " + std::to_string(exit.status);
  }

  const std::string name = Path(file).filename().string() + ":";
  if (const std::size_t at = log.find(name, reportStart); at != npos) {
    const std::size_t digits = at + name.size();
    death.line = log.substr(digits, log.find_first_not_of("0123456789", digits) - digits);
  }
  return death;
}

}  // namespace kata_try
