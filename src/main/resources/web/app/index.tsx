import { createRoot } from "react-dom/client";
import { resumeSession } from "./client/session";
import { App } from "./shell/App";
import { followTheme } from "./shell/theme";
import { enableSoundOnGesture } from "./sound/sounds";
import "./styles.css";

followTheme();
enableSoundOnGesture();
void resumeSession();

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
