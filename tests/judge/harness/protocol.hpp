// What the judge and the process that runs the user's code say to each other.
#pragma once

#include <sys/socket.h>

#include <cstddef>
#include <cstdint>

namespace kata_try {

constexpr int channelInWorker = 3;
constexpr int exitOutOfTime = 90;
constexpr int exitOutOfMemory = 91;

enum class Function : std::uint8_t { total, report };

// The worker speaks first.
struct Hello {
  bool hasTotal;
  bool hasReport;
};

struct Request {  // then the prices
  Function function;
  int cpuMilliseconds;
  std::size_t days;
};

struct Reply {  // then the result as text, a line for each string
  std::int64_t nanoseconds;
  std::size_t size;
};

inline bool sendAll(int channel, const void* data, std::size_t size) {
  return size == 0 || send(channel, data, size, MSG_NOSIGNAL) == static_cast<ssize_t>(size);
}

inline bool receiveAll(int channel, void* data, std::size_t size) {
  return size == 0 || recv(channel, data, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

}  // namespace kata_try
