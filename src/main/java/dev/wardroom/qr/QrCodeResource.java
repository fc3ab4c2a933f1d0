package dev.wardroom.qr;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.Encoder;
import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.OpenToStrangers;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Encodes a link to one of this server's pages, for a client to draw. */
@Path("/api/v1/qr-codes")
@Produces(MediaType.APPLICATION_JSON)
public class QrCodeResource {
  private static final Rate QR_CODES =
      new Rate("qr-codes", 120, Duration.ofMinutes(1), "QR codes from this address");
  private static final Pattern OWN_PATH = Pattern.compile("/[!-~]{0,299}");

  /** A host's name has at most 253 characters, but a Host header can be of any length. */
  private static final int MAX_LINK_LENGTH = 600;

  record Target(@NotNull String path) {}

  record QrCode(String link, List<String> rows) {}

  private final PublicAddress address;
  private final Caller caller;
  private final RateLimits limits;

  QrCodeResource(PublicAddress address, Caller caller, RateLimits limits) {
    this.address = address;
    this.caller = caller;
    this.limits = limits;
  }

  /** It is a POST because the path may hold a secret, which a URL would take to access logs. */
  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @PermitAll
  @OpenToStrangers
  public QrCode encode(@NotNull @Valid Target body) throws WriterException {
    limits.of(QR_CODES, caller.address()).spend();
    String link = address.forLinks(caller.request()) + body.path();
    if (!OWN_PATH.matcher(body.path()).matches() || link.length() > MAX_LINK_LENGTH) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "not-a-path",
          "\"path\" must start with a slash, and have at most 300 visible ASCII characters.");
    }
    byte[][] modules = Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix().getArray();
    return new QrCode(link, Stream.of(modules).map(QrCodeResource::digits).toList());
  }

  private static String digits(byte[] row) {
    StringBuilder text = new StringBuilder(row.length);
    for (byte module : row) {
      text.append(module);
    }
    return text.toString();
  }
}
