// KataCompiler ANSWER GIVEN JAR: compiles the answer, and the class in the file GIVEN, into a jar.
// The errors that it prints quote the answer as it was written.
package katatry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.function.Predicate;
import java.util.zip.*;
import javax.tools.*;

public final class KataCompiler {
  /** What an online judge imports without being asked. */
  private static final String IMPORTS = "import java.io.*; import java.math.*; import java.util.*; "
      + "import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
  /** Naming it has javac compile ours from the source path, unless this JDK comes with JavaFX. */
  private static final Class<?> PAIR = javafx.util.Pair.class;
  private static final List<String> NOT_FOUND =
      Arrays.asList("compiler.err.doesnt.exist", "compiler.err.cant.resolve.location");
  private static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

  private static JavacTask task(String code, JavaFileManager files,
      DiagnosticListener<JavaFileObject> listener) {
    URI name = URI.create(KataWorker.SOURCE + ".java");
    JavaFileObject source = new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
      @Override public CharSequence getCharContent(boolean lenient) { return code; }
      // A public class may have any name. But this is not package-info or module-info.
      @Override public boolean isNameCompatible(String wanted, Kind kind) {
        return !wanted.endsWith("-info");
      }
    };
    return (JavacTask) javac.getTask(null, files, listener, null, null, Arrays.asList(source));
  }

  /** In a jar, a class's name need not be one that the locale can spell as a file's. */
  private static JavaFileManager writingTo(ZipOutputStream jar) {
    JavaFileManager usual = javac.getStandardFileManager(null, null, null);
    return new ForwardingJavaFileManager<JavaFileManager>(usual) {
      @Override
      public JavaFileObject getJavaFileForOutput(Location place, String name,
          JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("entry.class"), kind) {
          @Override public OutputStream openOutputStream() throws IOException {
            jar.putNextEntry(new ZipEntry(name + ".class"));
            return new FilterOutputStream(jar) { @Override public void close() {} };
          }
        };
      }
    };
  }

  /** The answer in two parts: its imports without its package, and then its classes. */
  private static String[] split(String code) throws IOException {
    JavacTask parser = task(code, null, ignored -> {});
    CompilationUnitTree unit = parser.parse().iterator().next();
    SourcePositions positions = Trees.instance(parser).getSourcePositions();
    int start = 0;
    if (unit.getPackageName() != null) {
      int nameEnd = (int) positions.getEndPosition(unit, unit.getPackageName());
      if (code.substring(nameEnd).trim().startsWith(";")) start = code.indexOf(';', nameEnd) + 1;
    }
    int end = start;
    for (Tree line : unit.getImports()) end = Math.max(end, (int) positions.getEndPosition(unit, line));
    String emptyLines = code.substring(0, start).replaceAll("[^\n]", "");
    String inAClass = "class Solution { " + code.substring(end) + "}";
    return new String[] {emptyLines + code.substring(start, end),
        needsTheClass(inAClass) ? inAClass : code.substring(end)};
  }

  /** Bare methods need it, wherever they stand. Only within a class can every JDK parse them. */
  private static boolean needsTheClass(String inAClass) throws IOException {
    CompilationUnitTree unit = task(inAClass, null, ignored -> {}).parse().iterator().next();
    boolean hasMethod = false;
    boolean hasClass = false;
    for (Tree member : ((ClassTree) unit.getTypeDecls().get(0)).getMembers()) {
      hasMethod |= member instanceof MethodTree;
      if (!(member instanceof ClassTree)) continue;
      if (((ClassTree) member).getSimpleName().contentEquals("Solution")) return false;
      hasClass = true;
    }
    return hasMethod || !hasClass;
  }

  /** Has each throw statement tell KataSlips what it throws. Every line keeps its number. */
  private static String withThrowsNoted(String code) throws IOException {
    JavacTask parser = task(code, null, null);
    CompilationUnitTree unit = parser.parse().iterator().next();
    SourcePositions positions = Trees.instance(parser).getSourcePositions();
    Map<Long, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    new TreeScanner<Void, Void>() {
      private void surround(Tree tree, String before, String after) {
        insertions.merge(positions.getStartPosition(unit, tree), before, String::concat);
        insertions.merge(positions.getEndPosition(unit, tree), after, String::concat);
      }

      @Override public Void visitThrow(ThrowTree statement, Void nothing) {
        ExpressionTree error = statement.getExpression();
        if (error instanceof IdentifierTree) {
          // javac knows which checked exceptions a caught variable may hold only if it stands alone.
          surround(statement, "{ katatry.KataSlips.noted(" + error + "); ", " }");
        } else {
          surround(error, " katatry.KataSlips.noted(", ")");
        }
        return super.visitThrow(statement, nothing);
      }
    }.scan(unit, null);
    StringBuilder result = new StringBuilder(code);
    insertions.forEach((position, text) -> result.insert(position.intValue(), text));
    return result.toString();
  }

  private static boolean compile(String code, String jarName,
      DiagnosticListener<JavaFileObject> listener) throws IOException {
    try (ZipOutputStream jar = new ZipOutputStream(new FileOutputStream(jarName))) {
      return task(code, writingTo(jar), listener).call();
    }
  }

  public static void main(String[] arguments) throws IOException {
    String code = new String(Files.readAllBytes(Paths.get(arguments[0])), UTF_8);
    String given = new String(Files.readAllBytes(Paths.get(arguments[1])), UTF_8);
    String[] parts = split(code);
    String imports = IMPORTS + parts[0];  // on the first line, to keep the line numbers
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    // It is compiled as written first, so that no error speaks of what was added.
    String program = imports + parts[1] + given;
    if (compile(program, arguments[2], found)) {
      String noted = withThrowsNoted(program);
      if (noted.equals(program) || compile(noted, arguments[2], found)) return;
    }

    List<Diagnostic<?>> errors = new ArrayList<>(found.getDiagnostics());
    errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
    Predicate<Diagnostic<?>> isMissingImport =
        error -> error.getPosition() < imports.length() && NOT_FOUND.contains(error.getCode());
    boolean lacksImport = errors.stream().anyMatch(isMissingImport);
    if (lacksImport) errors.removeIf(isMissingImport.negate());  // the others may follow from it
    String[] lines = (code + given).split("\n", -1);
    PrintStream out = new PrintStream(System.out, true, "UTF-8");
    for (Diagnostic<?> error : errors) {
      int line = (int) Math.max(1, error.getLineNumber());
      out.printf("%s:%d: error: %s%n%s%n", arguments[0], line, error.getMessage(null), lines[line - 1]);
    }
    if (lacksImport) {
      out.println("The judge has no library but the JDK's. Correct each such import, or remove it "
          + "and the code that needs it.");
    }
    System.exit(1);
  }
}
