// Guards on speed that no load can upset, since they count instructions.
#include "bench/compare/counts.hpp"

#include <gtest/gtest.h>

namespace trading::bench {
namespace {

class Counts : public testing::Test {
 protected:
  void SetUp() override {
    if (finish(start({"valgrind", "--version"}, "/dev/null", "/dev/null")).status != 0)
      GTEST_SKIP() << "it needs Valgrind";
    std::filesystem::create_directories(folder);
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  const Path folder =
      std::filesystem::absolute(testing::UnitTest::GetInstance()->current_test_info()->name());
};

TEST_F(Counts, EverySolverIsLinear) {
  const std::vector<Count> few = countPerDay(1000, folder);
  const std::vector<Count> many = countPerDay(8000, folder);
  for (std::size_t i = 0; i < few.size(); ++i) {
    // A factor of log(days) would add 30%.
    EXPECT_LT(many[i].instructions, 1.2 * few[i].instructions)
        << few[i].job << "/" << nameOf(few[i].shape) << "/" << few[i].name;
  }
}

TEST_F(Counts, TheTunedPathIsVectorCode) {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  // Asked of the CPU and not of the library, which may be the one at fault.
  if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "the limits are for AVX2";
#else
  GTEST_SKIP() << "the limits are for an optimised build on x86-64";
#endif
  int checked = 0;
  for (const auto& [job, name, shape, instructions, mispredicted] : countPerDay(kataDays, folder)) {
    if (name != "simd" && name != "maxProfit") continue;
    const bool isQuiet = shape == Shape::rising || shape == Shape::falling || shape == Shape::flat;
    EXPECT_LT(instructions, job == "total" || isQuiet ? 1 : 5)
        << job << "/" << nameOf(shape) << "/" << name;
    EXPECT_LT(mispredicted, 0.02) << job << "/" << nameOf(shape) << "/" << name;
    ++checked;
  }
  EXPECT_EQ(checked, 18);
}

}  // namespace
}  // namespace trading::bench
