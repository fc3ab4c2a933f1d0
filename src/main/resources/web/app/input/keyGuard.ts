/**
 * Keeps Enter and Space from acting on a control that the player did not choose: they do not repeat
 * while held down, and do nothing for a moment after the page has moved the focus or changed what
 * it is on. Any other key shows that the player has seen the change, and ends that pause.
 */
import { Store } from "../client/store";
import { controlOf, DOUBLE_PRESS_MS, isSame, isTextField, onPageChange } from "./controls";

export const keysPaused = new Store(false);

let focused = controlOf(null);
let byKeyboard = false;
let pressedAt = Number.NEGATIVE_INFINITY;
let pressIgnored = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export function guardKeys(): void {
  addEventListener("keydown", onKeyDown, true);
  // Space acts on a button when it is released.
  addEventListener("keyup", (event) => pressIgnored && presses(event) && ignore(event), true);
  addEventListener("pointerdown", () => resume(false), true);
  addEventListener("focusin", ({ target }) => {
    focused = controlOf(target);
    if (keysPaused.get() || performance.now() - pressedAt < DOUBLE_PRESS_MS) pause();
  });
  onPageChange(() => {
    const control = controlOf(document.activeElement);
    if (byKeyboard && !isSame(control, focused)) pause();
    focused = control;
  });
}

function presses({ key, target }: KeyboardEvent): boolean {
  return (key === "Enter" || (key === " " && !isTextField(target))) && !!controlOf(target).element;
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") resume(true);
  if (!presses(event)) return;
  byKeyboard = true;
  if (!event.repeat) pressIgnored = keysPaused.get() && !isTextField(event.target);
  if (event.repeat || pressIgnored) ignore(event);
  else pressedAt = performance.now();
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function pause(): void {
  clearTimeout(timer);
  timer = setTimeout(() => keysPaused.set(false), DOUBLE_PRESS_MS);
  if (!keysPaused.get()) keysPaused.set(true);
}

function resume(keyboard: boolean): void {
  byKeyboard = keyboard;
  pressedAt = Number.NEGATIVE_INFINITY;
  if (keysPaused.get()) keysPaused.set(false);
}
