// Runs before the first paint, so that no page flashes the wrong theme.
import { urlOf } from "../site/place.js";
import { reloadOnce } from "../site/reload.js";
import { applyStoredTheme } from "../site/theme.js";

document.documentElement.classList.add("js");
applyStoredTheme();

// This script comes first and keeps its address, so it is there to see that the others have gone.
addEventListener(
  "error",
  ({ target }) => {
    const { src, href } = /** @type {{src?: string, href?: string}} */ (target);
    const url = src ?? href;
    if (url?.startsWith(urlOf("assets/"))) reloadOnce(url);
  },
  true,
);
