// The names are not ASCII, and the class that is judged is not the first public one in the text.
// Flags: -p 7,1,5,3,6,4
// Expect: new Börse().maxProfit(prices)
package übung.woche1;

/*
public class Entwurf {}
*/
class Hilfe {
    public static class Paar {}
}

public class Börse {
    public int maxProfit(int[] prices) {
        return IntStream.range(1, prices.length).map(i -> Math.max(0, prices[i] - prices[i - 1])).sum();
    }
}
