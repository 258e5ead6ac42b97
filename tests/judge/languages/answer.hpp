// From the user's file to programs that speak the protocol.
#pragma once

#include <functional>
#include <future>

#include "tests/judge/worker.hpp"

namespace kata_try {

struct Source {
  std::string file;
  std::string code;  // with its line numbers, less what a web page or an editor adds to a paste
  Calls given;       // by --total and --report
  std::string whyUnreadable{};
};

struct Answer {
  Program checked;

  // For C++ alone. Its object file, for the timing, is optimised.o beside it.
  std::shared_future<Program> optimised{};
  // Throws Unusable if the function was not found for a reason that the user must hear.
  std::function<void(Function)> explainMissing = [](Function) {};
  // The compiler's, on the answer's own lines. It may take another compile to find them.
  std::function<Lines()> findWarnings = [] { return Lines(); };
};

Source readSource(const std::string& file, const Calls& given);

// By the file's ending. Builds in `folder`, or throws Unusable.
Answer prepareAnswer(const Source& source, const Path& folder, std::launch optimising);

Answer prepareCpp(const Source& source, const Path& folder, std::launch optimising);
Answer prepareJava(const Source& source, const Path& folder);
Answer preparePython(const Source& source, const Path& folder);

// Those of the optimised build of an answer in C++.
std::string optimisingFlags();

// The sentence that offers --total or --report.
std::string adviceToSayWhatToCall(Function function);

Path harnessFolder();

}  // namespace kata_try
