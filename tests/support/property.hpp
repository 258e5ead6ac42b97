#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <string>

namespace trading::checks {

// Runs a RapidCheck property as the current test, with a fixed seed unless RC_PARAMS gives one.
inline void expectAlways(void (*property)()) {
  setenv("RC_PARAMS", "seed=30000 max_success=300", /*overwrite=*/0);
  const auto& test = *testing::UnitTest::GetInstance()->current_test_info();
  const std::string name = test.name();
  EXPECT_TRUE(rc::check(name, property))
      << "To replay: RC_PARAMS='seed=" << rc::detail::configuration().testParams.seed
      << " max_success=" << rc::detail::configuration().testParams.maxSuccess << "' ./kata test -R "
      << name.substr(0, name.find('/'));
}

}  // namespace trading::checks
