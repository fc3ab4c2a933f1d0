package dev.wardroom.platform.database;

import dev.wardroom.platform.Build;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Identifies the release that wrote a data folder or a backup.
 *
 * @param version Wardroom's, such as 1.2.0
 * @param schema the number of the last migration
 */
public record Release(String version, int schema) {
  private static final Pattern VERSION = Pattern.compile("\\d{1,9}(\\.\\d{1,9})*(-[\\w.-]+)?");

  public Release {
    if (!VERSION.matcher(version).matches()) {
      throw new IllegalArgumentException("not a version");
    }
  }

  public static Release current() {
    return withSchema(Schema.latest());
  }

  public static Release withSchema(int schema) {
    return new Release(Build.VERSION, schema);
  }

  /** The version counts too, as a release can change the games' encoding with no migration. */
  public boolean isNewerThan(Release other) {
    return schema > other.schema || Arrays.compare(numbers(), other.numbers()) > 0;
  }

  private int[] numbers() {
    return Arrays.stream(version.replaceFirst("-.*", "").split("\\."))
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  @Override
  public String toString() {
    return version + " with schema " + schema;
  }
}
