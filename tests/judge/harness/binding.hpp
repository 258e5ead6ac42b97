// Goes after the user's code, once that has been preprocessed, so that none of its macros reach
// here. It therefore has no directives. Nothing here includes the library, whose maxProfit could
// otherwise stand in for a missing one.

// The user's class if there is one, and otherwise an empty name.
using KataTrySolution = class Solution;

namespace kata_try {

using Lines = std::vector<std::string>;

// A new object for each call, and not on the stack, since it may hold large arrays.
template <class Class>
struct Fresh {
  Class* object = new Class();
  ~Fresh() { delete object; }
};

// Each place where a function may be. They are templates, so that a missing one is no error. The
// judge writes kataTryTotal and kataTryReport from the options --total and --report.
struct GivenTotal {
  static constexpr const char* name = "--total";
  static auto call(auto& prices) -> decltype(kataTryTotal(prices)) { return kataTryTotal(prices); }
};
struct MemberTotal {
  static constexpr const char* name = "Solution().maxProfit";
  template <class Class = KataTrySolution>
  static auto call(auto&... arguments) -> decltype(Class().maxProfit(arguments...)) {
    return Fresh<Class>().object->maxProfit(arguments...);
  }
};
struct FreeTotal {
  static constexpr const char* name = "::maxProfit";
  static auto call(auto&... arguments) -> decltype(maxProfit(arguments...)) {
    return maxProfit(arguments...);
  }
};
struct GivenReport {
  static constexpr const char* name = "--report";
  static auto call(auto& prices) -> decltype(kataTryReport(prices)) {
    return kataTryReport(prices);
  }
};
struct MemberReport {
  static constexpr const char* name = "Solution().portfolioTradingReport";
  template <class Class = KataTrySolution>
  static auto call(auto&... arguments) -> decltype(Class().portfolioTradingReport(arguments...)) {
    return Fresh<Class>().object->portfolioTradingReport(arguments...);
  }
};
struct FreeReport {
  static constexpr const char* name = "::portfolioTradingReport";
  static auto call(auto&... arguments) -> decltype(portfolioTradingReport(arguments...)) {
    return portfolioTradingReport(arguments...);
  }
};

template <class Given, class Result>
concept ServesAs = (std::is_integral_v<Result> ? std::is_integral_v<std::remove_cvref_t<Given>>
                                               : std::is_convertible_v<Given, Result>);

// The two ways to pass the prices: as a vector, or as in C.
template <class Place, class Price, class Result>
concept TakesAVector = requires(std::vector<Price>& prices) {
  { Place::call(prices) } -> ServesAs<Result>;
};
template <class Place, class Price, class Result>
concept TakesAnArray = requires(Price* first, Price days) {
  { Place::call(first, days) } -> ServesAs<Result>;
};

inline std::string textOf(long long total) { return std::to_string(total) + '\n'; }
inline std::string textOf(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    for (const char c : line) {
      if (c == '\n' || c == '\0') {
        text += c == '\n' ? "\\n" : "\\0";
      } else {
        text += c;
      }
    }
    text += '\n';
  }
  return text;
}

template <class Place, class Price, class Result>
struct Binding {
  static constexpr bool fits =
      TakesAVector<Place, Price, Result> || TakesAnArray<Place, Price, Result>;
  static inline std::vector<Price> prices;

  // A new vector has no spare room in which a stray read could hide.
  static void load(const std::int32_t* first, std::size_t days) {
    prices = std::vector<Price>(first, first + days);
  }

  static Result result() {
    if constexpr (TakesAVector<Place, Price, Result>) {
      return Place::call(prices);
    } else {
      Price* first = prices.data();
      auto days = static_cast<Price>(prices.size());
      return Place::call(first, days);
    }
  }

  static const char* call(bool describe) {
    static std::string text;
    const Result found = result();
    asm volatile("" : : "r"(&found) : "memory");  // or the compiler could skip unused work
    if (describe) text = kata_try::textOf(found);
    return text.c_str();
  }
};

// The function in that place, with the first type of price that it takes.
template <class Place, class Result, class Price, class... OtherPrices>
AnswerFunction bindAt() {
  using Bound = Binding<Place, Price, Result>;
  if constexpr (Bound::fits) {
    return {Bound::load, Bound::call, Place::name};
  } else if constexpr (sizeof...(OtherPrices) > 0) {
    return kata_try::bindAt<Place, Result, OtherPrices...>();
  } else {
    return {};
  }
}

// Wider prices are for those who define int as long long.
template <class Result, class Given, class Member, class Free>
const AnswerFunction* bindFirstOf() {
  static const AnswerFunction given = kata_try::bindAt<Given, Result, int, long long, long>();
  static AnswerFunction member = kata_try::bindAt<Member, Result, int, long long, long>();
  static const AnswerFunction free = kata_try::bindAt<Free, Result, int, long long, long>();
  if (given.load != nullptr) return &given;
  member.otherName = free.name;
  return member.load != nullptr ? &member : &free;
}

}  // namespace kata_try

const kata_try::AnswerFunction* kata_try::answerTotal() {
  return kata_try::bindFirstOf<long long, kata_try::GivenTotal, kata_try::MemberTotal,
                               kata_try::FreeTotal>();
}

const kata_try::AnswerFunction* kata_try::answerReport() {
  return kata_try::bindFirstOf<kata_try::Lines, kata_try::GivenReport, kata_try::MemberReport,
                               kata_try::FreeReport>();
}
