package dev.wardroom.account.device;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.AtOnce;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.User;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeviceCodeAcrossNodesIT extends OnCluster {
  @Test
  void ofManyRequestsWithOneCodeOnTwoNodesOneLogsIn() {
    User guest = api.guest();
    String code = json(api.as(guest).post("/me/device-codes"), 201).get("code").asText();

    List<Integer> statuses =
        AtOnce.statuses(
            8,
            index ->
                (index % 2 == 0 ? api : otherNode).as(null, "deviceCode", code).post("/sessions"));

    assertThat(statuses).containsOnly(201, 401).containsOnlyOnce(201);
    assertThat(json(otherNode.as(guest).get("/sessions"), 200).get("items")).hasSize(2);
  }
}
