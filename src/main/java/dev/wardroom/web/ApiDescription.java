package dev.wardroom.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.wardroom.rules.Named;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The OpenAPI and AsyncAPI documents, which are written by hand in {@code api/}. */
public enum ApiDescription implements Named {
  OPENAPI,
  ASYNCAPI;

  private static final String SHARED_FILE = "schemas.yaml";
  private static final String REF = "$ref";

  /** Reads it as one document, with the shared schemas that it uses copied in. */
  public ObjectNode read() {
    ObjectNode document = readFile(id() + ".yaml");
    ObjectNode shared = readFile(SHARED_FILE);
    copySharedSchemas(
        document, SHARED_FILE + "#/", shared, document.withObject("/components/schemas"));
    return document;
  }

  /** Every string is quoted, as YAML's versions disagree on which bare words are strings. */
  public String yaml() throws IOException {
    return YAMLMapper.builder()
        .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
        .enable(YAMLGenerator.Feature.LITERAL_BLOCK_STYLE)
        .build()
        .writeValueAsString(read());
  }

  /**
   * For each {@code $ref} below the node that starts with the prefix, copies the shared schema into
   * {@code schemas} and points the reference at the copy.
   */
  private static void copySharedSchemas(
      JsonNode node, String prefix, JsonNode shared, ObjectNode schemas) {
    for (JsonNode reference : node.findParents(REF)) {
      String target = reference.get(REF).asText();
      if (target.startsWith(prefix)) {
        String name = target.substring(prefix.length());
        ((ObjectNode) reference).put(REF, "#/components/schemas/" + name);
        if (!schemas.has(name)) {
          schemas.set(name, shared.required(name));
          copySharedSchemas(shared.get(name), "#/", shared, schemas);
        }
      }
    }
  }

  private static ObjectNode readFile(String name) {
    try (InputStream in =
        requireNonNull(ApiDescription.class.getResourceAsStream("/api/" + name))) {
      return new YAMLMapper().readValue(in, ObjectNode.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
