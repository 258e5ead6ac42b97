// Goes after the user's code, and finds its functions: members of Solution first, then free ones.
#pragma once

#include <concepts>
#include <memory>

#include "answer.hpp"

namespace kata_try {

using Lines = std::vector<std::string>;

// A template, so that a missing function makes a condition false and not an error.
template <class Class, class Prices>
Answer bindAnswer() {
  Answer found;
  if constexpr (requires(Class object, Prices prices) {
                  { object.maxProfit(prices) } -> std::integral;
                }) {
    found.total = [](Prices& prices) -> long long {
      return std::make_unique<Class>()->maxProfit(prices);
    };
  } else if constexpr (requires(Prices prices) {
                         { maxProfit(prices) } -> std::integral;
                       }) {
    found.total = [](Prices& prices) -> long long { return maxProfit(prices); };
  }
  if constexpr (requires(Class object, Prices prices) {
                  { object.portfolioTradingReport(prices) } -> std::convertible_to<Lines>;
                }) {
    found.report = [](Prices& prices) -> Lines {
      return std::make_unique<Class>()->portfolioTradingReport(prices);
    };
  } else if constexpr (requires(Prices prices) {
                         { portfolioTradingReport(prices) } -> std::convertible_to<Lines>;
                       }) {
    found.report = [](Prices& prices) -> Lines { return portfolioTradingReport(prices); };
  }
  return found;
}

// "class Solution" names the user's class if there is one, and otherwise declares an empty name.
Answer findAnswer() { return bindAnswer<class Solution, std::vector<int>>(); }

}  // namespace kata_try
