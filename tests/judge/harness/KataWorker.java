// The worker for an answer in Java: KataWorker JAR NAME STACK_MIB. protocol.hpp says what it speaks.
package katatry;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.*;
import java.util.zip.*;

public final class KataWorker {
  private static final int RESULT = 0, EXCEPTION = 1, OUT_OF_MEMORY = 2, UNUSABLE = 3, SLIP = 4;
  private static final int WRONG_TYPE = 6;
  /** The name under which the answer is compiled. */
  static final String SOURCE = "KataTryAnswer";
  private static final String[] KEYS = {"total", "report"};
  /** The judge writes this class from the options --total and --report. */
  private static final String GIVEN = "KataTryGiven";
  private static final String[][] SPELLINGS = {
    {"maxProfit", "max_profit"}, {"portfolioTradingReport", "portfolio_trading_report"}
  };
  private static final String[] RESULT_TYPES = {"int or long", "List<String> or String[]"};

  private static final DataInputStream requests =
      new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
  private static final OutputStream replies = new FileOutputStream(FileDescriptor.in);
  private static final ThreadMXBean clock = ManagementFactory.getThreadMXBean();

  /** The file cannot be judged at all. */
  @SuppressWarnings("serial")
  private static final class Unusable extends Exception {
    Unusable(String reason) {
      super(reason);
    }
  }

  private static void reply(int kind, String text, long nanoseconds) throws IOException {
    System.out.flush();
    byte[] data = text.getBytes(StandardCharsets.UTF_8);
    ByteBuffer all = ByteBuffer.allocate(16 + data.length).order(ByteOrder.LITTLE_ENDIAN);
    replies.write(all.putInt(kind).putInt(data.length).putLong(nanoseconds).put(data).array());
  }

  private static int[] receive(int count) throws IOException {
    byte[] bytes = new byte[4 * count];
    requests.readFully(bytes);
    int[] numbers = new int[count];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(numbers);
    return numbers;
  }

  /** Every method in the user's classes, those of GIVEN first and then those of Solution. */
  private static List<Method> ownMethods(String jar) throws IOException, ClassNotFoundException {
    List<String> names = new ZipFile(jar).stream()
        .map(entry -> entry.getName().replaceAll("\\.class$", ""))
        .sorted(Comparator.comparing((String name) -> !name.equals(GIVEN))
            .thenComparing(name -> !name.endsWith("Solution"))
            .thenComparing(name -> name))
        .collect(Collectors.toList());
    List<Method> methods = new ArrayList<>();
    for (String name : names) {
      Class<?> owner = Class.forName(name, false, KataWorker.class.getClassLoader());
      Arrays.stream(owner.getDeclaredMethods())
          .sorted(Comparator.comparing((Method method) -> Modifier.isPrivate(method.getModifiers()))
              .thenComparing(Method::toString))
          .forEach(methods::add);
    }
    methods.removeIf(method -> method.isSynthetic() || Modifier.isAbstract(method.getModifiers()));
    return methods;
  }

  /** The prices as the method takes them, or null if it takes something else. */
  private static Object argumentFor(Method method, int[] prices) {
    if (method.getParameterCount() != 1) return null;
    if (method.getParameterTypes()[0] == int[].class) return prices;
    if (method.getParameterTypes()[0] == long[].class) {
      return IntStream.of(prices).asLongStream().toArray();
    }
    String type = method.getGenericParameterTypes()[0].getTypeName();
    if (!type.matches("java\\.util\\.(Array)?List<java\\.lang\\.Integer>")) return null;
    return IntStream.of(prices).boxed().collect(Collectors.toCollection(ArrayList::new));
  }

  /** Why the method cannot serve as that function, or null. */
  private static String obstacle(Method method, int function) {
    if (argumentFor(method, new int[0]) == null) return "it must take int[] or List<Integer> alone";
    String type = method.getGenericReturnType().getTypeName().replaceAll("java\\.\\w+\\.", "");
    if (!type.matches(function == 0 ? "int|long|Integer|Long" : "\\w*List<String>|String\\[]")) {
      return "it returns " + type + ", not " + RESULT_TYPES[function];
    }
    boolean canBeMade = Arrays.stream(method.getDeclaringClass().getDeclaredConstructors())
        .anyMatch(KataWorker::needsNoArguments);
    return canBeMade || Modifier.isStatic(method.getModifiers())
        ? null : "its class has no constructor without arguments";
  }

  /** An inner class's constructor also takes the object around it. */
  private static boolean needsNoArguments(Constructor<?> constructor) {
    Class<?> owner = constructor.getDeclaringClass();
    boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    return constructor.getParameterCount() == (isInner ? 1 : 0);
  }

  private static Object make(Class<?> owner) throws ReflectiveOperationException {
    Constructor<?> constructor = Arrays.stream(owner.getDeclaredConstructors())
        .filter(KataWorker::needsNoArguments).findFirst().orElseThrow(InstantiationException::new);
    constructor.setAccessible(true);
    return constructor.getParameterCount() == 0
        ? constructor.newInstance() : constructor.newInstance(make(owner.getEnclosingClass()));
  }

  private static Method find(List<Method> methods, int function, String file) throws Unusable {
    String firstObstacle = null;
    for (Method method : methods) {
      if (!Arrays.asList(SPELLINGS[function]).contains(method.getName())) continue;
      String obstacle = obstacle(method, function);
      method.setAccessible(true);
      if (obstacle == null) return method;
      if (firstObstacle == null) firstObstacle = method.getName() + " cannot be called: " + obstacle;
    }
    if (firstObstacle == null) return null;
    throw new Unusable(file + ": " + firstObstacle + "\nSay what to call with --" + KEYS[function]
        + " 'EXPRESSION'.");
  }

  /** "new Solution().maxProfit", or "Solution.maxProfit" if it is static. */
  private static String written(Method method) {
    String owner = method.getDeclaringClass().getName().replace('$', '.');
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return (isStatic ? owner : "new " + owner + "()") + "." + method.getName();
  }

  /** The lines of the second reply for one function. `called` may be null. */
  private static String findings(List<Method> methods, int function, Method called) {
    StringBuilder lines = new StringBuilder();
    String name = SPELLINGS[function][0].toLowerCase(Locale.ROOT);
    for (Method method : methods) {
      boolean isNamedAlike = method.getName().toLowerCase(Locale.ROOT).replace("_", "").contains(name);
      if (!isNamedAlike || argumentFor(method, new int[0]) == null) continue;
      lines.append(method.equals(called) ? "" : "other-")
          .append(KEYS[function]).append(' ').append(written(method)).append('\n');
    }
    return lines.toString();
  }

  /** For GIVEN, so that --report may give a list or an array. */
  public static List<String> lines(List<String> report) {
    return report;
  }

  public static List<String> lines(String[] report) {
    return report == null ? null : Arrays.asList(report);
  }

  private static void replyWithTotal(Object total, long nanoseconds) throws IOException {
    if (total == null) {
      reply(WRONG_TYPE, "null\na whole number", 0);
    } else {
      reply(RESULT, total + "\n", nanoseconds);
    }
  }

  private static void replyWithReport(Object report, long nanoseconds) throws IOException {
    List<?> lines = report instanceof String[] ? lines((String[]) report) : (List<?>) report;
    if (lines == null || lines.stream().anyMatch(Objects::isNull)) {
      String returned = lines == null ? "null" : "a report with null among its lines";
      reply(WRONG_TYPE, returned + "\na list or an array with a String for each line", 0);
    } else {
      Stream<String> texts = lines.stream().map(line -> line.toString().replace("\n", "\\n") + "\n");
      reply(RESULT, texts.collect(Collectors.joining()), nanoseconds);
    }
  }

  private static int kindOf(Throwable error) {
    if (!KataSlips.isSlip(error)) return EXCEPTION;
    return error instanceof OutOfMemoryError ? OUT_OF_MEMORY : SLIP;
  }

  private static void call(Method method, int function, int[] prices) throws IOException {
    try {
      Object argument = argumentFor(method, prices);
      Object owner =
          Modifier.isStatic(method.getModifiers()) ? null : make(method.getDeclaringClass());
      long start = clock.getCurrentThreadCpuTime();
      Object result = method.invoke(owner, argument);
      long nanoseconds = clock.getCurrentThreadCpuTime() - start;
      if (function == 0) {
        replyWithTotal(result, nanoseconds);
      } else {
        replyWithReport(result, nanoseconds);
      }
    } catch (ReflectiveOperationException | LinkageError wrapper) {
      Throwable error = wrapper.getCause() == null ? wrapper : wrapper.getCause();
      String line = Arrays.stream(error.getStackTrace())
          .filter(frame -> KataSlips.isUsers(frame) && !frame.getClassName().equals(GIVEN))
          .map(frame -> "" + frame.getLineNumber()).findFirst().orElse("");
      reply(kindOf(error), error.toString().split("\n")[0] + "\n" + line, 0);
    }
  }

  private static void serve(String jar, String file) throws IOException, ClassNotFoundException {
    reply(RESULT, "", 0);
    try {
      List<Method> methods = ownMethods(jar);
      Method[] found = {find(methods, 0, file), find(methods, 1, file)};
      reply(RESULT, findings(methods, 0, found[0]) + findings(methods, 1, found[1]), 0);
      while (true) {
        int[] request = receive(2);
        call(found[request[0]], request[0], receive(request[1]));
      }
    } catch (Unusable error) {
      reply(UNUSABLE, error.getMessage(), 0);
    }
  }

  public static void main(String[] arguments) {
    System.setIn(new ByteArrayInputStream(new byte[0]));
    Runnable work = () -> {
      try {
        serve(arguments[0], arguments[1]);
      } catch (IOException | ClassNotFoundException error) {
        throw new IllegalStateException(error);
      }
    };
    long stackBytes = Long.parseLong(arguments[2]) << 20;  // room for deep recursion
    new Thread(null, work, "answer", stackBytes).start();
  }
}
