// The report's two writers.
#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <sstream>
#include <string>

#include <trading/trading.hpp>

#include "tests/support/fenced.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/property.hpp"
#include "tests/support/reports.hpp"

namespace trading::checks {
namespace {

constexpr Price lowest = std::numeric_limits<Price>::min();
constexpr Price highest = std::numeric_limits<Price>::max();

// Line by line, since GoogleTest shows only the start of a long list.
void expectLines(const char* writer, const std::vector<std::string>& actual,
                 const std::vector<std::string>& expected) {
  for (std::size_t i = 0; i < std::min(actual.size(), expected.size()); ++i) {
    ASSERT_EQ(actual[i], expected[i]) << "in line " << i + 1 << " from " << writer;
  }
  ASSERT_EQ(actual.size(), expected.size()) << "lines from " << writer;
}

// Both writers against std::to_string, the text into a buffer of exactly the stated size.
void expectReported(const Plan& plan) {
  const std::vector<std::string> expected = plainReport(plan);
  expectLines("reportLines", reportLines(plan), expected);

  for (const Fence fence : bothFences) {
    const Fenced<char> buffer(maxReportSize(plan.size()), fence);
    std::istringstream text{std::string(writeReport(plan, buffer.span()))};
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line) && !text.eof();) lines.push_back(line);
    expectLines("writeReport", lines, expected);
    ASSERT_TRUE(text.str().ends_with('\n')) << "writeReport leaves text after its last line";
  }
}

TEST(Report, AtEveryDigitCountBoundary) {
  Series edges{lowest, highest, 32'767, 32'768};  // the last two straddle the table's end
  for (Profit power = 1; power < highest; power *= 10) {
    for (const Profit edge : {power - 1, power, 1 - power, -power}) {
      edges.push_back(static_cast<Price>(edge));
    }
  }
  for (const Price a : edges) {
    for (const Price b : edges) {
      expectReported({{a, 0, b, 0}, {a, 0, b, 1}, {1, a, 2, b}, {a, a, b, b}});
    }
  }
}

TEST(Report, OfEveryNumberInTheTable) {
  Plan plan;
  for (Price number = 0; number < 33'000; ++number) plan.push_back({number, 0, number, number});
  expectReported(plan);
}

TEST(Report, OfTheLongestLinesFitsTheStatedSize) {
  for (std::size_t count = 0; count < 40; ++count) {
    expectReported(Plan(count, {lowest, -1'000'000'000, lowest, lowest}));
    expectReported(Plan(count, {0, lowest, 1, highest}));  // totals past 2^32
    expectReported(Plan(count, {32'767, 10'000, 32'767, 32'767}));
  }
}

void expectToParseBack() {
  const Series prices = *rc::gen::mapcat(anyRange(), &shortSeries);
  Plan plan;
  for (Day day = 0; day + 1 < std::ssize(prices); day += 2)
    plan.push_back({day, prices[day], day + 1, prices[day + 1]});
  std::string buffer(maxReportSize(plan.size()), '\0');
  std::istringstream text{std::string(writeReport(plan, buffer))};
  RC_LOG() << "expected:\n";
  for (const std::string& line : plainReport(plan)) RC_LOG() << line << '\n';
  RC_LOG() << "got:\n" << text.str();

  const auto numberAfter = [&](const std::string& words) {
    std::string found(words.size(), '\0');
    Profit number = 0;
    text.read(found.data(), std::ssize(found)) >> std::noskipws >> number;
    RC_ASSERT(found == words && !text.fail());
    return number;
  };
  for (const Trade& trade : plan) {
    RC_ASSERT(numberAfter("BUY ") == trade.buyDay && numberAfter(" ") == trade.buyPrice &&
              numberAfter(" SELL ") == trade.sellDay && numberAfter(" ") == trade.sellPrice &&
              numberAfter(" PROFIT ") == trade.profit() && text.get() == '\n');
  }
  RC_ASSERT(numberAfter("TOTAL PROFIT ") == profitOf(plan));
  RC_ASSERT(text.get() == '\n' && text.get() == EOF);
}

TEST(Report, ParsesBackToTheTrades) {
  expectAlways([] { expectToParseBack(); });
}

TEST(Report, RefusesASmallBufferWhateverTheTrades) {
  std::string buffer(maxReportSize(1) - 1, '\0');
  EXPECT_THROW(writeReport(Plan{{0, 0, 1, 1}}, buffer), std::length_error);
  EXPECT_THROW(maxReportSize(std::numeric_limits<std::size_t>::max()), std::length_error);
}

}  // namespace
}  // namespace trading::checks
