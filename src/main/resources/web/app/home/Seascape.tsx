import { FlagCloth } from "../design/SignalFlag";
import { swell } from "../design/swell";

const HULL = "M8 150l20 52h468q26-30 60-72-90 14-190 16H150v4z";
const UPPERWORKS =
  "M168 148v-24h26V106h18l-5-50h34l5 50h18l-5-50h34l5 50h16V84h8V58h-6V46h46v12h-6v26h16v14h-6v20h14v30z";
const TURRETS =
  "M74 152l6-20h40l6 20zM122 150v-20h6l5-19h36v39zM378 148v-26l5-15h36l8 19h-9v22zM428 146l4-20h36l9 18z";
const GUNS = "M82 140l-48-7M135 119l-46-9M420 115l54-19M420 120l56-19M470 134l50-15";
const RIGGING = "M339 46V2M324 20h30M186 124V34M174 52h24";
const DAZZLE_DARK =
  "M0 150h60l50 56H70zM96 100h44l-10 106h-22l14-50zM196 40l50 30v22l-52-30zM150 206l60-100h34l-60 100zM252 40l52 30v22l-52-30zM262 206l40-100 26 30-30 70zM318 40h44v20l-44 22zM350 206l10-90 60-14-44 104zM440 206l20-70 20-4-10 74zM496 190l14-60h50z";
const DAZZLE_MID =
  "M10 176l40 30H10zM140 106h34l-30 100h-14zM214 206l50-100h22l-44 100zM300 206l50-120h30l-50 120zM396 206l34-84h22l-30 84z";

/** A battleship in dazzle paint, flying the name of the place. */
export function Seascape() {
  return (
    <svg className="seascape" viewBox="0 0 720 400" aria-hidden="true">
      <circle cx="470" cy="190" r="150" fill="var(--sun)" />
      <path
        className="seascape-clouds"
        d="M520 96h170M580 116h190M40 190h130M-10 210h110M640 230h120"
      />
      <path className="seascape-gulls" d="M140 92q10-9 18 2 8-11 18-2M186 66q7-6 13 2 6-8 13-2" />
      <path d="M742 318l-6-10h20v-6h10v-12h5v12h8v-8h6v8h12v6h26l-9 10z" fill="var(--swell)" />
      <path d={swell(316, 44, 6)} fill="var(--swell-far)" />
      <g transform="translate(70 146)">
        <g className="seascape-ship">
          <clipPath id="dazzle">
            <path d={HULL} />
            <path d={UPPERWORKS} />
            <path d={TURRETS} />
          </clipPath>
          <path
            d="M224 46q-6-30-50-28-20-22-64-12 30 0 40 18 50 0 62 22zM276 46q-4-24-36-26 20 10 24 26z"
            fill="var(--cloud)"
          />
          <g fill="none" stroke="var(--dazzle-dark)">
            <path d={GUNS} strokeWidth="4" />
            <path d={RIGGING} strokeWidth="3" />
            <path d="M339 4L552 130M339 4L186 36 12 150" />
            <path d={HULL + UPPERWORKS + TURRETS} strokeWidth="4" strokeLinejoin="round" />
          </g>
          <g clipPath="url(#dazzle)">
            <path d="M0 0h560v210H0z" fill="var(--dazzle-light)" />
            <path d={DAZZLE_MID} fill="var(--dazzle-mid)" />
            <path d={DAZZLE_DARK} fill="var(--dazzle-dark)" />
            <path
              d="M8 150h142v-4h216q100-2 190-16"
              fill="none"
              stroke="var(--dazzle-dark)"
              strokeWidth="2"
            />
          </g>
          <path
            d="M322 52h36M320 91h48"
            stroke="var(--signal-yellow)"
            strokeWidth="4"
            strokeDasharray="5 3"
          />
          {[..."WARDROOM"].map((letter, index) => (
            <g
              // biome-ignore lint/suspicious/noArrayIndexKey: the word never changes
              key={index}
              transform={`translate(${356 + index * 21} ${14 + index * 12.4}) skewY(30.5) scale(1.3)`}
            >
              <FlagCloth letter={letter} />
            </g>
          ))}
        </g>
      </g>
      <path className="seascape-swell" d={swell(336, 72, 14)} fill="var(--swell)" />
      <path className="seascape-wake" d="M520 356h110M650 356h26M40 358h90M-30 358h46M230 360h70" />
      <path className="seascape-swell near" d={swell(364, 120, 24)} fill="var(--swell-near)" />
    </svg>
  );
}
