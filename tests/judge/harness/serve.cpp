// The worker for an answer in C++. It is compiled apart from the answer, which it knows only as
// contenders.
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <ctime>
#include <exception>
#include <new>
#include <string>

#include "bench/compare/contender.hpp"
#include "protocol.hpp"

namespace kata_try {
namespace {

using trading::bench::Contender;

int channel = -1;

bool receive(void* data, std::size_t size) {
  return size == 0 || recv(channel, data, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

void reply(Kind kind, const char* text, std::clock_t ticks = 0) {
  std::fflush(nullptr);
  const Reply header{kind, static_cast<std::int32_t>(std::strlen(text)),
                     static_cast<std::int64_t>(ticks * (1'000'000'000 / CLOCKS_PER_SEC))};
  send(channel, &header, sizeof header, 0);
  send(channel, text, header.size, 0);
}

// Before the answer's own globals are set up, since they may read, print or crash.
[[gnu::constructor(101)]] void openChannel() {
  channel = dup(STDIN_FILENO);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  reply(Kind::result, "");
}

const Contender* find(Function function) {
  const char* const job = function == Function::total ? "total" : "lines";
  for (const Contender* next = trading::bench::tradingContenders(); next->job != nullptr; ++next) {
    if (std::strcmp(next->job, job) == 0) return next;
  }
  return nullptr;
}

void call(const Contender& answer, const trading::bench::Work& work) try {
  answer.prepare(answer, work);
  const std::clock_t start = std::clock();
  const char* const text = answer.run(answer.self, work, true);
  reply(Kind::result, text, std::clock() - start);
} catch (const std::bad_alloc&) {
  reply(Kind::outOfMemory, "");
} catch (const std::exception& error) {
  std::string line = error.what();
  reply(Kind::exception, line.substr(0, line.find('\n')).c_str());
} catch (...) {
  reply(Kind::exception, "something that is not a std::exception");
}

}  // namespace
}  // namespace kata_try

int main() {
  using namespace kata_try;
  std::string found;
  for (const Function function : {Function::total, Function::report}) {
    if (find(function) != nullptr) found.append(nameOf(function)).push_back('\n');
  }
  reply(Kind::result, found.c_str());
  for (Request request{}; receive(&request, sizeof request);) {
    auto* const prices = new std::int32_t[request.days];
    receive(prices, request.days * sizeof *prices);
    call(*find(request.function), {prices, static_cast<std::size_t>(request.days)});
    delete[] prices;
  }
}
