#include "tests/judge/outcome.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace kata_try {

Outcome autopsy(const std::string& log, const trading::bench::Exit& exit, const std::string& file) {
  if (log.find("allocation-size-too-big") != std::string::npos ||
      log.find("out-of-memory") != std::string::npos) {
    return {Fault::runawayMemory};
  }
  Outcome death{Fault::crash, exit.signal != 0 ? strsignal(exit.signal)
                                               : "it ended the process with status " +
                                                     std::to_string(exit.status)};

  // The first of these that the log has says why; the user's own output ends where any begins.
  std::size_t reportStart = std::min(log.find("AddressSanitizer"), log.find("=========="));
  bool explained = false;
  for (const std::string_view mark :
       {"runtime error: ", "Assertion ", "assertion ", "what():  ", "terminate called",
        "SUMMARY: AddressSanitizer: ", "ERROR: AddressSanitizer: "}) {
    const std::size_t at = log.rfind(mark);
    if (at == std::string::npos) continue;
    reportStart = std::min(reportStart, at);
    if (std::exchange(explained, true)) continue;
    const std::size_t start = mark.find(':') == std::string_view::npos ? at : at + mark.size();
    death.text = log.substr(
        start, log.find_first_of(mark.ends_with("Sanitizer: ") ? " \n" : "\n", start) - start);
  }
  if (reportStart != std::string::npos) reportStart = log.rfind('\n', reportStart) + 1;
  death.printed = log.substr(0, reportStart);

  const std::string name = trading::bench::Path(file).filename().string() + ":";
  if (const std::size_t at = log.find(name, reportStart); at != std::string::npos) {
    const std::size_t digits = at + name.size();
    death.line = log.substr(digits, log.find_first_not_of("0123456789", digits) - digits);
  }
  return death;
}

}  // namespace kata_try
