import { createRoot } from "react-dom/client";
import { followLogin } from "./client/currentLogin";
import { followNames } from "./client/names";
import { guardKeys } from "./input/keyGuard";
import { guardPointer } from "./input/pointerGuard";
import { followNotices } from "./notices/followNotices";
import { App } from "./shell/App";
import { followTheme } from "./shell/theme";
import { followSite } from "./site/followSite";
import { enableSoundOnGesture } from "./sound/sounds";
import { loadLanguage } from "./text/language";
import "./styles.css";

followTheme();
followSite();
followNotices();
enableSoundOnGesture();
guardPointer();
guardKeys();

void loadLanguage(navigator.languages).then((language) => {
  document.documentElement.lang = language;
  followLogin();
  followNames();
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<App />);
});
