#include "input/stages.hpp"

namespace trading::cli {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unitAt = [&](std::size_t at) -> unsigned {
    if (at + 1 >= bytes.size()) return 0xFFFD;  // half a character: the replacement mark
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return bigEndian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  text.reserve(bytes.size() / 2 * 3);
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    unsigned code = unitAt(at);
    if (code >> 10 == 0x36 && unitAt(at + 2) >> 10 == 0x37) {  // a surrogate pair
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
    }
    const int extraBytes = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    constexpr unsigned leadBits[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leadBits[extraBytes] | code >> 6 * extraBytes);
    for (int i = extraBytes - 1; i >= 0; --i)
      text += static_cast<char>(0x80 | (code >> 6 * i & 63));
  }
  return text;
}

}  // namespace

void decode(std::string& bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = fromUtf16(bytes, bytes[0] == '\xFE');
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);

  std::size_t kept = std::min(bytes.find('\r'), bytes.size());
  for (std::size_t at = kept; at < bytes.size(); ++at) {
    if (bytes[at] == '\r' && bytes[at + 1] == '\n') continue;
    bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
  }
  bytes.resize(kept);

  const bool knownBinary = bytes.starts_with("PK\3\4") || bytes.starts_with("%PDF-");
  const std::size_t at = knownBinary ? 0 : bytes.find('\0');
  if (at != std::string::npos) {
    throw Refusal{std::string_view(bytes).substr(at, 2),
                  "is binary data (a workbook, or UTF-16 without a BOM?); save the prices as CSV"};
  }
}

}  // namespace trading::cli
