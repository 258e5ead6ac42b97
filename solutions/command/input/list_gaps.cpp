
#include "input/list.hpp"

namespace trading::cli {
namespace {

using Tokens = std::span<const std::string_view>;

std::string_view between(std::string_view a, std::string_view b) {
  return {a.data() + a.size(), b.data()};
}
std::string_view spanOf(Tokens run) {
  return {run.front().data(), run.back().data() + run.back().size()};
}

[[noreturn]] void refuse(std::string_view text, const std::string& gap = "comma") {
  throw ParseError{text,
                   "may be one number or several, since a " + gap + " separates prices here; " +
                       (gap == "comma" ? "put each price in quotes or on its own line"
                                       : "write them without spaces, or with one kind of gap")};
}

// 1,200.50,1,210.25
bool alternatesLikeThousands(Tokens run) {
  if (run.size() < 4 || run.size() % 2 != 0) return false;
  for (std::size_t i = 0; i < run.size(); i += 2) {
    if (run[i].size() > 2 || run[i + 1].find('.') != 3) return false;
  }
  return true;
}

// Takes the tokens up to the next gap that is wider than a comma.
Tokens takeRun(Tokens& tokens) {
  std::size_t size = 1;
  for (; size < tokens.size(); ++size) {
    const std::string_view gap = between(tokens[size - 1], tokens[size]);
    if (gap == "," && startsWithZeros(tokens[size])) refuse(spanOf(tokens.subspan(size - 1, 2)));
    if (std::ranges::any_of(gap, [](char c) { return isBlank(c) || c == '\n' || c == ';'; })) break;
    if (!isDigit(tokens[size][0]) && startsWithCurrency(tokens[size])) break;
  }
  return std::exchange(tokens, tokens.subspan(size)).first(size);
}

// Every space stands where thousands would, and something else separates prices: "1 200; 1 300".
void refuseSpacesInsideNumbers(Tokens all) {
  std::optional<std::string_view> suspect;
  bool hasOtherSeparator = false, spacesSeparate = false;
  for (std::size_t i = 1; i < all.size(); ++i) {
    const std::string_view gap = between(all[i - 1], all[i]);
    hasOtherSeparator = hasOtherSeparator || gap.find_first_of(",;\t") != std::string_view::npos;
    if (gap != " ") continue;
    const std::string_view pair = spanOf(all.subspan(i - 1, 2));
    const bool groups =
        all[i].size() >= 3 && isNumber(std::string(all[i - 1]) + "'" + std::string(all[i]));
    if (groups && all[i - 1].size() < 3 && startsWithZeros(all[i]))
      refuse(pair, "space");  // "1 050"
    spacesSeparate = spacesSeparate || !groups;
    if (!suspect) suspect = pair;
  }
  if (suspect && hasOtherSeparator && !spacesSeparate) refuse(*suspect, "space");
}

}  // namespace

// If a list has several runs and each could be one number, its writer may have meant them so.
void refuseGapsInsideNumbers(const Tokens all) {
  if (all.empty()) return;
  refuseSpacesInsideNumbers(all);
  // Wrapping a list after a comma makes runs by chance, so there only a clear 1,200 counts.
  const bool wrapped = spanOf(all).find(",\n") != std::string_view::npos;
  std::optional<std::string_view> suspect;
  bool commasSeparate = false;
  for (Tokens rest = all; !rest.empty();) {
    const Tokens run = takeRun(rest);
    if (run.size() == 1) continue;
    const std::string_view text = spanOf(run);
    if (alternatesLikeThousands(run)) refuse(text);
    const bool byChance =
        run.size() == all.size() || (wrapped && (run[0].size() > 2 || !parseNumber(text, '.')));
    commasSeparate = commasSeparate || (byChance && !startsWithCurrency(text)) || !isNumber(text);
    if (!suspect) suspect = text;
  }
  if (suspect && !commasSeparate) refuse(*suspect);
}

}  // namespace trading::cli
