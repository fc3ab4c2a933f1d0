package dev.wardroom.platform.http;

import dev.wardroom.rules.Named;

/** A way in which a reverse proxy is set up wrongly, with the remedy that the log gives. */
public enum ProxyMistake implements Named {
  UNTRUSTED(
      "Requests come through a proxy at %s that is not trusted, so all players share its limits. Add it to WARDROOM_TRUSTED_PROXIES."),
  NO_FORWARDED_FOR(
      "The proxy at %s sends no X-Forwarded-For header, so all players share its limits. Make it send one."),
  NO_FORWARDED_PROTO(
      "The proxy at %s ends TLS but does not send X-Forwarded-Proto: https. Make it send that header."),
  HOST_REPLACED(
      "The proxy at %s replaces the Host header, so browsers are refused. Make it pass Host on, or set WARDROOM_PUBLIC_URL."),
  NO_UPGRADE(
      "The proxy at %s drops the Upgrade or the Connection header, so no game can be played. Make it pass both on, over HTTP/1.1."),
  SUB_PATH(
      "The proxy at %s sends X-Forwarded-Prefix. Wardroom cannot run under a path: give it a host name of its own.");

  private final String message;

  ProxyMistake(String message) {
    this.message = message;
  }

  String message(String peer) {
    return message.replace("%s", peer) + " See docs/hosting.md";
  }
}
