package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a program as a host would, with no variables but those given. Immutable. */
public record Shell(Path folder, List<String> program, Map<String, String> variables) {

  /** A running or finished command, whose output goes to files. */
  public record Job(Process process, Path outFile, Path errFile) {
    public String out() {
      return read(outFile);
    }

    public String err() {
      return read(errFile);
    }

    public Job ended() {
      await().atMost(ServerProcess.PATIENCE).until(() -> !process.isAlive());
      return this;
    }

    public Job exited(int code) {
      assertThat(ended().process.exitValue()).as(() -> out() + err()).isEqualTo(code);
      return this;
    }

    /** Checks that it went well and had nothing to complain of, and returns its output. */
    public String ok() {
      assertThat(exited(0).err()).isEmpty();
      return out().strip();
    }

    /** Checks that it failed with one line, and returns that. */
    public String refusal() {
      assertThat(exited(1).out()).isEmpty();
      assertThat(err()).hasLineCount(1);
      return err().strip();
    }

    private static String read(Path file) {
      try {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** The packaged jar. */
  public static Shell wardroom(Path folder) {
    String jar = Path.of("target/quarkus-app/quarkus-run.jar").toAbsolutePath().toString();
    return new Shell(
        folder,
        Stream.of(List.of(ServerProcess.JAVA), QuickStart.options(), List.of("-jar", jar))
            .flatMap(List::stream)
            .toList(),
        Map.of("PATH", System.getenv("PATH")));
  }

  public Shell with(String variable, Object value) {
    return with(Map.of(variable, value.toString()));
  }

  public Shell with(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(variables);
    all.putAll(more);
    return new Shell(folder, program, all);
  }

  public Job run(String... arguments) {
    return feed(Path.of("/dev/null"), arguments);
  }

  /** Runs it with this file as its standard input. */
  public Job feed(Path input, String... arguments) {
    List<String> command = new ArrayList<>(program);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(variables);
    try {
      Path out = Files.createTempFile(folder, "job", ".out");
      Path err = Files.createTempFile(folder, "job", ".err");
      builder
          .redirectInput(input.toFile())
          .redirectOutput(out.toFile())
          .redirectError(err.toFile());
      return new Job(builder.start(), out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
