#include "bench/compare/load.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <filesystem>
#include <stdexcept>

namespace trading::bench {
namespace {

constexpr int copies = 32;

const Contender* loadCopy(const std::string& library) {
  // The same file would be loaded only once.
  static int loaded = 0;
  const std::string copy =
      library + "." + std::to_string(getpid()) + "." + std::to_string(++loaded);
  std::filesystem::copy_file(library, copy, std::filesystem::copy_options::overwrite_existing);
  void* const handle = dlopen(copy.c_str(), RTLD_NOW | RTLD_LOCAL);
  std::filesystem::remove(copy);
  void* const entry = handle == nullptr ? nullptr : dlsym(handle, "tradingContenders");
  if (entry == nullptr) throw std::runtime_error(dlerror());
  return reinterpret_cast<decltype(&tradingContenders)>(entry)();
}

}  // namespace

std::vector<Row> loadRows(const std::string& library) {
  std::vector<Row> rows;
  for (const Contender* next = loadCopy(library); next->job != nullptr; ++next) {
    rows.push_back({next->name, *next, nullptr});
  }
  for (int copy = 0; copy < copies; ++copy) {
    const Contender* next = loadCopy(library);
    for (Row& row : rows) row.copies.push_back(*next++);
  }
  return rows;
}

}  // namespace trading::bench
