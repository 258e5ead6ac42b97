#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <span>

namespace trading::checks {

// Memory is guarded a page at a time, so only one end of an array can touch a fence.
enum class Fence : std::uint8_t { before, after };
constexpr Fence bothFences[] = {Fence::before, Fence::after};
constexpr std::size_t fenceBytes = 1 << 20;  // wide, so that a stray index does not jump over it

// An array next to unmapped memory: one byte too far that way is a crash, sanitizer or not.
template <class T>
class Fenced {
 public:
  Fenced(std::size_t count, Fence fence) : usableBytes_((count * sizeof(T) / page_ + 1) * page_) {
    mapping_ = mmap(nullptr, mappedBytes(), PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    char* const usable = static_cast<char*>(mapping_) + fenceBytes;
    mprotect(usable, usableBytes_, PROT_READ | PROT_WRITE);
    char* const start = fence == Fence::before ? usable : usable + usableBytes_ - count * sizeof(T);
    span_ = {reinterpret_cast<T*>(start), count};
  }
  Fenced(const Fenced&) = delete;
  ~Fenced() { munmap(mapping_, mappedBytes()); }
  std::span<T> span() const { return span_; }

 private:
  std::size_t mappedBytes() const { return fenceBytes + usableBytes_ + fenceBytes; }

  std::size_t page_ = sysconf(_SC_PAGESIZE);
  std::size_t usableBytes_;
  void* mapping_;
  std::span<T> span_;
};

}  // namespace trading::checks
