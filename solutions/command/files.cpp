#include "files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "input/input.hpp"
#include "input/text.hpp"

namespace trading::cli {
namespace {

// A slow pipe can pass the limit on prices long before the one on bytes. This counts the lines that
// have digits, and the numbers on the current line.
class RunningCount {
 public:
  void add(std::string_view bytes) {
    for (const char c : bytes) {
      if (c == '\n') {
        ++line_;
        rows_ += std::exchange(onLine_, 0) > 0;
      }
      onLine_ += isDigit(c) && !inNumber_;
      inNumber_ = isDigit(c) || (inNumber_ && (c == '.' || c == '\0'));  // NUL is half of UTF-16
    }
    constexpr std::size_t roomForHeaders = 1000;
    if (std::max(rows_, onLine_) <= maxPrices + roomForHeaders) return;
    throw BadInput("line " + std::to_string(line_) +
                   ": the input is past the limit of 10,000,000 prices");
  }

 private:
  std::size_t line_ = 1;
  std::size_t rows_ = 0;
  std::size_t onLine_ = 0;
  bool inNumber_ = false;
};

}  // namespace

void fail(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

std::string readInput(const std::string& path) {
  const std::string failure = "cannot read " + (path == "-" ? "standard input" : path);
  const int file = path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY);
  struct stat status{};
  if (file < 0 || fstat(file, &status) != 0) fail(failure);

  RunningCount count;
  char chunk[1 << 16];
  std::string bytes;
  bytes.reserve(std::min<std::size_t>(status.st_size, maxInputBytes + sizeof chunk));
  while (bytes.size() <= maxInputBytes) {
    const ssize_t size = read(file, chunk, sizeof chunk);
    if (size < 0) fail(failure);
    if (size == 0) break;
    bytes.append(chunk, size);
    if (!S_ISREG(status.st_mode)) count.add({chunk, chunk + size});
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

}  // namespace trading::cli
