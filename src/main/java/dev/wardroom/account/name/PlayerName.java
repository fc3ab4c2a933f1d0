package dev.wardroom.account.name;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import dev.wardroom.account.AccountError;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A display name, in any script. Two names clash if they differ only in case, or look alike. A
 * "shape" is a name's Unicode confusable skeleton. It is taken both before and after case folding,
 * because "I" looks like "l" but "i" does not.
 */
public record PlayerName(String text) {
  /** What deleted players are called. */
  public static final String ANONYMOUS = "Anonymous";

  private static final int MIN_LENGTH = 2;
  private static final int MAX_LENGTH = 24;
  private static final int MAX_STACKED_MARKS = 4;
  private static final String SEPARATORS = " _-.'’";
  private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
  private static final int ZERO_WIDTH_JOINER = 0x200D;
  private static final SpoofChecker LOOK_ALIKES = new SpoofChecker.Builder().build();
  private static final List<PlayerName> RESERVED =
      Stream.of(
              "admin",
              "administrator",
              "moderator",
              "staff",
              "system",
              "wardroom",
              ANONYMOUS,
              "CPU")
          .map(PlayerName::new)
          .toList();

  /** Returns the name, trimmed and in NFC form, or throws a {@link Problem} if it is invalid. */
  public static PlayerName parse(String typed) {
    String text = Normalizer2.getNFCInstance().normalize(tidy(typed));
    int[] points = text.codePoints().toArray();
    if (points.length < MIN_LENGTH || points.length > MAX_LENGTH) {
      throw new Problem(
          AccountError.BAD_NAME,
          "length",
          "A name has {min} to {max} characters, not {length}.",
          MIN_LENGTH,
          MAX_LENGTH,
          points.length);
    }
    int marks = 0;
    for (int index = 0; index < points.length; index++) {
      if (!allowed(points[index], index == 0 ? ' ' : points[index - 1])) {
        throw new Problem(
            AccountError.BAD_NAME,
            "character",
            "A name may have letters, digits, spaces and _ - . ' but not the character"
                + " {character} there.",
            describe(points[index]));
      }
      marks = isMark(points[index]) ? marks + 1 : 0;
      if (marks > MAX_STACKED_MARKS) {
        throw new Problem(
            AccountError.BAD_NAME,
            "accents",
            "A name may have at most {max} accents on one letter.",
            MAX_STACKED_MARKS);
      }
    }
    if (text.codePoints().noneMatch(UCharacter::isLetterOrDigit)) {
      throw new Problem(AccountError.BAD_NAME, "no-letter", "A name needs a letter or a digit.");
    }
    return new PlayerName(text);
  }

  /**
   * Derives a name from the first usable one that an identity provider offers. Each attempt after
   * the first appends a different number.
   */
  public static Optional<PlayerName> suggested(List<String> offered, int attempt) {
    String suffix =
        attempt == 0
            ? ""
            : Integer.toString(attempt < 5 ? attempt + 1 : Ids.RANDOM.nextInt(10_000));
    for (String text : offered) {
      // An email address must not be shown, but its local part often makes a good name.
      int[] kept =
          text.replaceFirst("@.*", "")
              .codePoints()
              .filter(point -> allowed(point, 'a'))
              .limit(MAX_LENGTH - suffix.length())
              .toArray();
      try {
        if (!parse(new String(kept, 0, kept.length)).reserved()) {
          return Optional.of(parse(new String(kept, 0, kept.length) + suffix));
        }
      } catch (Problem unusable) {
        // The next offered name is tried instead.
      }
    }
    return Optional.empty();
  }

  /** The form by which a typed name is looked up. Empty for text that no name could match. */
  public static Optional<String> lookupKey(String typed) {
    boolean plausible =
        typed.length() <= 4 * MAX_LENGTH
            && typed
                .strip()
                .codePoints()
                .noneMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE);
    return plausible
        ? Optional.of(fold(tidy(typed.strip()))).filter(key -> !key.isEmpty())
        : Optional.empty();
  }

  public String folded() {
    return fold(text);
  }

  public String shape() {
    return fold(LOOK_ALIKES.getSkeleton(text));
  }

  public String foldedShape() {
    return fold(LOOK_ALIKES.getSkeleton(folded()));
  }

  /** Whether it could pass for the CPU or for whoever runs the server. */
  public boolean reserved() {
    PlayerName firstWord = new PlayerName(text.split("[" + Pattern.quote(SEPARATORS) + "]", 2)[0]);
    return RESERVED.stream().anyMatch(this::clashesWith)
        || firstWord.clashesWith(new PlayerName("CPU"));
  }

  boolean clashesWith(PlayerName other) {
    return shape().equals(other.shape()) || foldedShape().equals(other.foldedShape());
  }

  private static String tidy(String typed) {
    return typed.replaceAll("\\p{Zs}+", " ").replaceAll("^ | \\z", "");
  }

  private static String fold(String text) {
    // Phones type a curly apostrophe where keyboards type a straight one.
    return Normalizer2.getNFKCCasefoldInstance().normalize(text).replace('’', '\'');
  }

  /**
   * Names a non-ASCII character by its code point, since it may be invisible or reorder the
   * message.
   */
  private static String describe(int point) {
    return point > ' ' && point < 0x7F
        ? Character.toString(point)
        : String.format(Locale.ROOT, "U+%04X", point);
  }

  private static boolean allowed(int point, int previous) {
    if (point == ZERO_WIDTH_NON_JOINER || point == ZERO_WIDTH_JOINER) {
      // Persian and the Indic scripts need these joiners for correct spelling.
      return isMark(previous) || UScript.getScript(previous) == UScript.ARABIC;
    }
    if (UCharacter.hasBinaryProperty(point, UProperty.DEFAULT_IGNORABLE_CODE_POINT)) {
      return false;
    }
    return UCharacter.isLetterOrDigit(point)
        || SEPARATORS.indexOf(point) >= 0
        || (isMark(point) && previous != ' ');
  }

  private static boolean isMark(int point) {
    int category = UCharacter.getType(point);
    return category == UCharacterCategory.NON_SPACING_MARK
        || category == UCharacterCategory.COMBINING_SPACING_MARK;
  }
}
