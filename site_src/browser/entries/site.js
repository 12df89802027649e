// What every page does.
import "../search/launch.js";
import { findAll } from "../site/dom.js";
import { connectThemeButton } from "../site/theme.js";

findAll("#theme").forEach(connectThemeButton);
