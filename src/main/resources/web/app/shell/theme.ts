import { preferences } from "../client/preferences";
import { Store } from "../client/store";

export const theme = new Store<"light" | "dark">("light");

/** Keeps the page on the chosen theme, or on the device's until one is chosen. */
export function followTheme(): void {
  const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    theme.set(preferences.get().theme ?? (deviceIsDark.matches ? "dark" : "light"));
    document.documentElement.dataset.theme = theme.get();
  };
  deviceIsDark.addEventListener("change", apply);
  preferences.subscribe(apply);
  apply();
}
