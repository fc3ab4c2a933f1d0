package dev.wardroom.platform;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Shot;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.function.Function;

/**
 * Configures how protocol values are written and how strictly JSON is read, for both HTTP and
 * sockets.
 */
@Singleton
public final class Json implements ObjectMapperCustomizer {
  private static final int MAX_DEPTH = 16;
  private static final ObjectMapper MAPPER = configure(new ObjectMapper());

  @JsonInclude(JsonInclude.Include.NON_NULL)
  private interface WithoutNulls {}

  public static ObjectMapper mapper() {
    return MAPPER;
  }

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("cannot write a " + value.getClass(), e);
    }
  }

  @Override
  public void customize(ObjectMapper mapper) {
    configure(mapper);
  }

  private static ObjectMapper configure(ObjectMapper mapper) {
    SimpleModule values = new SimpleModule("wardroom");
    values.addSerializer(Cell.class, writing(Cell::toString));
    values.addSerializer(Named.class, writing(Named::id));
    values.addSerializer(Seat.class, writing(Seat::index));
    values.setMixInAnnotation(Shot.class, WithoutNulls.class);
    mapper.registerModule(values);
    mapper.enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    mapper.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    mapper.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
    mapper
        .getFactory()
        .setStreamReadConstraints(
            StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build());
    mapper
        .coercionConfigFor(LogicalType.Textual)
        .setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
        .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
        .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail);
    mapper
        .coercionConfigFor(LogicalType.Integer)
        .setCoercion(CoercionInputShape.String, CoercionAction.Fail)
        .setCoercion(CoercionInputShape.Float, CoercionAction.Fail);
    return mapper;
  }

  private static <T> JsonSerializer<T> writing(Function<T, Object> form) {
    return new JsonSerializer<>() {
      @Override
      public void serialize(T value, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        provider.defaultSerializeValue(form.apply(value), out);
      }
    };
  }
}
