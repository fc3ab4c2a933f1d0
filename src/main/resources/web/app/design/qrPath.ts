/** The light border that a scanner needs, in modules. */
export const QUIET_ZONE = 4;

/** An SVG path of a QR code's dark modules, with one rectangle for each run in a row. */
export function qrPath(rows: readonly string[]): string {
  return rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(
        ({ 0: run, index }) =>
          `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${run.length}v1h-${run.length}z`,
      ),
    )
    .join("");
}
