// The round as a picture: people outside, a shelter with a place for each, and the storm.

/** @import {Counts, Place, Zone} from "./places.js" */
/** @import {Walk} from "./walks.js" */
import { h } from "../../survival/dom.js";
import { inZones, placesFor, porchRoom } from "./places.js";
import { house, land, layer, weather } from "./scenery.js";
import { domino, glow, lantern, lanternBearer, person, pips, sheltered } from "./shapes.js";

/**
 * @typedef {object} Picture
 * @property {Counts} counts
 * @property {number} [dominoes] Places that are lit, where it is not known or not shown whose they are.
 * @property {number} storm How far it has come, from 0 to 1.
 * @property {"moving" | "still" | "over"} weather
 * @property {Walk[]} [walks]
 * @property {string} label
 */

// A change repaints only the path that it is in.
const IN_A_PATH = 120;
// A place smaller than this is only lit, since a drawing in it would dim the light.
const DETAILED = 18;
const COATS = 3;
const REMEMBERED = 8;
const ORIGIN = { x: 0, y: 0, size: 100 };
// With no time limit it waits on the horizon.
const DISTANT = 0.12;

/** @param {number} elapsed @param {number | null} limit */
export const stormAt = (elapsed, limit) => (limit ? Math.min(1, elapsed / limit) : DISTANT);

/**
 * Once the storm is over. After a defeat all stand together, so that nobody is the one left out,
 * and only the lit places tell how near the group came.
 * @param {number} survivors @param {number} players
 */
export const afterwards = (survivors, players) => ({
  counts: { players, safe: survivors === players ? players : 0, steppedOut: 0 },
  dominoes: survivors === players ? 0 : survivors,
  storm: 0,
  weather: /** @type {const} */ ("over"),
});

/** The sign that those who stepped out have in the picture. */
export const lanternIcon = () =>
  h("svg.lantern-icon", { viewBox: "-66 -118 92 120", "aria-hidden": true }, bearer());

const bearer = () => [
  h("path.glow", { d: glow(ORIGIN) }),
  h("path.bearer", { d: lanternBearer(ORIGIN) }),
  h("path.lantern", { d: lantern(ORIGIN) }),
];

/** @typedef {(place: Place) => string} Shape */
/** @typedef {{places: Record<Zone, Place[]>, outlines: Map<Shape, string[]>}} Layout */
/** @type {Map<string, Layout>} */
const layouts = new Map();

/** @param {Counts} counts @returns {Layout} */
function layoutOf(counts) {
  const key = `${counts.players} ${porchRoom(counts.steppedOut)}`;
  if (!layouts.has(key) && layouts.size >= REMEMBERED) layouts.clear();
  const layout = layouts.get(key) ?? { places: placesFor(counts), outlines: new Map() };
  layouts.set(key, layout);
  return layout;
}

/** @param {Picture} picture */
export function picture({ counts, dominoes = 0, storm, weather: sky, walks = [], label }) {
  const [{ places, outlines }, there] = [layoutOf(counts), inZones(counts)];
  const awaited = new Set(walks.map(({ to }) => to.join()));
  /**
   * @param {string} look @param {Shape} shape @param {Zone} zone @param {number} [count]
   * @param {(at: number) => boolean} [shown]
   */
  const many = (look, shape, zone, count = there[zone], shown = () => true) => {
    const all = outlines.get(shape) ?? places[zone].map(shape);
    outlines.set(shape, all);
    const drawn = all.slice(0, count).map((d, at) => (shown(at) ? d : ""));
    return Array.from({ length: Math.ceil(drawn.length / IN_A_PATH) }, (_, part) =>
      h(`path.${look}`, { d: drawn.slice(part * IN_A_PATH, (part + 1) * IN_A_PATH).join("") }),
    );
  };
  /** @param {Zone} zone */
  const arrivedIn = (zone) => (/** @type {number} */ at) => !awaited.has(`${zone},${at}`);
  const [outside, inside, onPorch] = [
    arrivedIn("outside"),
    arrivedIn("shelter"),
    arrivedIn("porch"),
  ];
  const large = places.shelter[0]?.size >= DETAILED;
  return h(
    ".storm",
    { role: "img", "aria-label": label, class: sky },
    // The people are outside it, or each step of the storm would restyle them all.
    h("div", { style: { "--storm": Math.round(storm * 1000) / 1000 } }, land(), weather()),
    layer(
      "people",
      house(),
      many("vacant", domino, "shelter", counts.players),
      large && many("faint", pips, "shelter", counts.players),
      many("lit", domino, "shelter", Math.max(dominoes, counts.safe), inside),
      large &&
        many("within", dominoes ? pips : sheltered, "shelter", dominoes || counts.safe, inside),
      Array.from({ length: COATS }, (_, coat) =>
        many(
          `coat-${coat}`,
          person,
          "outside",
          there.outside,
          (at) => coatOf(at) === coat && outside(at),
        ),
      ),
      many("glow", glow, "porch", there.porch, onPorch),
      many("bearer", lanternBearer, "porch", there.porch, onPorch),
      many("lantern", lantern, "porch", there.porch, onPorch),
    ),
    layer(
      "walkers",
      walks.map((walk) => walking(walk, places)),
    ),
  );
}

/** @param {number} at */
const coatOf = (at) => Math.floor(COATS * ((at * 0.618) % 1));

/** @param {Walk} walk @param {Record<Zone, Place[]>} places */
function walking({ key, from, to }, places) {
  /** The porch may have shrunk since they left it. @param {[Zone, number]} end */
  const at = ([zone, index]) => {
    const { x, y, size } = places[zone][index] ?? places[zone][0];
    return `translate(${x}px, ${y}px) scale(${size / ORIGIN.size})`;
  };
  const [zone, index] = from[0] === "shelter" ? to : from;
  const figure =
    zone === "porch" ? bearer() : h(`path.coat-${coatOf(index)}`, { d: person(ORIGIN) });
  return h("g.walk", { key, style: { "--from": at(from), "--to": at(to) } }, h("g", null, figure));
}
