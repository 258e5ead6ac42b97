// Goes before the user's code: all that binding.hpp needs, and as little else as possible.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include "answer_function.hpp"
