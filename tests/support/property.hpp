// RapidCheck within a GoogleTest test, with a fixed seed.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <string>

namespace trading::checks {

constexpr int defaultSeed = 30'000;
constexpr int defaultCaseCount = 300;

// Of two values for a setting the later one counts, so the user's go after ours.
inline const std::string rapidCheckSettings = [] {
  std::string settings =
      "seed=" + std::to_string(defaultSeed) + " max_success=" + std::to_string(defaultCaseCount);
  if (const char* users = std::getenv("RC_PARAMS")) settings.append(" ").append(users);
  setenv("RC_PARAMS", settings.c_str(), /*overwrite=*/1);
  return settings;
}();

// Fails the current test if RapidCheck finds a case for which `property` does not hold, or if
// it tries none, as with a `reproduce=` that is meant for another property.
void expectAlways(const auto& property) {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  int casesTried = 0;
  const bool holds = rc::check([&] {
    ++casesTried;
    property();
  });
  EXPECT_TRUE(holds) << "To replay it: RC_PARAMS='" << rapidCheckSettings << "' ./kata test -R '"
                     << test.test_suite_name() << "." << test.name() << "'";
  EXPECT_GT(casesTried, 0) << "RapidCheck tried no case with the settings '" << rapidCheckSettings
                           << "'. Unset RC_PARAMS.";
}

}  // namespace trading::checks
