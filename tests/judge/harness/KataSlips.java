// Tells an exception that the answer meant from a slip, which the runtime raised by accident.
// The type cannot tell: an answer may throw the same IndexOutOfBoundsException that a list does.
package katatry;

import java.util.*;

public final class KataSlips {
  private static final Map<Throwable, Boolean> thrown =
      Collections.synchronizedMap(new WeakHashMap<>());

  private KataSlips() {}

  /** KataCompiler puts a call of this into each of the answer's throw statements. */
  public static <T extends Throwable> T noted(T error) {
    thrown.put(error, true);
    return error;
  }

  /** The user's classes are the only ones outside a package. */
  static boolean isUsers(StackTraceElement frame) {
    return !frame.getClassName().contains(".");
  }

  /** Whether the answer called a method whose job is to throw, such as Objects.checkIndex. */
  private static boolean wasAskedFor(Throwable error) {
    String called = "";
    for (StackTraceElement frame : error.getStackTrace()) {
      if (isUsers(frame)) return called.matches("check.*|require.*|orElseThrow");
      called = frame.getMethodName();
    }
    return false;
  }

  static boolean isSlip(Throwable error) {
    if (thrown.containsKey(error) || error instanceof AssertionError || wasAskedFor(error)) {
      return false;
    }
    // A parallel stream throws a copy, whose cause is the original.
    return error.getCause() == null || isSlip(error.getCause());
  }
}
