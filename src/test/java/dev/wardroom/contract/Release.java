package dev.wardroom.contract;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.wardroom.web.ApiDescription;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What was frozen of the API at a release, such as 0.1. */
public record Release(String version) {
  private static final Path FIXTURES = Path.of("src/test/resources/compatibility");

  public static List<Release> all() {
    return list(FIXTURES).stream()
        .filter(Files::isDirectory)
        .map(folder -> new Release(folder.getFileName().toString()))
        .toList();
  }

  public Path folder() {
    return FIXTURES.resolve(version);
  }

  public Path descriptionFile(ApiDescription description) {
    return folder().resolve(description.id() + ".yaml");
  }

  public Path conversationFolder() {
    return folder().resolve("conversations");
  }

  public List<Path> conversations() {
    return list(conversationFolder());
  }

  ObjectNode read(ApiDescription description) throws IOException {
    return new YAMLMapper().readValue(descriptionFile(description).toFile(), ObjectNode.class);
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
