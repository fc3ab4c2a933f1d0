/**
 * Keeps a click or a tap that was aimed at one screen from acting on the next, by covering what has
 * just changed with an unseen shield for a moment. A press anywhere else is never delayed.
 */
import { type Control, controlOf, DOUBLE_PRESS_MS, isSame, onPageChange } from "./controls";

/** Nobody can see something new and press it sooner, so a press before then was meant for the old. */
const REACTION_MS = 350;
/** How far the second press of a double may land from the first. */
const REACH_PX = { mouse: 12, finger: 28 };
const SHIELD = "input-shield";

/** Where the mouse rests or a finger has just tapped, and what was there. */
let spot: { x: number; y: number; reach: number; until: number; control: Control } | null = null;
let bannersHeight = 0;

export function guardPointer(): void {
  const options = { capture: true, passive: true };
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && note(event), options);
  addEventListener("pointerup", note, options);
  addEventListener("scroll", () => spot && Object.assign(spot, { control: at(spot) }), options);
  onPageChange((changes) => {
    shieldSpotIfChanged();
    if (changes.some(addsOrRemovesBanner)) shieldBanners();
  });
}

/** For a change that the player did not ask for, when a press may be on its way to any place. */
export function shieldScreen(): void {
  shield(new DOMRect(0, 0, innerWidth, innerHeight), REACTION_MS);
}

function note({ clientX: x, clientY: y, pointerType }: PointerEvent): void {
  const mouse = pointerType === "mouse";
  spot = {
    x,
    y,
    reach: mouse ? REACH_PX.mouse : REACH_PX.finger,
    until: mouse ? Number.POSITIVE_INFINITY : performance.now() + DOUBLE_PRESS_MS,
    control: at({ x, y }),
  };
}

function at({ x, y }: { x: number; y: number }): Control {
  return controlOf(document.elementsFromPoint(x, y).find((each) => each.className !== SHIELD));
}

function shieldSpotIfChanged(): void {
  if (!spot || performance.now() > spot.until) return;
  const control = at(spot);
  if (isSame(control, spot.control)) return;
  spot.control = control;
  const { x, y, reach } = spot;
  shield(new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach), DOUBLE_PRESS_MS);
}

function addsOrRemovesBanner({ addedNodes, removedNodes }: MutationRecord): boolean {
  return [...addedNodes, ...removedNodes].some(
    (node) => node instanceof Element && (node.matches(".banner") || node.querySelector(".banner")),
  );
}

function shieldBanners(): void {
  const banners = document.querySelector(".banners");
  if (!banners) return;
  const box = banners.getBoundingClientRect();
  const floating = ["fixed", "absolute"].includes(getComputedStyle(banners).position);
  const movesPage = !floating && box.height !== bannersHeight;
  bannersHeight = box.height;
  if (movesPage) shieldScreen();
  else shield(box, REACTION_MS);
}

function shield({ x, y, width, height }: DOMRect, milliseconds: number): void {
  const cover = document.createElement("div");
  cover.className = SHIELD;
  cover.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  // A press on it must not take the focus away either.
  cover.onmousedown = (event) => event.preventDefault();
  // Nothing outside an open dialog can lie over it.
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), milliseconds);
}
