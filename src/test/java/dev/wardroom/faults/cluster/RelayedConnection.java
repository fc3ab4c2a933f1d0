package dev.wardroom.faults.cluster;

import dev.wardroom.platform.concurrent.Threads;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.apache.commons.io.IOUtils;

/** One connection through a {@link Relay}, with a thread for each direction. */
final class RelayedConnection {
  private interface Pump {
    void run(DataInputStream in, DataOutputStream out) throws IOException;
  }

  private final Socket database = new Socket();
  private final CommitSpotter spotter = new CommitSpotter();
  private final Relay relay;
  private final Socket node;
  private volatile Cut cut;

  RelayedConnection(Relay relay, Socket node) {
    this.relay = relay;
    this.node = node;
  }

  void open(int databasePort) {
    try {
      database.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), databasePort));
      start(node, database, this::passQuestions);
      start(database, node, this::passAnswers);
    } catch (IOException databaseIsDown) {
      close();
    }
  }

  synchronized void close() {
    IOUtils.closeQuietly(node, database);
    relay.forget(this);
    // The commit that it was meant for failed by itself, so it waits for another.
    if (cut != null && !cut.isMade()) {
      relay.arm(cut);
    }
  }

  private void start(Socket from, Socket to, Pump pump) throws IOException {
    to.setTcpNoDelay(true);
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(to.getOutputStream()));
    // Passes on what it has whenever it must wait for more, so that packets stay whole.
    DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                new FilterInputStream(from.getInputStream()) {
                  @Override
                  public int read(byte[] buffer, int offset, int length) throws IOException {
                    out.flush();
                    int count = super.read(buffer, offset, length);
                    relay.holdUp();
                    return count;
                  }
                }));
    Threads.named("relay")
        .newThread(
            () -> {
              try {
                pump.run(in, out);
              } catch (IOException eitherSideClosed) {
                // Which the other side learns from the close below.
              } finally {
                close();
              }
            })
        .start();
  }

  private void passQuestions(DataInputStream in, DataOutputStream out) throws IOException {
    int startupLength = in.readInt(); // The first message alone has no type.
    out.writeInt(startupLength);
    out.write(in.readNBytes(startupLength - Integer.BYTES));
    while (true) {
      Message message = Message.read(in);
      if (relay.isSwallowing()) {
        continue;
      }
      spotter.read(message).flatMap(relay::takeCutFor).ifPresent(due -> cut = due);
      if (cut != null && cut.loss == Cut.Loss.COMMIT && wouldCommit(message)) {
        out.flush();
        cut.markMade();
        return;
      }
      message.write(out);
    }
  }

  /** A lone statement runs when it arrives, and commits at the Sync that follows it. */
  private boolean wouldCommit(Message message) {
    return cut.commit == Cut.Commit.TRANSACTION
        || message.type() == Message.SYNC
        || message.type() == Message.QUERY;
  }

  private void passAnswers(DataInputStream in, DataOutputStream out) throws IOException {
    while (true) {
      Message message = Message.read(in);
      if (cut == null || cut.loss != Cut.Loss.ANSWER) {
        if (message.type() != Message.NOTIFICATION || !relay.dropsNotification()) {
          message.write(out);
        }
      } else if (message.type() == Message.ERROR) {
        return;
      } else if (message.type() == Message.READY && message.body()[0] == 'I') {
        cut.markMade(); // Idle, without an error: it has committed.
        return;
      }
    }
  }
}
