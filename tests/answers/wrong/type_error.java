int maxProfit(int[] prices) { return "seven"; }
// An error on the first line quotes only what was written there.
// Exit: 2
// Expect: type_error.java:1: error: incompatible types
// Expect: { return "seven"; }
// Never: import
// Never: class Solution
