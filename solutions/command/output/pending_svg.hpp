#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace trading::cli {

// A new picture for a file, kept beside it until commit(). Without that, the file stays as it was.
// There is one at a time. A failure throws, naming the file.
class PendingSvg {
 public:
  PendingSvg(const std::string& path, std::string_view contents);
  PendingSvg(const PendingSvg&) = delete;
  ~PendingSvg();

  void commit();

 private:
  std::string path_;
  std::filesystem::path target_;
};

}  // namespace trading::cli
