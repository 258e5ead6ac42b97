#include "output/pending_svg.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "files.hpp"
#include "input/values.hpp"

namespace trading::cli {
namespace {

std::string temporary;  // here, so that an interrupt can remove it

void removeAndDie(int signal) {
  unlink(temporary.c_str());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

int openTemporary(const std::filesystem::path& folder) {
  temporary = folder / ".trading-report-XXXXXX";
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal, removeAndDie) == SIG_IGN)
      std::signal(signal, SIG_IGN);  // as under nohup
  }
  // These two become failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return mkstemp(temporary.data());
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

// Opening or replacing one of our own streams would lose what it already holds.
int openInPlace(const std::string& path, const struct stat& file) {
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat own{};
    if (fstat(stream, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino)
      return dup(stream);
  }
  if (S_ISREG(file.st_mode)) return -1;
  const int device = open(path.c_str(), O_WRONLY);
  if (device < 0) fail("cannot write " + path);
  return device;
}

bool isSvg(const std::filesystem::path& file) {
  if (normalizeHeader(file.extension().string()) == "svg") return true;
  std::string start(4096, '\0');
  std::ifstream(file).read(start.data(), std::ssize(start));
  // The first element, past any declaration and comments.
  std::size_t at = start.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
  while (at < start.size() - 1 && start[at] == '<' &&
         (start[at + 1] == '?' || start[at + 1] == '!'))
    at = start.find('<', at + 1);
  return at < start.size() && start.compare(at, 4, "<svg") == 0;
}

}  // namespace

PendingSvg::PendingSvg(const std::string& path, std::string_view contents) : path_(path) {
  struct stat status{};
  const bool exists = stat(path.c_str(), &status) == 0;
  if (const int stream = exists ? openInPlace(path, status) : -1; stream >= 0) {
    if (!writeAndClose(stream, contents)) fail("cannot write " + path);
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail("cannot write " + path);
  const auto target =
      exists ? std::filesystem::canonical(path) : std::filesystem::path(path);  // through links
  if (exists && status.st_size > 0 && !isSvg(target)) {
    throw std::runtime_error("--svg would replace " + path +
                             ", which is not an SVG; name the picture right after --svg");
  }

  if (!writeAndClose(openTemporary(target.parent_path()), contents) ||
      chmod(temporary.c_str(), exists ? status.st_mode & 0777 : modeOfNewFiles()) != 0) {
    const int cause = errno;
    unlink(temporary.c_str());
    errno = cause;
    fail("cannot write " + path);
  }
  target_ = target;
}

PendingSvg::~PendingSvg() {
  if (!target_.empty()) unlink(temporary.c_str());
}

void PendingSvg::commit() {
  if (!target_.empty() && rename(temporary.c_str(), target_.c_str()) != 0)
    fail("cannot write " + path_);
  target_.clear();
}

}  // namespace trading::cli
