// Who traded with whom by group or by table (bank/debrief/mixing/picture.py). Each pair has a disc
// as large as its trades, inside or around a ring as large as chance alone would make it.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Phrase} from "../../survival/text.js" */
/** @import {Cell, Picture, Row} from "../views.js" */
import { badge, tableName } from "../../rooms/tables/badges.js";
import { h } from "../../survival/dom.js";
import { groupName, number, say, t, tn } from "../../survival/text.js";

// The columns have room for names with about this many letters side by side.
const LETTERS_ACROSS = 55;
// With more rows, a cell has no room for chance's figure.
const ROOMY = 6;
const LOOKS = { "-1": "below-chance", 0: "", 1: "above-chance" };
const SIGNS = { "-1": "▼", 0: "", 1: "▲" };

/** @param {Picture} picture */
export function mixing(picture) {
  const { findings, chance, small_print, method } = picture;
  return h(
    ".mixing",
    null,
    h(
      ".scrolls",
      { tabindex: 0, role: "group", "aria-label": t("Who traded with whom") },
      grid(picture),
    ),
    h(".stack.mixing-words", null, found(findings), key(picture)),
    paragraph([...(chance ? [chance] : []), ...small_print], "small-print"),
    paragraph(method, "small-print mixing-method"),
  );
}

/** @param {Phrase[]} sentences @param {string} look */
const paragraph = (sentences, look) =>
  sentences.length > 0 && h("p.wraps", { class: look }, sentences.map(say).join(" "));

/** @param {Phrase[]} findings */
const found = ([first, ...rest]) =>
  first &&
  h("p.wraps.mixing-findings", null, h("strong", null, say(first)), " ", rest.map(say).join(" "));

/** @param {Picture} picture */
function grid({ by, rows, cells, chance }) {
  const names = rows.map(nameOf);
  const fits = (/** @type {string} */ name) => {
    const room = LETTERS_ACROSS / rows.length;
    const words = name.replace(/[\u2068\u2069]/g, "").split(" ");
    return name.length <= 2 * room && words.every((word) => word.length <= room);
  };
  // A row that many share must not make all other discs tiny.
  const own = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    rows[at].people <= 3 * Math.max(...rows.slice(0, -1).map(({ people }) => people));
  const figures = cells.filter(own).flatMap((row) => row.filter(own));
  const most = Math.max(3, ...figures.flatMap(({ trades, expected }) => [trades, expected]));
  const looks = [by === "group" && names.every(fits) && "named", rows.length > ROOMY && "dense"];
  return h(
    "table.mixing-grid",
    {
      class: looks
        .filter(Boolean)
        .map((look) => `is-${look}`)
        .join(" "),
      style: { "--rows": rows.length },
    },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        rows.map((row, at) =>
          h("th", { scope: "col" }, tag(row, at), h("span.part-name", null, names[at])),
        ),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((row, at) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, rowHeading(row, at)),
          cells[at].map((each, column) => cell(each, most, Boolean(chance), column === at)),
        ),
      ),
    ),
  );
}

/** @param {Row} row */
function nameOf({ group, table, with_others }) {
  const name = group ? groupName(group) : table && tableName(table);
  if (!name) return t("Others");
  return with_others ? t("{name} and others", { name }) : name;
}

/** Stands for a row above its column, where a name may not fit. @param {Row} row @param {number} at */
const tag = ({ table }, at) =>
  h(
    "span.part-tag",
    { "aria-hidden": true, class: !table && "lettered" },
    table ? badge(table, true) : String.fromCharCode(65 + at),
  );

/** @param {Row} row @param {number} at */
const rowHeading = (row, at) =>
  h(
    ".mixing-part",
    { title: tn("{count} person", "{count} people", row.people) },
    tag(row, at),
    h("span.part-name", null, nameOf(row)),
  );

/** @param {Cell} figures @param {number} most @param {boolean} withChance @param {boolean} within */
function cell({ trades, expected, beyond }, most, withChance, within) {
  const size = (/** @type {number} */ value) => Math.min(1, Math.sqrt(value / most));
  const looks = [LOOKS[beyond], within && "within", !trades && "none"];
  const byChance = t("By chance: {expected}", { expected });
  return h(
    "td",
    { class: looks.filter(Boolean).join(" "), title: withChance && byChance },
    h(
      ".meeting",
      null,
      discs(size(trades), withChance ? size(expected) : 0),
      h(
        "span.meeting-figures",
        null,
        h("strong", null, number(trades), sign(beyond)),
        withChance && [
          h("span.by-chance", { "aria-hidden": true }, `(${number(expected)})`),
          h("span.unseen", null, byChance, " ", meaning(beyond)),
        ],
      ),
    ),
  );
}

/** @param {number} trades @param {number} chance Each is a share of the largest diameter. */
const discs = (trades, chance) =>
  h(
    "svg.discs",
    { viewBox: "-1.06 -1.06 2.12 2.12", "aria-hidden": true },
    trades > 0 && h("circle.traded", { r: trades }),
    chance > 0 && h("circle.ring", { r: chance }),
  );

/** @param {Cell["beyond"]} beyond */
const sign = (beyond) => beyond !== 0 && h("span.sign", { "aria-hidden": true }, SIGNS[beyond]);

/** @param {Cell["beyond"]} beyond */
const meaning = (beyond) => beyond !== 0 && (beyond > 0 ? t("Clearly more") : t("Clearly fewer"));

/** @param {Picture} picture */
function key({ rows, cells, chance }) {
  /** @param {string} look @param {Child} symbol @param {Child} words */
  const item = (look, symbol, words) => h("li", { class: look }, symbol, h("span", null, words));
  const marked = /** @type {const} */ ([1, -1]).filter((beyond) =>
    cells.flat().some((each) => each.beyond === beyond),
  );
  const roomy = rows.length <= ROOMY;
  const inBrackets = roomy && h("span.by-chance", null, " ", t("(in brackets)"));
  return h(
    "ul.plain.mixing-key",
    null,
    item("", discs(0.9, 0), t("Trades")),
    chance && item("", discs(0, 0.9), [t("By chance alone"), inBrackets]),
    marked.map((beyond) =>
      item(LOOKS[beyond], discs(0.9, 0), [meaning(beyond), " ", roomy && sign(beyond)]),
    ),
  );
}
