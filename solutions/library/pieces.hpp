// Words and ready-made numerals that are written with one eight-byte store each.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace trading {

// Up to seven characters, the first in the lowest byte, and their count in the top byte.
enum class Piece : std::uint64_t {};
static_assert(std::endian::native == std::endian::little);

constexpr Piece word(std::string_view text) {
  std::uint64_t bytes = std::uint64_t{text.size()} << 56;
  for (std::size_t i = 0; i < text.size(); ++i) {
    bytes |= static_cast<std::uint64_t>(text[i]) << 8 * i;
  }
  return Piece{bytes};
}

// "0 " to "32767 ": every day and price of the kata, with the space that follows it.
struct Numerals {
  static constexpr std::uint64_t count = 1 << 15;
  Piece of[count]{};

  constexpr Numerals() {
    for (std::uint64_t number = 0; number < count; ++number) {
      std::uint64_t bytes = ' ';
      std::uint64_t length = 1;
      for (std::uint64_t rest = number; rest > 0 || length == 1; rest /= 10, ++length) {
        bytes = bytes << 8 | ('0' + rest % 10);
      }
      of[number] = Piece{bytes | length << 56};
    }
  }
};

// Returns the end of the text. The stray bytes after it are overwritten by the next piece.
inline char* write(char* out, Piece piece) {
  std::memcpy(out, &piece, sizeof piece);
  return out + (static_cast<std::uint64_t>(piece) >> 56);
}

}  // namespace trading
