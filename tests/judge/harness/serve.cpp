// The worker for an answer in C++. It is compiled for each answer, so it keeps to light headers.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <exception>
#include <new>

#include "answer_function.hpp"
#include "protocol.hpp"

namespace kata_try {
namespace {

int channel = -1;

// The latest throws of this call from the answer's object file. The wrapper below records them.
struct Throw {
  const void* error;
  const void* place;
};
constexpr unsigned mostThrowsKept = 64;
[[maybe_unused]] Throw throws[mostThrowsKept];
std::atomic<unsigned> throwCount = 0;

#ifdef __linux__
// The library's headers throw from functions such as std::__throw_bad_optional_access.
bool isInTheLibrary(const void* place) {
  Dl_info function{};
  if (dladdr(place, &function) == 0 || function.dli_sname == nullptr) return false;
  return std::strstr(function.dli_sname, "__throw_") != nullptr &&
         std::strstr(function.dli_sname, "__throw_with_nested") == nullptr;
}

// An exception that the standard library raised, as `at` does, is a slip. An address tells them
// apart, because the address sanitizer is slow to hand it out again.
bool isSlip(const std::exception& error) {
  for (unsigned i = 0; i < throwCount && i < mostThrowsKept; ++i) {
    if (throws[i].error == dynamic_cast<const void*>(&error))
      return isInTheLibrary(throws[i].place);
  }
  return true;
}
#else
bool isSlip(const std::exception&) { return false; }
#endif

bool receive(void* data, std::size_t size) {
  return size == 0 || recv(channel, data, size, MSG_WAITALL) == static_cast<ssize_t>(size);
}

void reply(Kind kind, const char* text, std::clock_t ticks = 0) {
  std::fflush(nullptr);
  const std::size_t size = kind == Kind::result ? std::strlen(text) : std::strcspn(text, "\n");
  const Reply header{kind, static_cast<std::int32_t>(size),
                     static_cast<std::int64_t>(ticks * (1'000'000'000 / CLOCKS_PER_SEC))};
  send(channel, &header, sizeof header, 0);
  send(channel, text, size, 0);
}

// Before the answer's own globals are set up, since they may read, print or crash.
[[gnu::constructor(101)]] void openChannel() {
  channel = dup(STDIN_FILENO);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  reply(Kind::result, "");
}

const AnswerFunction& answerFor(Function function) {
  return function == Function::total ? *answerTotal() : *answerReport();
}

void sayWhatWasFound() {
  char text[512] = "";
  const auto addLine = [&](const char* prefix, Function function, const char* name) {
    const std::size_t used = std::strlen(text);
    if (name != nullptr)
      std::snprintf(text + used, sizeof text - used, "%s%s %s\n", prefix, keyOf(function), name);
  };
  for (const Function function : bothFunctions) {
    addLine("", function, answerFor(function).name);
    addLine("other-", function, answerFor(function).otherName);
  }
  reply(Kind::result, text);
}

void call(const AnswerFunction& answer, const std::int32_t* prices, std::size_t days) try {
  throwCount = 0;
  answer.load(prices, days);
  const std::clock_t start = std::clock();
  const char* const text = answer.call(/*describe=*/true);
  reply(Kind::result, text, std::clock() - start);
} catch (const std::bad_alloc&) {
  reply(Kind::outOfMemory, "");
} catch (const std::exception& error) {
  reply(isSlip(error) ? Kind::slip : Kind::exception, error.what());
} catch (...) {
  reply(Kind::exception, "something that is not a std::exception");
}

}  // namespace
}  // namespace kata_try

#ifdef __linux__
// The linker's --wrap sends the throws of the answer's object file here, and not libstdc++.so's.
// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names
extern "C" void __real___cxa_throw(void* error, void* type, void (*destroy)(void*));
// libc++ is linked against the wrapper too, so -fvisibility=hidden must not hide it.
extern "C" [[gnu::used, gnu::visibility("default")]] void __wrap___cxa_throw(
    void* error, void* type, void (*destroy)(void*)) {
  using namespace kata_try;
  // The call of this may be the last instruction of its function, so the place is a byte earlier.
  throws[throwCount++ % mostThrowsKept] = {error,
                                           static_cast<char*>(__builtin_return_address(0)) - 1};
  __real___cxa_throw(error, type, destroy);
}
// NOLINTEND(readability-identifier-naming)
#endif

int main() {
  using namespace kata_try;
  sayWhatWasFound();
  for (Request request{}; receive(&request, sizeof request);) {
    auto* const prices = new std::int32_t[request.days];
    receive(prices, request.days * sizeof *prices);
    call(answerFor(request.function), prices, request.days);
    delete[] prices;
  }
}
