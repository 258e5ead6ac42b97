// From the user's file to programs that speak the protocol.
#pragma once

#include <functional>
#include <future>

#include "tests/judge/worker.hpp"

namespace kata_try {

struct Answer {
  Program checked;

  // For C++ alone: the optimised program, beside which lies a shared library of the same code.
  std::shared_future<Program> optimised{};
  // Throws Unusable if a function is missing from those found for a reason that the user must hear.
  std::function<void(const std::vector<Function>& found)> explainMissing = [](const auto&) {};
};

// By the file's ending. Builds in `folder`, or throws Unusable.
Answer prepareAnswer(const std::string& file, const Path& folder, std::launch optimising);

Answer prepareCpp(const std::string& file, const Path& folder, std::launch optimising);
Answer prepareJava(const std::string& file, const Path& folder);
Answer preparePython(const std::string& file, const Path& folder);

Path libraryBeside(const Program& optimised);

// The user's code with its line numbers, less what a web page or an editor adds to a paste.
std::string pastedCode(const std::string& file);

Path harnessFolder();

}  // namespace kata_try
