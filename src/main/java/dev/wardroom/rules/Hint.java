package dev.wardroom.rules;

/** Help that a player may ask for against the CPU. */
public enum Hint implements Named {
  /** The chance of a hit in each cell. */
  HEATMAP,
  /** The CPU's fleet. */
  PEEK
}
