package dev.wardroom.admin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModerationEntryTest {
  @ParameterizedTest
  @EnumSource(ModerationEntry.Action.class)
  void everyActionOfThisBuildIsListed(ModerationEntry.Action action) {
    assertThat(ModerationEntry.KNOWN).contains("'" + action.name() + "'");
  }
}
