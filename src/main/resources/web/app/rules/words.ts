/** How numbers, clocks and terms are put in words, the same on every screen. */
import type { Terms } from "../protocol/values";
import { rulesetOr } from "./rulesets";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

export function signed(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return (value < 0 && Number(size) > 0 ? "−" : "+") + size;
}

export function ratingText(rating: number, provisional = false): string {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}

export function dateText(at: number): string {
  return new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

export function momentText(at: number): string {
  return new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

export function turnLengthText(seconds: number): string {
  if (seconds % DAY === 0) return plural(seconds / DAY, "day");
  if (seconds % HOUR === 0) return plural(seconds / HOUR, "hour");
  return seconds % MINUTE === 0 ? `${seconds / MINUTE} min` : `${seconds} s`;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const whole = (unit: number, within = Number.POSITIVE_INFINITY) =>
    Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)}d ${whole(HOUR, DAY)}h`;
  if (seconds >= HOUR) return `${whole(HOUR)}h ${whole(MINUTE, HOUR)}m`;
  return `${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

export function termsText({ ruleset, rated, turnSeconds }: Terms): string {
  const clock = turnSeconds ? [`${turnLengthText(turnSeconds)} a turn`] : [];
  return [rulesetOr(ruleset).name, ...clock, rated ? "Rated" : "Casual"].join(" · ");
}
