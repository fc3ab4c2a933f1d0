package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.List;

/**
 * One turn's shots.
 *
 * @param targeting those of the cells that follow up a hit
 */
public record Aim(List<Cell> cells, CellSet targeting) {}
