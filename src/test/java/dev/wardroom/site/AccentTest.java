package dev.wardroom.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccentTest {
  @Test
  void anyColourHasAaContrastWithEveryBackgroundOfBothThemes() throws IOException {
    String[] themes =
        Files.readString(Path.of("src/main/resources/web/app/design/tokens.css"))
            .split("data-theme", -1);
    List<String> light = colours(themes[0], "paper|panel|recess|sky|on-action");
    List<String> dark =
        new ArrayList<>(colours(themes[1], "paper|panel|recess|sky|on-action|navy"));
    dark.addAll(colours(themes[0], "navy"));
    assertThat(light).hasSize(5);
    assertThat(dark).hasSize(7);

    for (int rgb = 0; rgb <= 0xfff; rgb++) {
      Accent accent = Accent.parse("#%03x".formatted(rgb));
      assertThat(light)
          .as(accent.colour())
          .allMatch(background -> contrast(accent.onLight(), background) >= 4.5);
      assertThat(dark)
          .as(accent.colour())
          .allMatch(background -> contrast(accent.onDark(), background) >= 4.5);
    }
  }

  @Test
  void aColourThatCanBeReadIsLeftAlone() {
    assertThat(Accent.parse(" 14509F").onLight()).isEqualTo("#14509f");
    assertThat(Accent.parse("#fc0").onDark()).isEqualTo("#ffcc00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"red", "#12345", "#123456;x:url(y)", "#-12"})
  void anythingElseIsRefused(String typed) {
    assertThatThrownBy(() -> Accent.parse(typed)).hasMessageContaining("hex digits");
  }

  private static List<String> colours(String css, String names) {
    return Pattern.compile("--(?:" + names + "): (#\\w+);")
        .matcher(css)
        .results()
        .map(match -> match.group(1).replace("#fff", "#ffffff"))
        .toList();
  }

  private static double contrast(String one, String other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(String colour) {
    float[] parts = Color.decode(colour).getRGBColorComponents(null);
    double[] weights = {0.2126, 0.7152, 0.0722};
    return IntStream.range(0, 3)
        .mapToDouble(
            index ->
                weights[index]
                    * (parts[index] <= 0.04045
                        ? parts[index] / 12.92
                        : Math.pow((parts[index] + 0.055) / 1.055, 2.4)))
        .sum();
  }
}
