// Starting other programs. Arguments go to them as they are, never through a shell.
#pragma once

#include <sys/types.h>

#include <functional>

#include "bench/plumbing/text.hpp"

namespace plumbing {

constexpr int notFound = 127;  // the status of a program that could not be started

// `out` and `errors` are emptied and then appended to. Without a descriptor for `input`, there is
// none.
pid_t start(Words command, const Path& out, const Path& errors, int input = -1);

struct Exit {
  int status;  // -1 if a signal ended it
  int signal;
  double peakMiB;
};
Exit waitFor(pid_t process);

// Starts a program and waits for it.
struct Finished {
  int status;
  std::string output;  // of both streams
};
Finished run(const Words& command);

// The same, returning the output. A failure throws that output and then `failure`.
template <class Error>
std::string runOrThrow(const Words& command, const std::string& failure) {
  const Finished finished = run(command);
  if (finished.status != 0) throw Error(finished.output + failure);
  return finished.output;
}

// As a shell would split it, but running no command.
Words splitWords(const std::string& text);

// Runs `work` in a process of its own with a new folder, and returns its status. However that ends,
// an interrupt included, the folder and every process that it started are gone.
int inTemporaryFolder(const std::function<int(const Path&)>& work);

// Says what that process is running, or with "" that it is done. If it dies in between,
// inTemporaryFolder prints this and the cause, and returns 2.
void setActivity(const std::string& what);

}  // namespace plumbing
