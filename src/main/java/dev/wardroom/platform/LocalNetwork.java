package dev.wardroom.platform;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.Optional;

/** Finds this machine's address on the local network, for links that other devices can open. */
public final class LocalNetwork {
  /** Container bridges, virtual machine adapters and tunnels, which other devices cannot reach. */
  private static final String VIRTUAL = "(docker|br-|veth|virbr|vmnet|vboxnet|bridge|utun|tun).*";

  private LocalNetwork() {}

  /** Whether a server that listens on this host listens on all of the machine's addresses. */
  public static boolean isEverywhere(String host) {
    return host.matches("0\\.0\\.0\\.0|\\[?::]?");
  }

  public static String url(String host, int port) {
    boolean bareIpv6 = host.contains(":") && !host.startsWith("[");
    return "http://" + (bareIpv6 ? "[" + host + "]" : host) + ":" + port;
  }

  /** Returns an IPv4 address, preferring a private one. */
  public static Optional<String> address() {
    try {
      return NetworkInterface.networkInterfaces()
          .filter(adapter -> !adapter.getName().matches(VIRTUAL))
          .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
          .flatMap(NetworkInterface::inetAddresses)
          .filter(
              address ->
                  address instanceof Inet4Address
                      && !address.isLoopbackAddress()
                      && !address.isLinkLocalAddress())
          .min(Comparator.comparing(address -> !address.isSiteLocalAddress()))
          .map(InetAddress::getHostAddress);
    } catch (SocketException e) {
      return Optional.empty();
    }
  }
}
