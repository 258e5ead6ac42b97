// The picture has a fixed number of pixels, so nothing in it grows with the series.
#include <fmt/format.h>

#include <algorithm>

#include "output/output.hpp"

namespace trading::cli {
namespace {

constexpr double top = 56;
constexpr double bottom = 320;
constexpr double right = 770;
constexpr double margin = 16;  // between the frame and the line, for the markers
constexpr std::size_t mostMarked = 40;
constexpr std::size_t longestLabel = 32;

// It brings its own background, so it is legible even where the page and the system's theme differ.
constexpr const char* style = R"(<style>
text { font: 13px sans-serif; fill: #24292f }
.page { fill: #fff } .grid { stroke: #d0d7de } .held { fill: #0072b2; opacity: .17 }
.price { fill: none; stroke: #24292f; stroke-linejoin: round }
.buy, .sell { stroke: #fff } .buy { fill: #0072b2 } .sell { fill: #d55e00 }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } .page { fill: #0d1117 } .grid { stroke: #30363d }
  .held { fill: #56b4e9; opacity: .22 } .price { stroke: #e6edf3 }
  .buy, .sell { stroke: #0d1117 } .buy { fill: #56b4e9 } .sell { fill: #e69f00 }
}
</style>
)";

constexpr const char* opening =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="800" height="370" viewBox="0 0 800 370" role="img">
<title>Prices and trades</title>
{}<rect class="page" width="800" height="370" rx="6"/>
)";

// Dates are the user's text, in no known encoding: only plain ASCII goes through, and as text.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const unsigned char c : text) {
    if (c == '<' || c == '>' || c == '&') {
      safe += fmt::format("&#{};", static_cast<int>(c));
    } else {
      safe += c >= ' ' && c <= '~' ? static_cast<char>(c) : '?';
    }
  }
  return safe;
}

// The smallest of 1, 2, 5, 10, 20... that covers `range` in at most `steps` steps.
Profit roundStep(Profit range, Profit steps) {
  for (Profit power = 1;; power *= 10) {
    for (const Profit step : {power, 2 * power, 5 * power}) {
      if (step * steps >= range) return step;
    }
  }
}

class Picture {
 public:
  Picture(const ParsedPrices& series, Trades trades) : series_(series), trades_(trades) {
    if (!series.prices.empty()) {
      const auto [lowest, highest] = std::ranges::minmax(series.prices);
      priceStep_ = roundStep(Profit{highest} - lowest, 6);
      low_ = lowest - (lowest % priceStep_ + priceStep_) % priceStep_;
      high_ =
          low_ + std::max<Profit>(1, (highest - low_ + priceStep_ - 1) / priceStep_) * priceStep_;
    }
    left_ = 24 + 8.5 * static_cast<double>(std::max(amountText(series, low_).size(),
                                                    amountText(series, high_).size()));
  }

  std::string draw(Profit total) {
    svg_ = fmt::format(opening, style);
    drawHeading(total);
    drawAxes();
    drawHeldStretches();
    drawPrices();
    drawMarkers();
    return svg_ + "</svg>\n";
  }

 private:
  Day days() const { return static_cast<Day>(series_.prices.size()); }
  double xOf(double day) const {
    return left_ + margin + day * (right - left_ - 2 * margin) / std::max(1, days() - 1);
  }
  double yOf(Profit price) const {
    return bottom - margin -
           static_cast<double>(price - low_) * (bottom - top - margin) /
               static_cast<double>(high_ - low_);
  }

  std::string labelOf(Day day) const { return dayText(series_, day).substr(0, longestLabel); }
  Day dayWithWidestLabel() const {
    if (series_.dates.empty()) return days() - 1;
    const auto sizeOf = [](std::string_view date) { return date.size(); };
    return static_cast<Day>(std::ranges::max_element(series_.dates, {}, sizeOf) -
                            series_.dates.begin());
  }

  void text(double x, double y, const char* anchor, const std::string& words) {
    svg_ += fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>\n", x, y, anchor,
                        words);
  }

  // A buy points up at its price from below, and a sell points down from above.
  void marker(bool buy, double x, double y) {
    svg_ += fmt::format("<path class='{}' d='M{:.1f} {:.1f}l7 {}h-14z'/>\n", buy ? "buy" : "sell",
                        x, y, buy ? 13 : -13);
  }

  void drawHeading(Profit total) {
    std::string heading = fmt::format("{} day{}, {} trade{}", days(), days() == 1 ? "" : "s",
                                      trades_.size(), trades_.size() == 1 ? "" : "s");
    if (trades_.size() > mostMarked) heading += fmt::format(" ({} best marked)", mostMarked);
    text(16, 24, "start", heading + ", total profit " + amountText(series_, total));
    marker(true, 610, 13);
    text(622, 24, "start", "buy");
    marker(false, 666, 26);
    text(678, 24, "start", "sell");
    svg_ += "<rect class='held' x='716' y='12' width='18' height='15'/>\n";
    text(740, 24, "start", "held");
  }

  void drawAxes() {
    svg_ += fmt::format("<path class='grid' fill='none' d='M{:.1f} {:.1f}V{:.1f}H{:.1f}'/>\n",
                        left_, top - margin, bottom, right);
    text((left_ + right) / 2, bottom + 38, "middle", series_.dates.empty() ? "day" : "date");
    if (days() == 0) return;
    for (Profit price = low_; price <= high_; price += priceStep_) {
      svg_ +=
          fmt::format("<path class='grid' d='M{:.1f} {:.1f}H{:.1f}'/>\n", left_, yOf(price), right);
      text(left_ - 8, yOf(price) + 4, "end", amountText(series_, price));
    }
    const double labelWidth = 24 + 8.5 * static_cast<double>(labelOf(dayWithWidestLabel()).size());
    const Profit steps = std::max<Profit>(1, static_cast<Profit>((right - left_) / labelWidth));
    const auto step = static_cast<Day>(roundStep(days() - 1, steps));
    for (Day day = 0; day < days(); day += step) {
      svg_ += fmt::format("<path class='grid' d='M{:.1f} {:.1f}v5'/>\n", xOf(day), bottom);
      const double x = std::clamp(xOf(day), labelWidth / 2 - 8, 808 - labelWidth / 2);
      text(x, bottom + 20, "middle", escaped(labelOf(day)));
    }
  }

  // Trades that would blur together share a band, shaded by how much of it they cover.
  void drawHeldStretches() {
    for (std::size_t first = 0, last = 0; first < trades_.size(); first = ++last) {
      const double start = xOf(trades_[first].buyDay);
      double covered = xOf(trades_[first].sellDay) - start;
      while (last + 1 < trades_.size() && xOf(trades_[last + 1].buyDay) - start < 2) {
        ++last;
        covered += xOf(trades_[last].sellDay) - xOf(trades_[last].buyDay);
      }
      const double width = std::max(0.5, xOf(trades_[last].sellDay) - start);
      svg_ += fmt::format(
          "<rect class='held' x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' "
          "fill-opacity='{:.1f}'/>\n",
          start, top - margin, width, bottom - top + margin, std::max(0.3, covered / width));
    }
  }

  // Of the days that share half a pixel, only the lowest and the highest can be seen.
  void drawPrices() {
    const Day daysPerStep = 1 + days() / 1500;
    svg_ += fmt::format("<polyline class='price' stroke-width='{}' points='", days() > 300 ? 1 : 2);
    for (Day day = 0; day < days(); day += daysPerStep) {
      const auto start = series_.prices.begin() + day;
      const auto [lowest, highest] =
          std::minmax_element(start, start + std::min(daysPerStep, days() - day));
      for (const auto point : {std::min(lowest, highest), std::max(lowest, highest)}) {
        svg_ += fmt::format("{:.1f},{:.1f} ",
                            xOf(static_cast<double>(point - series_.prices.begin())), yOf(*point));
        if (lowest == highest) break;
      }
    }
    svg_ += "'/>\n";
    for (Day day = 0; days() <= 60 && day < days(); ++day) {
      svg_ +=
          fmt::format("<circle class='price' stroke-width='3' r='1.5' cx='{:.1f}' cy='{:.1f}'/>\n",
                      xOf(day), yOf(series_.prices[day]));
    }
  }

  void drawMarkers() {
    std::vector<Trade> best(std::min(trades_.size(), mostMarked));
    std::partial_sort_copy(trades_.begin(), trades_.end(), best.begin(), best.end(),
                           [](const Trade& a, const Trade& b) {
                             return a.profit() != b.profit() ? a.profit() > b.profit()
                                                             : a.buyDay < b.buyDay;
                           });
    for (const Trade& trade : best) {
      marker(true, xOf(trade.buyDay), yOf(trade.buyPrice) + 2);
      marker(false, xOf(trade.sellDay), yOf(trade.sellPrice) - 2);
    }
  }

  const ParsedPrices& series_;
  Trades trades_;
  Profit low_ = 0;
  Profit high_ = 1;
  Profit priceStep_ = 1;
  double left_;
  std::string svg_;
};

}  // namespace

std::string drawSvg(const ParsedPrices& series, Trades trades, Profit total) {
  return Picture(series, trades).draw(total);
}

}  // namespace trading::cli
