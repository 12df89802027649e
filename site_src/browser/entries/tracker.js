// The encounter tracker's page.
import { loadCatalog, startTool } from "../characters/start.js";
import { createTracker } from "../tracker/tracker.js";

loadCatalog().then((catalog) => startTool(catalog, createTracker));
