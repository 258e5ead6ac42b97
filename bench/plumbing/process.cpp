#include "bench/plumbing/process.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <system_error>

namespace plumbing {
namespace {

#ifdef __APPLE__
constexpr double rssUnitsInMiB = 1 << 20;
#else
constexpr double rssUnitsInMiB = 1 << 10;
#endif

constexpr int mostDescriptors = 256;  // far more than our programs have open

pid_t forkOrThrow() {
  std::cout.flush();
  const pid_t process = fork();
  if (process < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a process");
  return process;
}

void redirect(int stream, const Path& path, int flags) {
  dup2(open(path.c_str(), flags, 0600), stream);
}

volatile pid_t workGroup = 0;
volatile std::sig_atomic_t interruption = 0;

void endTheWork(int signal) {
  interruption = signal;
  if (workGroup != 0) kill(-workGroup, SIGKILL);
}

// A process shares this memory with those that it forks.
constexpr std::size_t activitySize = 4096;
char* const currentActivity = static_cast<char*>(
    mmap(nullptr, activitySize, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));

}  // namespace

void setActivity(const std::string& what) {
  std::snprintf(currentActivity, activitySize, "%s", what.c_str());
}

pid_t start(Words command, const Path& out, const Path& errors, int input) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& text) { return text.data(); });
  const Path nothing = "/dev/null";
  if (const pid_t process = forkOrThrow(); process > 0) return process;

  redirect(STDIN_FILENO, nothing, O_RDONLY);
  redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  redirect(STDERR_FILENO, errors, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  if (input >= 0) dup2(input, STDIN_FILENO);
  // Another thread may have opened a file or a socket at any moment, so none is passed on.
  for (int descriptor = STDERR_FILENO + 1; descriptor < mostDescriptors; ++descriptor)
    close(descriptor);
  execvp(arguments[0], arguments.data());
  _exit(notFound);
}

Exit waitFor(pid_t process) {
  int status = 0;
  rusage usage{};
  while (wait4(process, &status, 0, &usage) < 0 && errno == EINTR) continue;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          static_cast<double>(usage.ru_maxrss) / rssUnitsInMiB};
}

Finished run(const Words& command) {
  std::string log = std::filesystem::temp_directory_path() / "output-XXXXXX";
  const int file = mkstemp(log.data());
  if (file < 0) throw std::system_error(errno, std::generic_category(), "cannot make " + log);
  close(file);
  const int status = waitFor(start(command, log, log)).status;
  Finished finished{status, readFile(log)};
  std::filesystem::remove(log);
  return finished;
}

Words splitWords(const std::string& text) {
  wordexp_t split{};
  if (wordexp(text.c_str(), &split, WRDE_NOCMD) != 0) {
    throw std::invalid_argument("cannot split this into words: " + text);
  }
  Words words(split.we_wordv, split.we_wordv + split.we_wordc);
  wordfree(&split);
  return words;
}

int inTemporaryFolder(const std::function<int(const Path&)>& work) {
  constexpr int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  for (const int signal : interrupts) {
    if (std::signal(signal, endTheWork) == SIG_IGN) std::signal(signal, SIG_IGN);  // as under nohup
  }
  std::string folder = std::filesystem::temp_directory_path() / "trading-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) throw std::runtime_error("cannot make " + folder);

  const pid_t child = forkOrThrow();
  setpgid(child, child);  // in both processes, so that neither has to wait for the other
  if (child == 0) {
    for (const int signal : interrupts) std::signal(signal, SIG_DFL);
    std::signal(SIGTTOU, SIG_IGN);        // it may write to the terminal from its own group
    setenv("TMPDIR", folder.c_str(), 1);  // a compiler's own files go there too
    std::exit(work(folder));  // an exception reaches the caller's handler, in this process
  }
  workGroup = child;
  if (interruption != 0) endTheWork(interruption);
  const Exit exit = waitFor(child);
  kill(-child, SIGKILL);

  // A dying process may still add a file.
  for (int tries = 0; tries < 100; ++tries) {
    std::error_code failed;
    std::filesystem::remove_all(folder, failed);
    if (!failed) break;
    usleep(10'000);
  }
  if (interruption == 0 && *currentActivity != '\0') {
    const std::string cause =
        exit.signal != 0 ? strsignal(exit.signal) : "exit status " + std::to_string(exit.status);
    std::cerr << currentActivity << " ended the program: " << cause << '\n';
    return 2;
  }
  if (const int signal = interruption != 0 ? interruption : exit.signal; signal != 0) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  return exit.status;
}

}  // namespace plumbing
