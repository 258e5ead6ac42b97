#include "bench/compare/library_contenders.hpp"

namespace trading::bench {

const Contender* tradingContenders() {
  static const std::vector<Contender> all = [] {
    std::vector<Contender> list = libraryContenders(solvers());
    list.push_back({});
    return list;
  }();
  return all.data();
}

}  // namespace trading::bench
