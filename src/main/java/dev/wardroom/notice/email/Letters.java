package dev.wardroom.notice.email;

import io.quarkus.mailer.Mail;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The messages' words. They are plain text, and no player's text goes into a header. */
@Singleton
final class Letters {
  private static final DateTimeFormatter MOMENT =
      DateTimeFormatter.ofPattern("EEEE d MMMM, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private final MailSetup setup;

  Letters(MailSetup setup) {
    this.setup = setup;
  }

  Mail confirmation(String to, String name, String code) {
    return letter(
        to,
        "Confirm your e-mail address for Wardroom",
        """
        The Wardroom player "%s" has given this e-mail address. If that is you, confirm it within a day:

        %s

        If it is not you, ignore this message. The address is then used for nothing else.
        """
            .formatted(name, setup.link("/confirm-email#" + code)));
  }

  Mail reset(String to, String name, String code) {
    return letter(
        to,
        "Set a new password for Wardroom",
        """
        Somebody has asked to replace the password of your Wardroom account, "%s". This link sets a new one. It works once, within an hour:

        %s

        If you did not ask, ignore this message. Your password stays as it is.
        """
            .formatted(name, setup.link("/reset-password#" + code)));
  }

  Mail reminder(
      String to, String opponent, String page, Instant deadline, String unsubscribeToken) {
    String unsubscribe = setup.link("/api/v1/email/unsubscribe/" + unsubscribeToken);
    return letter(
            to,
            "Your time is running out in a Wardroom game",
            """
        Your game against "%s" is waiting for you. Your time runs out on %s.

        %s

        To get no more reminders, open this link:
        %s
        """
                .formatted(opponent, MOMENT.format(deadline), setup.link(page), unsubscribe))
        .addHeader("List-Unsubscribe", "<" + unsubscribe + ">")
        .addHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
  }

  /** The header keeps out-of-office replies away (RFC 3834). */
  private static Mail letter(String to, String subject, String text) {
    return Mail.withText(to, subject, text).addHeader("Auto-Submitted", "auto-generated");
  }
}
