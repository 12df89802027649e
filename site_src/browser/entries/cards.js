// The page of printable cards.
import { startCards } from "../cards/page.js";

startCards();
