int maxProfit(int[] prices) { return answer.size(); }
// An error on the first line quotes only what was written there.
// Exit: 2
// Expect: undeclared.java:1: error: cannot find symbol
// Expect: { return answer.size(); }
// Never: import
// Never: class Solution {
