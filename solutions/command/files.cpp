#include "files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace trading::cli {
namespace {

[[noreturn]] void fail(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

bool writeAndClose(int file, std::string_view contents) {
  if (file < 0) return false;
  ssize_t written = 0;
  while (!contents.empty() && (written = write(file, contents.data(), contents.size())) > 0) {
    contents.remove_prefix(written);
  }
  return close(file) == 0 && contents.empty();
}

mode_t modeOfNewFiles() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

std::string readFile(const std::string& path, const InputOptions& options) {
  const std::string failure = "cannot read " + (path == "-" ? "standard input" : path);
  const int file = path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY);
  struct stat status{};
  if (file < 0 || fstat(file, &status) != 0) fail(failure);

  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::seconds patience(2);
  auto nextCheck = Clock::now() + patience;
  char chunk[1 << 16];
  std::string bytes;
  bytes.reserve(std::min<std::size_t>(status.st_size, maxInputBytes + sizeof chunk));
  while (bytes.size() <= maxInputBytes) {
    const ssize_t count = read(file, chunk, sizeof chunk);
    if (count < 0) fail(failure);
    if (count == 0) break;
    bytes.append(chunk, count);
    // A slow pipe can pass the limit on prices long before it reaches the one on bytes.
    if (bytes.size() > 2 * maxPrices && Clock::now() > nextCheck) {
      checkCountSoFar(bytes, options);
      nextCheck = Clock::now() + patience;
    }
  }
  close(file);
  return bytes;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    fail("cannot write the output");
}

void finishPrinting() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail("cannot write the output");
}

PendingFile::PendingFile(const std::string& path, std::string_view contents) : path_(path) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {  // a device or a pipe must not be replaced
    if (!writeAndClose(open(path.c_str(), O_WRONLY), contents)) fail("cannot write " + path);
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail("cannot write " + path);

  // Dying of a closed pipe or a size limit would leave the temporary file behind.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  target_ =
      exists ? std::filesystem::canonical(path) : std::filesystem::path(path);  // through links
  temporary_ = target_.parent_path() / ".trading-report-XXXXXX";
  if (!writeAndClose(mkstemp(temporary_.data()), contents) ||
      chmod(temporary_.c_str(), exists ? status.st_mode & 0777 : modeOfNewFiles()) != 0) {
    const int cause = errno;
    unlink(temporary_.c_str());
    errno = cause;
    fail("cannot write " + path);
  }
}

PendingFile::~PendingFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void PendingFile::commit() {
  if (!temporary_.empty() && rename(temporary_.c_str(), target_.c_str()) != 0)
    fail("cannot write " + path_);
  temporary_.clear();
}

}  // namespace trading::cli
