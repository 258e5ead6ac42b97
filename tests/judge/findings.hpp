// What a worker found in the user's file.
#pragma once

#include "tests/judge/languages/answer.hpp"

namespace kata_try {

struct Findings {
  Calls calls;
  Lines notes;  // on what is not checked
};

// From the worker's second reply. Throws Unusable if there is nothing to call.
Findings readFindings(const std::string& reply, const Answer& answer, const Calls& given);

}  // namespace kata_try
