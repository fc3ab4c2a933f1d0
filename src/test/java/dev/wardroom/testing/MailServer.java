package dev.wardroom.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.commons.codec.DecoderException;
import org.apache.commons.codec.net.QuotedPrintableCodec;

/** An SMTP server on the loopback address, which can misbehave for one recipient. Thread-safe. */
public final class MailServer implements AutoCloseable {
  public enum Conduct {
    ACCEPT,
    REFUSE,
    DEFER,
    DROP,
    HANG
  }

  /** A message with its headers, and its text decoded. */
  public record Message(String to, String headers, String text) {
    public String header(String name) {
      return headers
          .lines()
          .filter(line -> line.startsWith(name + ": "))
          .map(line -> line.substring(name.length() + 2))
          .findFirst()
          .orElse("");
    }

    /** The first link in the text. */
    public String link() {
      return text.lines().filter(line -> line.startsWith("http")).findFirst().orElseThrow();
    }

    /** What follows the {@code #} of that link. */
    public String code() {
      return URI.create(link()).getFragment();
    }
  }

  private final ServerSocket listener;
  private final Map<String, Conduct> conducts = new ConcurrentHashMap<>();
  private final List<String> finished = new CopyOnWriteArrayList<>();
  private final List<Message> messages = new CopyOnWriteArrayList<>();

  public MailServer(int port) {
    try {
      listener = new ServerSocket(port, 50, InetAddress.getLoopbackAddress());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    inBackground(
        () -> {
          while (true) {
            Socket client = listener.accept();
            inBackground(() -> serve(client));
          }
        });
  }

  public void treat(String recipient, Conduct conduct) {
    conducts.put(recipient, conduct);
  }

  /** How many connections that named this recipient have been closed. */
  public int attempts(String recipient) {
    return Collections.frequency(finished, recipient);
  }

  public List<Message> messagesTo(String recipient) {
    return messages.stream().filter(message -> message.to().equals(recipient)).toList();
  }

  /** Waits for the recipient's next message, and takes it away. */
  public Message take(String recipient) {
    Message message =
        WithPlayers.eventually()
            .until(() -> messagesTo(recipient), found -> !found.isEmpty())
            .get(0);
    messages.remove(message);
    return message;
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private void serve(Socket client) throws IOException {
    String recipient = "";
    try (client) {
      BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8));
      reply(client, "220 ready");
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        if (line.startsWith("RCPT")) {
          recipient = line.replaceAll(".*<|>.*", "");
          switch (conducts.getOrDefault(recipient, Conduct.ACCEPT)) {
            case ACCEPT -> reply(client, "250 ok");
            case REFUSE -> reply(client, "550 no mailbox " + recipient);
            case DEFER -> reply(client, "451 try " + recipient + " later");
            case DROP -> client.close();
            case HANG -> in.transferTo(Writer.nullWriter());
          }
        } else if (line.equals("DATA")) {
          reply(client, "354 go on");
          messages.add(read(recipient, in));
          reply(client, "250 taken");
        } else {
          reply(client, line.equals("QUIT") ? "221 bye" : "250 ok");
        }
      }
    } finally {
      finished.add(recipient);
    }
  }

  private static Message read(String recipient, BufferedReader in) {
    String[] parts =
        in.lines()
            .takeWhile(line -> !line.equals("."))
            .collect(Collectors.joining("\n"))
            .split("\n\n", 2);
    try {
      boolean quoted = parts[0].contains("quoted-printable");
      return new Message(
          recipient,
          parts[0],
          quoted
              ? new QuotedPrintableCodec(UTF_8)
                  .decode(parts[1].replace("=\n", "").replace("\n", "=0A"))
              : parts[1]);
    } catch (DecoderException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void reply(Socket client, String line) throws IOException {
    client.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
  }

  private interface Work {
    void run() throws IOException;
  }

  private static void inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException closed) {
                // Closing the socket is how either side ends the work.
              }
            },
            "mail-server");
    thread.setDaemon(true);
    thread.start();
  }
}
