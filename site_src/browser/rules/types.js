// The shapes of the data that the build writes. Addresses are from the site's root.

/**
 * @typedef {number | ["name", string] | ["dice", number, number] | Operation} Tree
 * @typedef {["+" | "-" | "*" | "/" | "min" | "max", Tree, Tree]} Operation
 */

/**
 * @typedef {object} Input
 * @property {string} id
 * @property {string} name
 * @property {string} label
 * @property {number} min
 * @property {number} max
 * @property {boolean} levels Counts toward character level.
 * @property {boolean} checkbox
 * @property {boolean} optional
 * @property {Tree | null} default
 */

/**
 * Each column holds totals, starting at class level 1.
 * @typedef {object} Advancement
 * @property {number[]} known
 * @property {number[]} readied
 * @property {number[]} stances
 * @property {number[]} granted Empty unless its maneuvers are granted at random.
 * @property {number} chosen_grants
 * @property {{by: "class" | "initiator", start: number, every: number} | null} swap
 * @property {number | null} two_stances_at
 * @property {{label: string, note: string, recover: Tree | "all" | "redraw"}[]} recovery
 */

/**
 * @typedef {object} AdeptClass
 * @property {string} slug
 * @property {string} name
 * @property {string} address
 * @property {string[]} aliases Former slugs.
 * @property {string[]} disciplines
 * @property {[id: string, formula: Tree][]} inputs The class's own values for some of the ruleset's inputs.
 * @property {Advancement | null} advancement
 */

/**
 * @typedef {object} Feat
 * @property {string} id
 * @property {string} name
 * @property {string | null} address
 * @property {"maneuver" | "stance"} teaches
 * @property {number | null} limit
 * @property {boolean} known_discipline
 */

/**
 * The data file `settings/<ruleset>`.
 * @typedef {object} Settings
 * @property {string} id
 * @property {string} name
 * @property {Input[]} inputs
 * @property {{id: string, name: string, formula: Tree}[]} values
 * @property {Tree | null} initiator_level
 * @property {number[]} level_table The initiator levels at which maneuver levels 1, 2, 3 … open.
 * @property {Tree | null} highest_level Replaces the table.
 * @property {AdeptClass[]} classes
 * @property {{slug: string, name: string, address: string, color: string}[]} disciplines
 * @property {Feat[]} feats
 */

/**
 * A count of known maneuvers, one named maneuver, or else free text.
 * @typedef {object} Requirement
 * @property {string} text
 * @property {number} [count]
 * @property {string} [discipline] For a count; absent counts every discipline.
 * @property {string} [type] For a count; absent counts every type.
 * @property {string} [maneuver]
 */

/**
 * An item of the data file `maneuvers/<ruleset>`, which is in order of level and name.
 * @typedef {object} Maneuver
 * @property {string} slug
 * @property {string} name
 * @property {string} summary
 * @property {string[]} aliases Former slugs.
 * @property {number | null} level Null is open at any level.
 * @property {string} discipline A slug, or empty.
 * @property {string} type "stance" for a stance.
 * @property {string} action
 * @property {string[]} classes
 * @property {Requirement[]} requirements
 */

export {};
