// Runs before the first paint, so that no page flashes the wrong theme.
import { applyStoredTheme } from "../site/theme.js";

document.documentElement.classList.add("js");
applyStoredTheme();
