package dev.wardroom.platform.database;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import javax.net.SocketFactory;

/**
 * Sockets for the listener. After a notification, PgJDBC looks for another by reading with a
 * timeout of 1 ms, and hands over none until such a read finds nothing. In steady traffic that
 * holds shots back for many milliseconds. On these sockets that read does not wait.
 */
public final class PromptSockets extends SocketFactory {
  private static final int PROBE_MS = 1;

  @Override
  public Socket createSocket() {
    return new Socket() {
      @Override
      public InputStream getInputStream() throws IOException {
        return new FilterInputStream(super.getInputStream()) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            if (getSoTimeout() == PROBE_MS && available() == 0) {
              throw new SocketTimeoutException();
            }
            return in.read(buffer, offset, length);
          }
        };
      }
    };
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    throw driverConnects();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    throw driverConnects();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress local, int localPort)
      throws IOException {
    throw driverConnects();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort)
      throws IOException {
    throw driverConnects();
  }

  private static SocketException driverConnects() {
    return new SocketException("The driver connects these sockets itself");
  }
}
