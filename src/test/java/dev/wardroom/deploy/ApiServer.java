package dev.wardroom.deploy;

import dev.wardroom.testing.Ports;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/** A real kube-apiserver and its etcd, on loopback. It judges objects, but runs no pod. */
final class ApiServer implements AutoCloseable {
  private final Path folder;
  private final Program.Running etcd;
  private final Program.Running server;

  ApiServer(Path folder) throws IOException, NoSuchAlgorithmException {
    this.folder = folder;
    int port = Ports.free();
    String store = "http://127.0.0.1:" + Ports.free();
    String token = UUID.randomUUID().toString();
    Path key = Files.writeString(folder.resolve("accounts.key"), privateKey());
    Path tokens =
        Files.writeString(folder.resolve("tokens.csv"), token + ",admin,1,system:masters");
    Files.writeString(
        folder.resolve("kubeconfig"),
        """
        current-context: test
        contexts: [{name: test, context: {cluster: test, user: admin, namespace: wardroom}}]
        clusters: [{name: test, cluster: {server: "https://127.0.0.1:%d", certificate-authority: apiserver.crt}}]
        users: [{name: admin, user: {token: "%s"}}]
        """
            .formatted(port, token));
    Program api =
        Tool.KUBE_APISERVER.with(
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--secure-port=" + port,
            "--cert-dir=" + folder,
            "--etcd-servers=" + store,
            "--token-auth-file=" + tokens,
            "--service-account-issuer=wardroom-test",
            "--service-account-key-file=" + key,
            "--service-account-signing-key-file=" + key,
            "--service-cluster-ip-range=192.0.2.0/24",
            // As clusters do, so that it is Pod Security that refuses a privileged pod.
            "--allow-privileged",
            "--endpoint-reconciler-type=none",
            // No controller is there to give a namespace its default account.
            "--disable-admission-plugins=ServiceAccount");
    etcd =
        Tool.ETCD
            .with(
                "--data-dir=" + folder.resolve("etcd"),
                "--listen-client-urls=" + store,
                "--advertise-client-urls=" + store,
                "--listen-peer-urls=http://127.0.0.1:" + Ports.free(),
                "--unsafe-no-fsync")
            .start();
    server = api.start();
  }

  void awaitReady() {
    server.awaitUntil(() -> kubectl("get", "--raw=/readyz").output());
  }

  Program kubectl(Object... arguments) {
    return client(Tool.KUBECTL.with(arguments));
  }

  /** Points a program that uses kubectl at this server. */
  Program client(Program program) {
    return program
        .given("KUBECONFIG", folder.resolve("kubeconfig"))
        .given("HOME", folder)
        .given(
            "PATH", Tool.KUBECTL.path().getParent() + File.pathSeparator + System.getenv("PATH"));
  }

  private static String privateKey() throws NoSuchAlgorithmException {
    byte[] key = KeyPairGenerator.getInstance("RSA").generateKeyPair().getPrivate().getEncoded();
    return "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n"
        .formatted("PRIVATE KEY", Base64.getMimeEncoder().encodeToString(key));
  }

  @Override
  public void close() {
    for (Program.Running program : List.of(server, etcd)) {
      program.process().destroyForcibly();
      program.close();
    }
  }
}
