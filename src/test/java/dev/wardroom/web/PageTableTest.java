package dev.wardroom.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageTableTest {
  private final PageTable pages = PageTable.load();

  @ParameterizedTest
  @ValueSource(strings = {"/", "/lobby", "/lobby/", "/new/cpu", "/game/abc", "/player/j.doe/"})
  void findsAPage(String path) {
    assertThat(pages.contains(path)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/nowhere", "/lobby/x", "/new/x", "/game", "/game/", "/game/abc/x"})
  void findsNoPage(String path) {
    assertThat(pages.contains(path)).isFalse();
  }

  @Test
  void everyPathHasAFormThatBothRoutersMatch() {
    assertThat(pages.paths()).allMatch(path -> path.matches("/|(/[\\w-]+)+|/[\\w-]+/\\*"));
  }
}
