/** A row of crests that reaches far enough to either side to cross any screen. */
export function swell(y: number, width: number, height: number): string {
  const crest = `q${width * 0.7} ${height} ${width} 0`;
  return `M-2400 ${y}${crest.repeat(Math.ceil(4400 / width))}V460H-2400z`;
}
