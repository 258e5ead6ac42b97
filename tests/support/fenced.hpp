#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <span>

namespace trading::checks {

// An array that ends where unmapped memory starts: one byte too far is a crash, sanitizer or not.
template <class T>
class Fenced {
 public:
  explicit Fenced(std::size_t count)
      : count_(count), bytes_((count * sizeof(T) / page_ + 1) * page_) {
    start_ =
        static_cast<char*>(mmap(nullptr, bytes_ + page_, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0));
    mprotect(start_, bytes_, PROT_READ | PROT_WRITE);
  }
  Fenced(const Fenced&) = delete;
  ~Fenced() { munmap(start_, bytes_ + page_); }
  std::span<T> span() const { return {reinterpret_cast<T*>(start_ + bytes_) - count_, count_}; }

 private:
  std::size_t page_ = sysconf(_SC_PAGESIZE);
  std::size_t count_;
  std::size_t bytes_;
  char* start_;
};

}  // namespace trading::checks
