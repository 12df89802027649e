// "How do I get this?": the earliest level for one class and maneuver, with a route or the reason for none.

import { drawRow } from "../characters/rows.js";
import { review, workOut } from "../rules/legality.js";
import { routeByFeats, routeTo, whyNotSooner } from "../rules/routes.js";
import { counted } from "../rules/words.js";
import { find, findAll, stamp } from "../site/dom.js";
import { maneuverAddress, urlOf } from "../site/place.js";
import { rowFor } from "./choices.js";

/** @import {Catalog} from "../rules/catalog.js" */
/** @import {Character} from "../rules/character.js" */
/** @import {AdeptClass, Maneuver} from "../rules/types.js" */

/** @type {(catalog: Catalog, route: Character) => HTMLElement[]} */
const drawRoute = (catalog, route) =>
  review(catalog, route).steps.flatMap(({ level, choices, before }) => {
    const item = stamp("route-level", { level: level.level });
    const { learned } = workOut(catalog, level, choices, before);
    find(".rows", item).append(...learned.map((choice) => drawRow(rowFor(catalog, choice))));
    return learned.length ? item : [];
  });

/** @type {(catalog: Catalog, route: Character) => string} */
function featsText(catalog, route) {
  const feats = catalog.settings.feats.flatMap(({ id, name }) => {
    const times = route.choices.filter(({ feat }) => feat === id).length;
    return times ? `${name}${times > 1 ? ` (${counted(times, "time")})` : ""}` : [];
  });
  return `With ${feats.join(" and ")}, you can learn it at level ${route.levels.length}.`;
}

/** @type {(catalog: Catalog, adept: AdeptClass, goal: Maneuver, adopt: (plan: Character) => void) => void} */
function answer(catalog, adept, goal, adopt) {
  const plain = routeTo(catalog, adept, goal);
  const route = plain.route ?? routeByFeats(catalog, adept, goal).route;
  document.title = `${goal.name}: ${adept.name} · ${document.title}`;
  Object.assign(find("#goal-name"), { textContent: goal.name, href: urlOf(maneuverAddress(goal.slug)) });
  find("#goal-class").textContent = adept.name;
  find('output[name="earliest-level"]').textContent = String(plain.route?.levels.length ?? "never");
  find("#goal-reason").textContent = plain.certain ? whyNotSooner(catalog, adept, goal, plain.route) : "";
  find("#goal-uncertain").hidden = plain.certain;
  find("#goal-feats").textContent = route && !plain.route ? featsText(catalog, route) : "";
  find("#goal-no-feat").hidden = !!route || !catalog.settings.feats.length;
  find("#goal-feat-slots").hidden = !!plain.route;
  find("#route").hidden = !route;
  if (route) {
    find("#route-levels").append(...drawRoute(catalog, route));
    find("#adopt").onclick = () => adopt({ ...route, name: `${adept.name} with ${goal.name}` });
  }
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll("#goal-classes a"))) {
    link.search = String(new URLSearchParams({ class: link.dataset.class ?? "", goal: goal.slug }));
    if (link.dataset.class === adept.slug) link.ariaCurrent = "page";
  }
}

/**
 * @param {Catalog} catalog
 * @param {URLSearchParams} query
 * @param {(plan: Character) => void} adopt
 */
export function showGoal(catalog, query, adopt) {
  const goal = catalog.maneuver(query.get("goal") ?? "");
  const adept = query.has("class")
    ? catalog.adept(query.get("class") ?? "")
    : catalog.settings.classes.find(({ slug, advancement }) => advancement && goal?.classes.includes(slug));
  if (goal && adept?.advancement) {
    answer(catalog, adept, goal, adopt);
    find("#goal").hidden = false;
    return;
  }
  const lacking = goal
    ? `class with a level table called “${query.get("class") ?? ""}”`
    : `maneuver called “${query.get("goal")}”`;
  find("#goal-lacking").textContent = lacking;
  find("#no-goal").hidden = false;
}
