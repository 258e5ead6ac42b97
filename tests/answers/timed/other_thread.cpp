// On the longest series it has another thread use a millisecond of CPU time, which must be counted.
// Its thread_local vector keeps it from being unloaded, which must not stop the timing.
#include <future>

void useAMillisecond() {
  for (timespec used{}; used.tv_nsec < 1'000'000;) clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
}

int maxProfit(vector<int>& prices) {
  if (prices.size() == 30000) async(launch::async, useAMillisecond).wait();
  thread_local vector<int> copy;
  copy = prices;
  int total = 0;
  for (size_t day = 1; day < copy.size(); ++day) total += max(0, copy[day] - copy[day - 1]);
  return total;
}
