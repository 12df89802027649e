// Keeps the calculator's boxes, address, results and stored numbers in step.
import { standings } from "../rules/levels.js";
import { loadManeuvers, loadSettings } from "../site/data.js";
import { announce, find, stamp } from "../site/dom.js";
import { onNumbersChange, storedNumbers, storeNumbers } from "../site/numbers.js";
import { loadReader } from "../site/scaled.js";
import { boxes, connectBoxes, showProblems } from "./boxes.js";
import { classFigures, resultSections, sharedFigures } from "./results.js";
import { queryOf, readAddress, readNumbers } from "./typed.js";

/** @import {Entered, Standing} from "../rules/levels.js" */
/** @import {Settings} from "../rules/types.js" */

/**
 * The first figure of each class in one line, which a phone keeps in sight.
 * @param {Settings} settings
 * @param {Standing[]} all
 */
function gistOf(settings, all) {
  const firsts = all.map((each) => classFigures(settings, each)[0] ?? sharedFigures(settings, each)[0]);
  if (!firsts.every(Boolean) || firsts.some(({ label }) => label !== firsts[0].label)) return "";
  const values = firsts.map(({ value = "unknown" }, at) =>
    all[1] ? `${all[at].adept?.name}\u00a0${value}` : value,
  );
  return `${firsts[0].label}: ${values.join(", ")}`;
}

/** @param {Entered | undefined} entered Undefined while a box has a problem. */
async function showUsage(entered) {
  const reader = await loadReader();
  /** @param {Entered} numbers */
  const written = (numbers) => String(Object.entries(numbers).sort());
  const stored = storedNumbers();
  const inUse = Boolean(entered && stored && written(entered) === written(stored.entered));
  find("#use").toggleAttribute("disabled", !entered);
  find("#forget").hidden = !stored;
  find("#unused").hidden = Boolean(stored);
  find("#in-use").hidden = !inUse;
  find("#others-in-use").hidden = !stored || inUse;
  find("#others-in-use span").textContent = reader?.description ?? "";
}

export async function startCalculator() {
  const [settings, maneuvers] = await Promise.all([loadSettings(), loadManeuvers()]);
  const stored = Object.entries(storedNumbers()?.entered ?? {});
  const query = location.search || queryOf(new Map(stored.map(([id, value]) => [id, String(value)])));
  const { typed, strays } = readAddress(query, boxes, settings.classes);
  find("#strays").hidden = !strays.length;
  find("#strays span").textContent = strays.join(", ");
  const current = () => readNumbers(typed, boxes);

  function show() {
    const { entered, problems } = current();
    showProblems(problems);
    // An optional number may be unknown, so the other results can stand without it.
    const isBlocked = [...problems.keys()].some(
      (id) => !settings.inputs.some((input) => input.id === id && input.optional && input.default === null),
    );
    const all = standings(settings, entered);
    find("#gist").textContent = isBlocked ? "" : gistOf(settings, all);
    find("#standings").replaceChildren(
      ...(isBlocked ? [stamp("blocked")] : resultSections(settings, maneuvers, all)),
    );
    find("#standings").ariaBusy = "false";
    showUsage(problems.size ? undefined : entered);
  }

  function showAndRecord() {
    show();
    find("#strays").hidden = true;
    history.replaceState(null, "", queryOf(typed) || location.pathname);
  }

  connectBoxes(typed, showAndRecord, (id) => standings(settings, current().entered)[0].scope[id]);
  find("#use").addEventListener("click", () => {
    if (!storeNumbers({ entered: current().entered }))
      announce("This browser would not store the numbers. Its storage is full or blocked.");
  });
  find("#forget").addEventListener("click", () => {
    storeNumbers(undefined);
    find("#use").focus();
  });
  onNumbersChange(show);
  if (location.search) show();
  else showAndRecord();
}
