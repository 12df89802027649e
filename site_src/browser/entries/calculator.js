// The calculator page.
import { startCalculator } from "../calculator/page.js";

startCalculator();
