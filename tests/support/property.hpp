// RapidCheck for GoogleTest, with a fixed seed.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>

namespace trading::checks {

// A failure prints its seed, and RC_PARAMS overrides this one.
inline const int seeded = setenv("RC_PARAMS", "seed=30000 max_success=300", /*overwrite=*/0);

}  // namespace trading::checks
