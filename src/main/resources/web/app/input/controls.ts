/** How long after one press another still counts as its double, as in most systems' settings. */
export const DOUBLE_PRESS_MS = 500;

const CONTROL = "button, a, input, select, textarea, label, summary, [data-cell]";

/** What a press would act on. A button whose words have changed is another control. */
export interface Control {
  element: Element | null;
  words: string | null;
}

export function controlOf(target: EventTarget | null | undefined): Control {
  const element = target instanceof Element ? target.closest(CONTROL) : null;
  return { element, words: element?.matches("button, a") ? element.textContent : null };
}

export function isSame(one: Control, other: Control): boolean {
  return one.element === other.element && one.words === other.words;
}

export function isTextField(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  // Only a field that takes text has a selection, apart from one for an e-mail address.
  return (
    (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
    !target.readOnly &&
    (target.selectionStart !== null || target.type === "email")
  );
}

/** Whether a change of page would lose something that the player is writing. */
export function isTyping(): boolean {
  const focused = document.activeElement;
  return isTextField(focused) && focused.value !== "";
}

/** Calls back after each change that can put another control under a pointer or the focus. */
export function onPageChange(listener: MutationCallback): void {
  new MutationObserver(listener).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open"],
  });
}
