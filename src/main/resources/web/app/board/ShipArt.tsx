import type { ReactNode } from "react";
import type { ShipType } from "../protocol/values";
import type { Berth } from "../rules/fleet";
import type { Hull } from "../rules/rulesets";

/** A cell's side in the units of all board art. Ships are drawn from above, bow to the right. */
export const CELL = 40;

function outline(length: number, beam: number, inset = 0): string {
  const [stern, bow, half] = [3 + inset, length - 2 - inset * 2.6, beam - inset];
  const [aft, fore] = [stern + Math.min(18, length * 0.2), length - Math.min(52, length * 0.55)];
  const flare = (fore + bow) / 2 + 4;
  return `M${aft} ${-half}H${fore}Q${flare} ${-half} ${bow} 0Q${flare} ${half} ${fore} ${half}H${aft}Q${stern} ${half} ${stern} ${half / 3}V${-half / 3}Q${stern} ${-half} ${aft} ${-half}Z`;
}

function Body({ length, beam }: { length: number; beam: number }) {
  return (
    <>
      <path className="ship-hull" d={outline(length, beam)} />
      <path className="ship-deck" d={outline(length, beam, 2.6)} />
    </>
  );
}

function Turret({
  x,
  size = 1,
  aft = false,
  triple = false,
}: {
  x: number;
  size?: number;
  aft?: boolean;
  triple?: boolean;
}) {
  return (
    <g transform={`translate(${x}) scale(${aft ? -size : size} ${size})`}>
      <path className="ship-guns" d={triple ? "M4-3.2h13M4 0h13M4 3.2h13" : "M4-2h12M4 2h12"} />
      <path className="ship-fitting" d="M-2-6.5h5l3.5 2.5v8L3 6.5h-5a6.5 6.5 0 0 1 0-13z" />
    </g>
  );
}

function Bridge({
  from,
  to,
  half,
  funnels,
}: {
  from: number;
  to: number;
  half: number;
  funnels: number[];
}) {
  return (
    <>
      <path
        className="ship-fitting"
        d={`M${from} ${-half}H${to - 4}l4 3V${half - 3}l-4 3H${from}z`}
      />
      <path className="ship-guns" d={`M${to - 5} ${3 - half}V${half - 3}`} />
      {funnels.map((x) => (
        <ellipse key={x} className="ship-funnel" cx={x} rx={half / 2 + 0.5} ry={half / 2} />
      ))}
    </>
  );
}

const PLANE = "m7 0-5-1.2-3-5h-2l1 5-3 .4-1.5-2.2h-1v6h1l1.5-2.2 3 .4-1 5h2l3-5z";

const DRAWINGS: Record<ShipType, (length: number) => ReactNode> = {
  carrier: (length) => (
    <>
      <path
        className="ship-hull"
        d={`M4-11l14-2 8-4H${length - 62}l12 5 46 4V8l-46 4-8 5H30l-10-4-16-2z`}
      />
      <path className="ship-marking" d={`M10-7H${length - 10}M10 5H${length - 10}`} />
      <path className="ship-marking" strokeDasharray="7 5" d={`M58-1H${length - 10}`} />
      <path className="ship-plane" d={`M22-1${PLANE}M43-1${PLANE}M${length - 44}-1${PLANE}`} />
      <g transform="translate(0 11.5)">
        <Bridge from={length * 0.42} to={length * 0.62} half={4.5} funnels={[length * 0.48]} />
      </g>
    </>
  ),
  battleship: (length) => (
    <>
      <Body length={length} beam={15} />
      <Bridge from={48} to={92} half={8} funnels={[57, 71]} />
      <Turret x={34} size={1.15} aft triple />
      <Turret x={126} triple />
      <Turret x={104} size={1.15} triple />
    </>
  ),
  cruiser: (length) => (
    <>
      <Body length={length} beam={12.5} />
      <Bridge from={38} to={72} half={6.5} funnels={[45, 56]} />
      <Turret x={26} size={0.9} aft />
      <Turret x={85} size={0.9} />
    </>
  ),
  submarine: (length) => (
    <>
      <path className="ship-hull" d={`M7-10h6l5 10-5 10H7zM${length - 27}-13h6l2 13-2 13h-6z`} />
      <path
        className="ship-hull"
        d={`M3 0Q20-9.5 40-9.5H${length - 20}c22 0 22 19 0 19H40Q20 9.5 3 0z`}
      />
      <path className="ship-marking" strokeDasharray="2 4" d={`M20 0H${length - 10}`} />
      <rect className="ship-fitting" x={length * 0.44} y="-4.5" width="22" height="9" rx="4.5" />
      <circle className="ship-funnel" cx={length * 0.44 + 15} r="1.8" />
    </>
  ),
  destroyer: (length) => (
    <>
      <Body length={length} beam={10.5} />
      <Bridge from={20} to={44} half={5} funnels={[27]} />
      <circle className="ship-fitting" cx="12" r="3" />
      <Turret x={53} size={0.7} />
    </>
  ),
  boat: (length) => (
    <>
      <Body length={length} beam={9} />
      <Bridge from={11} to={23} half={4.5} funnels={[]} />
    </>
  ),
};

function Drawing({ type, length, wrecked }: Hull & { wrecked?: boolean }) {
  const span = length * CELL;
  return (
    <g className={wrecked ? "ship wreck" : "ship"}>
      {wrecked && (
        <rect className="ship-slick" x="1" y="-18" width={span - 2} height="36" rx="16" />
      )}
      {DRAWINGS[type](span)}
      {wrecked && <path className="ship-breach" d={`M${span * 0.55}-17l-5 9 6 6-7 7 5 5-3 7`} />}
    </g>
  );
}

/** A ship at its berth, inside a board's drawing. */
export function ShipArt({
  berth,
  wrecked,
  className,
}: {
  berth: Berth;
  wrecked?: boolean;
  className?: string;
}) {
  const centre = `${(berth.x + 0.5) * CELL} ${(berth.y + 0.5) * CELL}`;
  const angle = berth.direction === "down" ? 90 : 0;
  return (
    <g
      className={className}
      transform={`translate(${centre}) rotate(${angle}) translate(${-CELL / 2})`}
    >
      <Drawing {...berth} wrecked={wrecked} />
    </g>
  );
}

/** A ship by itself, 1em to a cell. */
export function ShipIcon({ hull, wrecked }: { hull: Hull; wrecked?: boolean }) {
  return (
    <svg
      width={`${hull.length}em`}
      height="1em"
      viewBox={`0 ${-CELL / 2} ${hull.length * CELL} ${CELL}`}
      aria-hidden="true"
    >
      <Drawing {...hull} wrecked={wrecked} />
    </svg>
  );
}
