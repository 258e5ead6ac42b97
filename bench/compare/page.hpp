// Paragraphs and tables, as plain text or as Markdown.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "bench/compare/statistics.hpp"

namespace trading::bench {

using Cells = std::vector<std::string>;
using Table = std::vector<Cells>;  // the first row is the heading

class Page {
 public:
  Page(std::ostream& out, bool markdown, std::string timeUnit)
      : out_(out), markdown_(markdown), timeUnit_(std::move(timeUnit)) {}

  void paragraph(const std::string& text);
  void table(const Table& rows, std::size_t columnsOfWords = 1);

  const std::string& timeUnit() const { return timeUnit_; }  // ns, us, ms or s
  std::string time(double seconds) const;

  // Remembers a "same" that may only be noise, for the notes at the end.
  bool noteIfUndecided(const Ratio& ratio);
  bool hasUndecided() const { return hasUndecided_; }

 private:
  void startBlock();

  std::ostream& out_;
  bool markdown_;
  std::string timeUnit_;
  bool empty_ = true;
  bool hasUndecided_ = false;
};

std::string fixed(double value, int decimals);
std::string figure(double value);        // with at least three digits that count
std::string figure(const Ratio& ratio);  // "1.25 [1.23, 1.26]"

}  // namespace trading::bench
