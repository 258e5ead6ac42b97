// LeetCode provides JavaFX's Pair, which most JDKs lack. An answer's own Pair hides this one.
package javafx.util;

import java.util.*;

@SuppressWarnings("serial")
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }

  // An entry's own hash is the same for most pairs of neighbouring days.
  @Override
  public int hashCode() {
    return Objects.hash(getKey(), getValue());
  }
}
