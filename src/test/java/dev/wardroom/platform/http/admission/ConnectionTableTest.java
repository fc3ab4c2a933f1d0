package dev.wardroom.platform.http.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConnectionTableTest {
  private final List<String> evicted = new ArrayList<>();
  private boolean outOfFiles;
  private final ConnectionTable table = new ConnectionTable(2, 100, () -> outOfFiles);

  @Test
  void whenMemoryRunsOutThoseThatHaveWaitedLongestGo() {
    ConnectionTable.Entry progressing = add("a1");
    progressing.setBytes(30);
    add("b1").setBytes(30);
    add("c1").setBytes(30);
    progressing.setWaiting(true);

    add("d1").setBytes(60);

    assertThat(evicted).containsExactly("b1 503", "c1 503");
    assertThat(table.size()).isEqualTo(2);
  }

  @Test
  void anAddressThatFillsTheMemoryLosesItsOwnConnections() {
    add("b1").setBytes(10);
    add("a1").setBytes(40);
    add("a2").setBytes(40);

    add("c1").setBytes(20);

    assertThat(evicted).containsExactly("a1 503");
  }

  @Test
  void aConnectionThatIsBeingServedStaysAndTheNewOneGoes() {
    add("b1");
    add("a1").setWaiting(false);
    add("a2").setWaiting(false);

    add("a3");

    assertThat(evicted).containsExactly("a3 429");
  }

  @Test
  void aClosedConnectionGivesBackItsPlaceAndMemoryOnce() {
    ConnectionTable.Entry closed = add("a1");
    closed.setBytes(100);
    closed.remove();
    closed.remove();
    closed.setBytes(100);

    add("a2").setBytes(50);
    add("a3").setBytes(50);
    assertThat(evicted).isEmpty();
    add("a4");
    assertThat(evicted).containsExactly("a2 429");
  }

  @Test
  void whenFileDescriptorsRunOutEachNewConnectionReplacesAnOldOne() {
    add("a1");
    outOfFiles = true;

    add("b1");

    assertThat(evicted).containsExactly("a1 503");
  }

  /** The first letter is its address. */
  private ConnectionTable.Entry add(String name) {
    return table.add(
        Optional.of(name.substring(0, 1)), why -> evicted.add(name + " " + why.status()));
  }
}
