package dev.wardroom.deploy;

import dev.wardroom.testing.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A program that checks the deployment files. {@code .ci/deploy-tools} installs them. */
enum Tool {
  CADDY,
  DOCKER_COMPOSE,
  ETCD,
  KUBE_APISERVER,
  KUBECTL,
  NGINX,
  OPENSSL,
  PROMTOOL,
  PSQL,
  SYSTEMD_ANALYZE;

  private static final String SETTING = "WARDROOM_DEPLOY_TOOLS";

  /** Where it is. Without it the calling test is skipped, or in CI fails. */
  Path path() {
    String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
    String missing =
        "This test needs %s on PATH or in the folder %s. See docs/deployment.md."
            .formatted(name, SETTING);
    return Programs.require(missing, List.of(SETTING, "PATH"), name);
  }

  Program with(Object... arguments) {
    return new Program(path()).and(arguments);
  }
}
