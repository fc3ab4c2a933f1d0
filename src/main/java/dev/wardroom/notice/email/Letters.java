package dev.wardroom.notice.email;

import dev.wardroom.platform.Html;
import io.quarkus.mailer.Mail;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/**
 * The messages' words. They are plain text, with an HTML version if there is a logo or a colour to
 * show. No player's text goes into a header.
 */
@Singleton
final class Letters {
  private static final DateTimeFormatter MOMENT =
      DateTimeFormatter.ofPattern("EEEE d MMMM, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private final MailSetup setup;
  private final Letterhead head;

  Letters(MailSetup setup, Letterhead head) {
    this.head = head;
    this.setup = setup;
  }

  Mail confirmation(String to, String name, String code) {
    return letter(
        to,
        "Confirm your e-mail address for " + head.name(),
        """
        The %s player "%s" has given this e-mail address. If that is you, confirm it within a day:

        %s

        If it is not you, ignore this message. The address is then used for nothing else.
        """
            .formatted(head.name(), name, setup.link("/confirm-email#" + code)));
  }

  Mail reset(String to, String name, String code) {
    return letter(
        to,
        "Set a new password for " + head.name(),
        """
        Somebody has asked to replace the password of your %s account, "%s". This link sets a new one. It works once, within an hour:

        %s

        If you did not ask, ignore this message. Your password stays as it is.
        """
            .formatted(head.name(), name, setup.link("/reset-password#" + code)));
  }

  Mail reminder(
      String to, String opponent, String page, Instant deadline, String unsubscribeToken) {
    String unsubscribe = setup.link("/api/v1/email/unsubscribe/" + unsubscribeToken);
    return letter(
            to,
            "Your time is running out in a " + head.name() + " game",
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
  private Mail letter(String to, String subject, String text) {
    Mail mail = Mail.withText(to, subject, text).addHeader("Auto-Submitted", "auto-generated");
    Optional<byte[]> logo = head.logo();
    if (logo.isPresent() || head.colour().isPresent()) {
      logo.ifPresent(
          png -> mail.addInlineAttachment("logo.png", png, "image/png", "<logo@wardroom>"));
      mail.setHtml(html(text, logo.isPresent()));
    }
    return mail;
  }

  /** The logo travels with the message, so that opening it tells the server nothing. */
  private String html(String text, boolean withLogo) {
    return """
        <!doctype html><html lang="en"><body style="font-family:sans-serif;background:#fff;color:#0f2540">
        <h1 style="font-size:20px;color:%s;border-bottom:3px solid;padding-bottom:8px">%s%s</h1>
        <p>%s</p></body></html>
        """
        .formatted(
            head.colour().orElse("#0f2540"),
            withLogo
                ? "<img src=\"cid:logo@wardroom\" alt=\"\" width=\"48\" height=\"48\" align=\"middle\"> "
                : "",
            Html.escape(head.name()),
            Html.escape(text)
                .replaceAll("(?m)^https?://\\S+$", "<a href=\"$0\">$0</a>")
                .replace("\n", "<br>\n"));
  }
}
