// The maneuver list.
import { startList } from "../list/page.js";

startList();
