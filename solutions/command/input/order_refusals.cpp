// The refusals that dates and counters share, where the order of the rows is open.
#include "input/stages.hpp"

namespace trading::cli {

void refuseOrder(std::string_view text, const std::string& start) {
  throw ParseError{
      text,
      start +
          "say --file-order if the top row is the oldest, or --newest-first if it is the newest"};
}

void refuseUnknownLabels(const std::vector<std::string_view>& labels) {
  const auto isFilled = [](std::string_view label) { return !label.empty(); };
  refuseOrder(std::ranges::max(labels, {}, isFilled), "is not understood as a date or a counter; ");
}

// Under the dates may stand a "Min" or a "Max", which an option for the order would make a price.
void refuseOddLabel(std::string_view label, std::string_view price) {
  const std::string advice = "; remove or mend its row, or else ";
  if (label.empty()) refuseOrder(price, "has no date" + advice);
  refuseOrder(label, "cannot be read like the others in its column" + advice);
}

void refuseAsSeveralSecurities(std::string_view label, const std::string& fault,
                               const char* advice) {
  refuseOrder(
      label, fault + ", as several securities would; keep the rows of one, " + advice + "or else ");
}

void refuseToSort(std::string_view start) {
  throw ParseError{start, "starts input that has no dates to be sorted by; leave out --sort"};
}

}  // namespace trading::cli
