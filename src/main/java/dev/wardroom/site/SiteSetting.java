package dev.wardroom.site;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
class SiteSetting extends PanacheEntityBase {
  @Id String name;
  String value;
  String revision;
}
