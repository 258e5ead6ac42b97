#include "bench/compare/page.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <utility>

namespace trading::bench {
namespace {

constexpr std::size_t pageWidth = 100;

// File and column names are the user's, and must stay text.
std::string markdownOf(const std::string& text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("\\|*_<`").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

}  // namespace

void Page::startBlock() {
  if (!std::exchange(empty_, false)) out_ << '\n';
}

void Page::paragraph(const std::string& text) {
  startBlock();
  std::istringstream words(markdown_ ? markdownOf(text) : text);
  std::string line;
  for (std::string word; words >> word;) {
    if (!line.empty() && line.size() + 1 + word.size() > pageWidth)
      out_ << std::exchange(line, "") << '\n';
    line += (line.empty() ? "" : " ") + word;
  }
  out_ << line << '\n';
}

void Page::table(const Table& rows, std::size_t columnsOfWords) {
  startBlock();
  std::vector<std::size_t> widths(rows[0].size());
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const Cells& row : rows) {
    std::string line = markdown_ ? "|" : "";
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      if (markdown_) {
        line += " " + markdownOf(row[i].substr(0, row[i].find_last_not_of(' ') + 1)) + " |";
      } else {
        line += (i < columnsOfWords ? row[i] + padding : padding + row[i]) + "  ";
      }
    }
    out_ << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    if (!markdown_ || &row != rows.data()) continue;
    for (std::size_t i = 0; i < row.size(); ++i)
      out_ << (i < columnsOfWords ? "| --- " : "| ---: ");
    out_ << "|\n";
  }
}

std::string Page::time(double seconds) const {
  return figure(seconds * (timeUnit_ == "ns"   ? 1e9
                           : timeUnit_ == "us" ? 1e6
                           : timeUnit_ == "ms" ? 1e3
                                               : 1));
}

bool Page::noteIfUndecided(const Ratio& ratio) {
  hasUndecided_ = hasUndecided_ || isUndecided(ratio);
  return isUndecided(ratio);
}

std::string fixed(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

std::string figure(double value) {
  const int magnitude = std::isnormal(value) ? static_cast<int>(std::floor(std::log10(value))) : 2;
  return fixed(value, std::max(0, 2 - magnitude));
}

std::string figure(const Ratio& ratio) {
  const bool nearOne = std::abs(ratio.median - 1) < 0.1;
  const auto text = [&](double value) { return nearOne ? fixed(value, 3) : figure(value); };
  return text(ratio.median) + " [" + text(ratio.low) + ", " + text(ratio.high) + "]";
}

}  // namespace trading::bench
