import { asRefusal } from "../protocol/refusal";
import { Store } from "./store";

export interface Toast {
  text: string;
  trouble: boolean;
}

const SHOWN_MS = 8000;

export const toasts = new Store<readonly Toast[]>([]);

export function dismiss(toast: Toast): void {
  toasts.set(toasts.get().filter((each) => each !== toast));
}

export function announce(text: string, trouble = false): void {
  const toast = { text, trouble };
  toasts.set([...toasts.get().filter((each) => each.text !== text), toast]);
  setTimeout(() => dismiss(toast), SHOWN_MS);
}

export function complain(error: unknown): void {
  announce(asRefusal(error).message, true);
}
