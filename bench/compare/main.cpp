// trading-bench: chooses the study that the options ask for.
#include <fstream>
#include <iostream>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "bench/compare/callgrind.hpp"
#include "bench/compare/google_report.hpp"
#include "bench/compare/study.hpp"
#include "plumbing/process.hpp"

namespace trading::bench {
namespace {

// By default glibc hands a freed report back to the kernel, and the next call spends most of its
// time faulting the same pages in again. The library never does this.
void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

int showTables(const Run& run, const Rows& rows) {
  const Options& options = run.options;
  if (options.counts) return runCounts(run);
  if (options.revision || !options.builds.empty()) return runVersus(run);
  if (options.priceFile) return runOwnPrices(run, rows);
  if (options.scope.full || run.google["filter"]) return runDetail(run);
  return runOverview(run);
}

// The judge reads the result from a file, since an answer may print what it likes.
int runForJudge(const Options& options, const GoogleFlags& google) {
  const Path folder = options.answersFolder;
  std::ofstream result(folder / "result");
  Page page(result, options.markdown, "us");
  try {
    return runAnswers({options, google, page, folder});
  } catch (const std::exception& error) {
    page.paragraph(error.what());
    throw;
  }
}

int run(const Options& options, const GoogleFlags& google) {
  google.applyForRounds();
  if (!options.countedModule.empty()) return makeCountedCalls(options);
  if (!options.answersFolder.empty()) return runForJudge(options, google);

  const bool googleOnly = google["format"] || google["list_tests"];
  if ((options.counts || options.revision || !options.builds.empty()) &&
      (googleOnly || google["out"])) {
    throw WrongCall(
        "--against, --build and --counts have no Google Benchmark report; try --markdown");
  }
  const Rows rows = options.priceFile ? ownPriceRows(options) : benchmarkRows(options.scope);
  if (googleOnly) return writeGoogleReport(rows, google, true);

  Page page(std::cout, options.markdown, google["time_unit"].value_or("us"));
  return plumbing::inTemporaryFolder([&](const Path& folder) {
    const int status = showTables({options, google, page, folder}, rows);
    return status == 0 && google["out"] ? writeGoogleReport(rows, google, false) : status;
  });
}

}  // namespace
}  // namespace trading::bench

int main(int argc, char** argv) try {
  using namespace trading::bench;
  keepFreedMemory();
  const auto call = parseOptions({argv + 1, argv + argc});
  if (std::holds_alternative<int>(call)) return std::get<int>(call);
  const Options& options = std::get<Options>(call);
  return run(options, GoogleFlags(argv[0], options.googleFlags));
} catch (const trading::bench::WrongCall& error) {
  std::cerr << error.what() << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
