// Goes after the user's code, once that has been preprocessed, so that none of its macros reach
// here. It therefore has no directives. Nothing here includes the library, whose maxProfit could
// otherwise stand in for a missing one.

// The user's class if there is one, and otherwise an empty name.
using KataTrySolution = class Solution;

namespace kata_try {

using trading::bench::Contender;
using trading::bench::Work;
using Lines = std::vector<std::string>;

// A new object for each call, and not on the stack, since it may hold large arrays.
template <class Class>
struct Fresh {
  Class* object = new Class();
  ~Fresh() { delete object; }
};

// Each place where a function may be. They are templates, so that a missing one is no error.
struct MemberTotal {
  template <class Class = KataTrySolution>
  static auto call(auto&... arguments) -> decltype(Class().maxProfit(arguments...)) {
    return Fresh<Class>().object->maxProfit(arguments...);
  }
};
struct FreeTotal {
  static auto call(auto&... arguments) -> decltype(maxProfit(arguments...)) {
    return maxProfit(arguments...);
  }
};
struct MemberReport {
  template <class Class = KataTrySolution>
  static auto call(auto&... arguments) -> decltype(Class().portfolioTradingReport(arguments...)) {
    return Fresh<Class>().object->portfolioTradingReport(arguments...);
  }
};
struct FreeReport {
  static auto call(auto&... arguments) -> decltype(portfolioTradingReport(arguments...)) {
    return portfolioTradingReport(arguments...);
  }
};

// Each way to pass the prices: as a vector, or as in C.
template <class Place, class Price>
auto callWith(std::vector<Price>& prices, int) -> decltype(Place::call(prices)) {
  return Place::call(prices);
}
template <class Place, class Price>
auto callWith(std::vector<Price>& prices, long)
    -> decltype(Place::call(std::declval<Price*&>(), std::declval<Price&>())) {
  Price* first = prices.data();
  auto days = static_cast<Price>(prices.size());
  return Place::call(first, days);
}

inline std::string textOf(long long total) { return std::to_string(total) + '\n'; }
inline std::string textOf(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    for (const char c : line) c == '\n' ? text += "\\n" : c == '\0' ? text += "\\0" : text += c;
    text += '\n';
  }
  return text;
}

template <class Result, class Given>
constexpr bool servesAs =
    std::is_integral_v<Result> ? std::is_integral_v<std::remove_cvref_t<Given>>
                               : std::is_convertible_v<Given, Result>;

template <class Result, class Place, class Price>
bool bindAs(const char* job, Contender*& next) {
  static std::vector<Price> prices;
  if constexpr (requires {
                  requires servesAs<Result, decltype(kata_try::callWith<Place>(prices, 0))>;
                }) {
    const auto prepare = [](const Contender&, const Work& work) {
      prices = std::vector<Price>(work.prices,
                                  work.prices + work.days);  // no spare room to hide a stray read
    };
    const auto run = [](const void*, const Work&, bool describe) {
      const Result result = kata_try::callWith<Place>(prices, 0);
      trading::bench::keep(&result);
      static std::string text;
      return describe ? (text = kata_try::textOf(result)).c_str() : "";
    };
    *next++ = {job, "answer", run, nullptr, prepare};
    return true;
  }
  return false;
}

// The first form that fits. Wider prices are for those who define int as long long.
template <class Result, class... Places>
void bind(const char* job, Contender*& next) {
  (... || (bindAs<Result, Places, int>(job, next) || bindAs<Result, Places, long long>(job, next) ||
           bindAs<Result, Places, long>(job, next)));
}

}  // namespace kata_try

const trading::bench::Contender* trading::bench::tradingContenders() {
  static Contender found[3]{};
  Contender* next = found;
  kata_try::bind<long long, kata_try::MemberTotal, kata_try::FreeTotal>("total", next);
  kata_try::bind<kata_try::Lines, kata_try::MemberReport, kata_try::FreeReport>("lines", next);
  return found;
}
