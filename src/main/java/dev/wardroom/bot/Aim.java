package dev.wardroom.bot;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import java.util.List;

/**
 * The cells that a bot fires at in one turn.
 *
 * @param targeting those of the cells that follow up an earlier hit
 */
public record Aim(List<Cell> cells, CellSet targeting) {}
