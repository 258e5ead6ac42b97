// Paragraphs and tables, as plain text or as Markdown.
#pragma once

#include <iosfwd>

#include "bench/compare/statistics.hpp"
#include "bench/plumbing/text.hpp"

namespace trading::bench {

using TableLine = std::vector<std::string>;
using Table = std::vector<TableLine>;  // the first line is the heading

class Page {
 public:
  Page(std::ostream& out, bool markdown, std::string timeUnit)
      : out_(out), markdown_(markdown), timeUnit_(std::move(timeUnit)) {}

  void paragraph(const std::string& text);
  void list(const plumbing::Words& items);
  void table(const Table& table, std::size_t columnsOfWords = 1);  // unless it has only a heading

  // Whatever puts something on the page that needs explaining adds a footnote. Each is said once.
  void footnote(const std::string& sentence);
  void writeFootnotes(const plumbing::Words& more);

  const std::string& timeUnit() const { return timeUnit_; }  // ns, us, ms or s
  std::string time(double seconds) const;
  std::string ratio(const Ratio& ratio);  // "1.25 [1.23, 1.26]", or "1.25" with no interval

 private:
  void startBlock();
  void writeWrapped(const std::string& bullet, const std::string& text);
  void writeMarkdown(const Table& table, std::size_t columnsOfWords);
  void writeAligned(const Table& table, std::size_t columnsOfWords);

  std::ostream& out_;
  bool markdown_;
  std::string timeUnit_;
  plumbing::Words footnotes_;
  bool empty_ = true;
};

std::string figure(double value);  // with at least three digits that count

}  // namespace trading::bench
