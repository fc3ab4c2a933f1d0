import { swell } from "../design/swell";

/** The strip of sea that ends every screen. */
export function Horizon() {
  return (
    <div className="horizon">
      <svg viewBox="0 0 720 64" aria-hidden="true">
        <path d="M548 32l-8-13h26v-8h13V0h4v11h14V5h8v8h14v6h38l-13 13z" fill="var(--swell)" />
        <path d={swell(28, 44, 6)} fill="var(--swell-far)" />
        <path d={swell(42, 72, 14)} fill="var(--swell-near)" />
      </svg>
    </div>
  );
}
