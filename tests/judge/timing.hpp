// Has the timer compare answers in C++, and prints the result. The timer has inputs of its own and
// makes many more calls, so an answer can still fail there.
#pragma once

#include "tests/judge/trial.hpp"

namespace kata_try {

struct Contestant {
  std::string name;
  Path folder;
};

Status compareAnswers(const std::vector<Contestant>& answers, bool markdown, const Path& folder);

}  // namespace kata_try
