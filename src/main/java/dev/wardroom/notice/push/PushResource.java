package dev.wardroom.notice.push;

import com.interaso.webpush.WebPush;
import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/me/push")
@Produces(MediaType.APPLICATION_JSON)
public class PushResource {
  private static final int MAX_ENDPOINT_LENGTH = 2000;
  private static final int PUBLIC_KEY_BYTES = 65;
  private static final int AUTH_SECRET_BYTES = 16;
  private static final long YEAR_9999 = 253_370_764_800_000L;
  private static final Rate SUBSCRIBING =
      new Rate("push-subscriptions", 60, Duration.ofMinutes(1), "push subscriptions");

  /**
   * What a browser needs to subscribe.
   *
   * @param publicKey null if the host has switched push off
   */
  record Setup(@Nullable String publicKey, boolean subscribed) {}

  record Keys(@NotNull String p256dh, @NotNull String auth) {}

  /** As the browser's {@code PushSubscription.toJSON} gives it. */
  record Request(
      @NotNull @Size(max = MAX_ENDPOINT_LENGTH, message = "must have at most {max} characters")
          String endpoint,
      @Positive @Max(YEAR_9999) @Nullable Long expirationTime,
      @NotNull @Valid Keys keys) {}

  private final PushSubscriptions subscriptions;
  private final PushServices services;
  private final PushKeys keys;
  private final PublicAddress address;
  private final RateLimits limits;
  private final Caller caller;
  private final boolean enabled;

  PushResource(
      PushSubscriptions subscriptions,
      PushServices services,
      PushKeys keys,
      PublicAddress address,
      RateLimits limits,
      Caller caller,
      Settings settings) {
    this.subscriptions = subscriptions;
    this.services = services;
    this.keys = keys;
    this.address = address;
    this.limits = limits;
    this.caller = caller;
    this.enabled = settings.push();
  }

  @GET
  @RolesAllowed(Roles.PERSON)
  public Setup setup() {
    if (!enabled) {
      return new Setup(null, false);
    }
    return new Setup(
        Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(keys.get().getApplicationServerKey()),
        subscriptions.find(caller.requireSession().id()).isPresent());
  }

  @PUT
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.PERSON)
  public void subscribe(@NotNull @Valid Request body) {
    Session session = caller.requireSession();
    if (!enabled) {
      throw new Problem(ErrorCode.FORBIDDEN, "push-off", "The host has switched push off.");
    }
    if (session.method() == Session.Method.BEARER) {
      throw new Problem(
          ErrorCode.FORBIDDEN,
          "push-needs-session",
          "Push needs a session of this server, which a provider's token is not.");
    }
    limits.of(SUBSCRIBING, session.player().id()).spend();
    if (services.admit(body.endpoint()).isEmpty()) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "push-service",
          "This server does not send to that push service. Its host can allow more.");
    }
    String contact = "https://" + address.own(caller.request(), "").getRawAuthority();
    checkKeys(body.keys(), contact);
    Long expiry = body.expirationTime();
    subscriptions.put(
        session,
        new Subscription(
            body.endpoint(),
            body.keys().p256dh(),
            body.keys().auth(),
            contact,
            expiry == null ? null : Instant.ofEpochMilli(expiry)));
  }

  @DELETE
  @RolesAllowed(Roles.PERSON)
  public void unsubscribe() {
    subscriptions.remove(caller.requireSession().id());
  }

  private void checkKeys(Keys given, String contact) {
    WebPush push = new WebPush(contact, keys.get());
    try {
      byte[] publicKey = Base64.getUrlDecoder().decode(given.p256dh());
      byte[] authSecret = Base64.getUrlDecoder().decode(given.auth());
      if (publicKey.length == PUBLIC_KEY_BYTES && authSecret.length == AUTH_SECRET_BYTES) {
        encryptNothing(push, publicKey, authSecret);
        return;
      }
    } catch (IllegalArgumentException | GeneralSecurityException e) {
      throw badKeys();
    }
    throw badKeys();
  }

  /** Fails for a key that is not on the curve. The library throws this without declaring it. */
  private static void encryptNothing(WebPush push, byte[] publicKey, byte[] authSecret)
      throws GeneralSecurityException {
    push.getBody(new byte[0], publicKey, authSecret);
  }

  private static Problem badKeys() {
    return new Problem(
        ErrorCode.BAD_VALUE,
        "push-keys",
        "\"keys\" must hold a P-256 public key and a secret of 16 bytes, both in base64url.");
  }
}
