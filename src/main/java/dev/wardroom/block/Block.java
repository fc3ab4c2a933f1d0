package dev.wardroom.block;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;

@Entity
@IdClass(Block.Key.class)
class Block extends PanacheEntityBase {
  record Key(String blockerId, String blockedId) {}

  @Id String blockerId;
  @Id String blockedId;
}
