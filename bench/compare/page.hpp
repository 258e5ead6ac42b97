// Paragraphs and tables, as plain text or as Markdown.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "bench/compare/statistics.hpp"

namespace trading::bench {

using TableLine = std::vector<std::string>;
using Table = std::vector<TableLine>;  // the first line is the heading

class Page {
 public:
  Page(std::ostream& out, bool markdown, std::string timeUnit)
      : out_(out), markdown_(markdown), timeUnit_(std::move(timeUnit)) {}

  void paragraph(const std::string& text);
  void table(const Table& table, std::size_t columnsOfWords = 1);

  const std::string& timeUnit() const { return timeUnit_; }  // ns, us, ms or s
  std::string time(double seconds) const;

 private:
  void startBlock();
  void writeMarkdown(const Table& table, std::size_t columnsOfWords);
  void writeAligned(const Table& table, std::size_t columnsOfWords);

  std::ostream& out_;
  bool markdown_;
  std::string timeUnit_;
  bool empty_ = true;
};

std::string figure(double value);        // with at least three digits that count
std::string figure(const Ratio& ratio);  // "1.25 [1.23, 1.26]", or "1.25" with no interval

}  // namespace trading::bench
