import org.junit.jupiter.api.Test;
// The import is on the first line, where the judge puts its own. The annotation's error follows from it.
// Exit: 2
// Expect: missing_library.java:1: error: package org.junit.jupiter.api does not exist
// Expect: Correct each such import, or remove it
// Never: import java.
// Never: cannot find symbol
class Solution {
  int maxProfit(int[] prices) { return 0; }

  @Test void isZeroOnNoDays() { assert maxProfit(new int[0]) == 0; }
}
