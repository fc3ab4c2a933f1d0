package dev.wardroom.qr;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.zxing.ReaderException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import dev.wardroom.testing.OnServer;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

@QuarkusTest
class QrCodeTest extends OnServer {
  @Test
  void theRowsDecodeToTheLink() throws ReaderException {
    String path = "/continue?next=%2Fgame%2Fabc#7KQ10-X9D1B";

    JsonNode code = json(api.as(null, "path", path).post("/qr-codes"), 200);

    String rows =
        code.get("rows").valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"));
    assertThat(new Decoder().decode(BitMatrix.parse(rows, "1", "0")).getText())
        .isEqualTo(code.get("link").asText())
        .isEqualTo("http://127.0.0.1:" + api.port() + path);
  }

  @Test
  void onlyAPathOfThisServerIsEncoded() {
    for (String path :
        List.of("", ".example.org/", "@example.org", "/a b", "/" + "a".repeat(300))) {
      problem(api.as(null, "path", path).post("/qr-codes"), 400, "bad-value");
    }
  }
}
