  ```python
  # An indented paste, a free function with a snake_case name, and a driver that wants input.
  # Flags: -p 7,1,5,3,6,4
  # Expect: Right on this input.
  def max_profit(prices):
      return sum(max(0, b - a) for a, b in zip(prices, prices[1:]))

  print(max_profit([int(word) for word in input().split()]))
  ```
