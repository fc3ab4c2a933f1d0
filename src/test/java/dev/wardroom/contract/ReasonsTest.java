package dev.wardroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Reads every refusal in the source, so that those which no other test causes are checked too.
 * {@link Conformance} checks the parameters' types in the tests' traffic.
 */
class ReasonsTest {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)");
  private static final Set<String> REFUSING =
      Set.of("Problem", "Refusal", "Refusal.of", "Outcome.refused");

  /** One place that makes a refusal. {@code reason} is {@code code/reason}. */
  private record Site(String reason, List<String> placeholders, int values) {}

  private static final List<Site> sites = new ArrayList<>();
  private static final Set<String> filesWithComputedReasons = new TreeSet<>();

  @BeforeAll
  static void readTheSource() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (Stream<Path> paths = Files.walk(Path.of("src/main/java"));
        StandardJavaFileManager files =
            compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(paths.filter(Files::isRegularFile).toList());
      JavacTask task =
          (JavacTask) compiler.getTask(null, files, null, List.of("-proc:none"), null, sources);
      for (CompilationUnitTree unit : task.parse()) {
        new CallScanner()
            .scan(unit, Path.of(unit.getSourceFile().getName()).getFileName().toString());
      }
    }
  }

  @Test
  void theDescriptionHasExactlyTheReasonsAndParametersOfTheCode() {
    List<String> described =
        Reasons.TODAY.entrySet().stream()
            .map(entry -> entry.getKey() + Reasons.namesIn(entry.getValue()))
            .toList();
    List<String> inCode =
        sites.stream().map(site -> site.reason() + new TreeSet<>(site.placeholders())).toList();

    assertThat(described).hasSameElementsAs(inCode);
  }

  @Test
  void everyReasonIsInKebabCase() {
    assertThat(sites).allMatch(site -> site.reason().matches("[a-z-]+/[a-z0-9]+(-[a-z0-9]+)*"));
  }

  @Test
  void everyTemplateGetsOneValueForEachPlaceholder() {
    assertThat(sites).allMatch(site -> site.values() == site.placeholders().size());
  }

  @Test
  void onlyTheFactoriesAndTheRateLimitsComputeAReason() {
    assertThat(filesWithComputedReasons)
        .containsExactly("Outcome.java", "Problem.java", "RateLimits.java", "Refusal.java");
  }

  private static void read(String callee, List<? extends ExpressionTree> arguments, String file) {
    if (callee.equals("Rate")) {
      sites.add(new Site("rate-limited/" + textOf(arguments.get(0)), List.of("waitMs"), 1));
    } else if (REFUSING.contains(callee)) {
      if (arguments.size() < 3
          || textOf(arguments.get(1)).isEmpty()
          || textOf(arguments.get(2)).isEmpty()) {
        filesWithComputedReasons.add(file);
        return;
      }
      String constant = arguments.get(0).toString().replaceFirst(".*\\.", "");
      sites.add(
          new Site(
              constant.toLowerCase(Locale.ROOT).replace('_', '-') + "/" + textOf(arguments.get(1)),
              PLACEHOLDER
                  .matcher(textOf(arguments.get(2)))
                  .results()
                  .map(name -> name.group(1))
                  .toList(),
              arguments.size() - 3));
    }
  }

  /** Empty unless it is a string literal. The parser has joined those with a plus between them. */
  private static String textOf(ExpressionTree argument) {
    return argument instanceof LiteralTree literal && literal.getValue() instanceof String text
        ? text
        : "";
  }

  private static final class CallScanner extends TreeScanner<Void, String> {
    @Override
    public Void visitNewClass(NewClassTree call, String file) {
      read(call.getIdentifier().toString(), call.getArguments(), file);
      return super.visitNewClass(call, file);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, String file) {
      read(call.getMethodSelect().toString(), call.getArguments(), file);
      return super.visitMethodInvocation(call, file);
    }
  }
}
