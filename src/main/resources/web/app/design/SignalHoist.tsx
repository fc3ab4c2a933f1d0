import { FlagCloth } from "./SignalFlag";

const MOST_FLAGS = 14;
const PITCH = 15;

/** A word spelled out in signal flags along a line. */
export function SignalHoist({ word }: { word: string }) {
  const letters = [...word.replace(/\s/g, "")].slice(0, MOST_FLAGS);
  const width = letters.length * PITCH + 13;
  return (
    <svg className="hoist" viewBox={`0 0 ${width} 15`} aria-hidden="true">
      {letters.map((letter, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a flag is known by its place on the line
        <g key={index} transform={`translate(${8 + index * PITCH} 1.5)`}>
          <FlagCloth letter={letter} />
          <path d="M0 0h12v12H0z" fill="none" stroke="var(--edge)" strokeWidth="0.3" />
        </g>
      ))}
      <path d={`M0 1.2h${width}`} stroke="currentColor" strokeWidth="0.6" />
    </svg>
  );
}
