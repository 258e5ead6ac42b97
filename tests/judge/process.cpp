#include "tests/judge/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <system_error>

#include "tests/judge/harness/protocol.hpp"

namespace kata_try {

pid_t start(std::vector<std::string> command, const Path& log, int channel) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& text) { return text.data(); });
  const pid_t process = fork();
  if (process < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start " + command[0]);
  if (process > 0) return process;

  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  dup2(open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
  if (channel >= 0) {
    dup2(channel, channelInWorker);
    fcntl(channelInWorker, F_SETFD, 0);
    alarm(5);  // for a loop that starts before main()
  }
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, 64 << 20);
  setrlimit(RLIMIT_STACK, &stack);
  execvp(arguments[0], arguments.data());
  _exit(127);
}

int finish(pid_t process) {
  int status = 0;
  waitpid(process, &status, 0);
  return status;
}

std::string readLog(const Path& log) {
  std::ifstream file(log, std::ios::ate);
  file.seekg(std::max<std::streamoff>(0, file.tellg() - std::streamoff{1 << 20}));
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace kata_try
