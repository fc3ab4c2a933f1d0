package dev.wardroom.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.web.ApiDescription;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
class DescriptionsTest extends OnServer {

  @ParameterizedTest
  @EnumSource
  void eachIsServedWholeAsYamlOrJson(ApiDescription description) throws IOException {
    String path = "/q/" + description.id();
    Response yaml = api.request().basePath("").get(path);
    JsonNode served = new YAMLMapper().readTree(yaml.asByteArray());

    assertThat(yaml.contentType()).isEqualTo("application/yaml");
    assertThat(served).isEqualTo(description.read());
    assertThat(served.findValuesAsText("$ref"))
        .isNotEmpty()
        .allMatch(target -> target.startsWith("#/") && served.at(target.substring(1)).isObject());
    assertThat(Api.json(api.request().basePath("").get(path + "?format=json"), 200))
        .isEqualTo(served);
    assertThat(Api.json(api.request().basePath("").accept("application/json").get(path), 200))
        .isEqualTo(served);
  }
}
