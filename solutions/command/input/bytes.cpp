// Bytes to text, and text to the terminal.
#include <iconv.h>

#include <bit>
#include <cerrno>
#include <system_error>

#include "input/text.hpp"

namespace trading::cli {
namespace {

// Takes as much of `bytes` as is valid in that encoding, as UTF-8.
std::string takeValid(std::string_view& bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw std::system_error(errno, std::generic_category(), encoding);
  std::string text;
  char* in = const_cast<char*>(bytes.data());
  std::size_t inLeft = bytes.size();
  for (bool full = true; full;) {
    char chunk[1 << 14];
    char* out = chunk;
    std::size_t outLeft = sizeof chunk;
    full = iconv(converter, &in, &inLeft, &out, &outLeft) == SIZE_MAX && errno == E2BIG;
    text.append(chunk, out);
  }
  iconv_close(converter);
  bytes = {in, inLeft};
  return text;
}

}  // namespace

void decode(std::string& bytes) {
  std::string_view broken;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = takeValid(broken = bytes, "UTF-16");
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);

  std::size_t kept = std::min(bytes.find('\r'), bytes.size());
  for (std::size_t at = kept; at < bytes.size(); ++at) {
    if (bytes[at] == '\r' && bytes[at + 1] == '\n') continue;
    bytes[kept++] = bytes[at] == '\r' ? '\n' : bytes[at];
  }
  bytes.resize(kept);

  const std::string_view text = bytes;
  if (!broken.empty())
    throw ParseError{text.substr(text.rfind('\n') + 1), "is followed by broken UTF-16"};
  const std::size_t at =
      text.starts_with("PK\3\4") || text.starts_with("%PDF-") ? 0 : text.find('\0');
  if (at == std::string::npos) return;
  throw ParseError{text.substr(at, 2),
                   "is binary data (a workbook, or UTF-16 without a BOM?); save the prices as CSV"};
}

std::string printable(std::string_view text) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~'; };
  std::string shown(takeWhile(text, isPlain));
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    std::string_view character = text.substr(0, std::countl_one(lead));
    const bool isControl = character < "\u00A0";
    const std::string valid = isControl ? "" : takeValid(character, "UTF-8");
    constexpr const char* hex = "0123456789ABCDEF";
    const std::string escape{'\\', 'x', hex[lead >> 4], hex[lead & 15]};
    shown += !valid.empty() ? valid : lead == '\t' || lead == '\n' ? " " : escape;
    text.remove_prefix(std::max<std::size_t>(1, valid.size()));
    shown += takeWhile(text, isPlain);
  }
  return shown;
}

}  // namespace trading::cli
