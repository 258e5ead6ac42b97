#include "bench/compare/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>
#include <utility>

namespace trading::bench {
namespace {

constexpr std::size_t pageWidth = 100;

// File and column names are the user's, and must stay text.
std::string markdownOf(const std::string& text) { return plumbing::escaped(text, "\\|*_<`"); }

std::string withoutPadding(const std::string& text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

void Page::startBlock() {
  if (!std::exchange(empty_, false)) out_ << '\n';
}

void Page::writeWrapped(const std::string& bullet, const std::string& text) {
  std::istringstream words(markdown_ ? markdownOf(text) : text);
  std::string margin = bullet;
  std::string line;
  for (std::string word; words >> word;) {
    if (!line.empty() && margin.size() + line.size() + 1 + word.size() > pageWidth) {
      out_ << margin << std::exchange(line, "") << '\n';
      margin.assign(bullet.size(), ' ');
    }
    line += (line.empty() ? "" : " ") + word;
  }
  out_ << margin << line << '\n';
}

void Page::paragraph(const std::string& text) {
  startBlock();
  writeWrapped("", text);
}

void Page::list(const plumbing::Words& items) {
  if (!items.empty()) startBlock();
  for (const std::string& item : items) writeWrapped("- ", item);
}

void Page::table(const Table& table, std::size_t columnsOfWords) {
  if (table.size() == 1) return;
  startBlock();
  if (markdown_) {
    writeMarkdown(table, columnsOfWords);
  } else {
    writeAligned(table, columnsOfWords);
  }
}

void Page::footnote(const std::string& sentence) {
  if (std::ranges::count(footnotes_, sentence) == 0) footnotes_.push_back(sentence);
}

void Page::writeFootnotes(const plumbing::Words& more) {
  for (const std::string& sentence : more) footnote(sentence);
  if (!footnotes_.empty()) paragraph(plumbing::joined(std::exchange(footnotes_, {}), " "));
}

void Page::writeMarkdown(const Table& table, std::size_t columnsOfWords) {
  for (const TableLine& line : table) {
    for (const std::string& cell : line) out_ << "| " << markdownOf(withoutPadding(cell)) << ' ';
    out_ << "|\n";
    if (&line != &table.front()) continue;
    for (std::size_t i = 0; i < line.size(); ++i)
      out_ << (i < columnsOfWords ? "| --- " : "| ---: ");
    out_ << "|\n";
  }
}

void Page::writeAligned(const Table& table, std::size_t columnsOfWords) {
  std::vector<std::size_t> widths(table[0].size());
  for (const TableLine& line : table) {
    for (std::size_t i = 0; i < line.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
  }
  for (const TableLine& line : table) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
      text += i < columnsOfWords ? fmt::format("{:<{}}  ", line[i], widths[i])
                                 : fmt::format("{:>{}}  ", line[i], widths[i]);
    }
    out_ << withoutPadding(text) << '\n';
  }
}

std::string Page::time(double seconds) const {
  static const std::map<std::string, double> perSecond{
      {"ns", 1e9}, {"us", 1e6}, {"ms", 1e3}, {"s", 1}};
  return figure(seconds * perSecond.at(timeUnit_));
}

std::string figure(double value) {
  const int magnitude = std::isnormal(value) ? static_cast<int>(std::floor(std::log10(value))) : 2;
  return fmt::format("{:.{}f}", value, std::max(0, 2 - magnitude));
}

std::string Page::ratio(const Ratio& ratio) {
  if (!ratio.hasInterval()) return figure(ratio.median);
  footnote("Intervals are at 99%.");
  if (std::abs(ratio.median - 1) < 0.1) {
    return fmt::format("{:.3f} [{:.3f}, {:.3f}]", ratio.median, ratio.low, ratio.high);
  }
  return fmt::format("{} [{}, {}]", figure(ratio.median), figure(ratio.low), figure(ratio.high));
}

}  // namespace trading::bench
