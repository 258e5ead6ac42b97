// Reading and writing. Each failure throws std::system_error, naming the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "input/input.hpp"

namespace trading::cli {

// "-" is standard input. Stops soon after a limit is passed, so an endless pipe is safe.
std::string readFile(const std::string& path, const InputOptions& options);

void print(std::string_view text);
void finishPrinting();

// New contents for a file, kept beside it until commit(). Without that, the file stays as it was.
class PendingFile {
 public:
  PendingFile(const std::string& path, std::string_view contents);
  PendingFile(const PendingFile&) = delete;
  ~PendingFile();

  void commit();

 private:
  std::string path_;
  std::filesystem::path target_;
  std::string temporary_;
};

}  // namespace trading::cli
