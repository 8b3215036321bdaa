// A question's answers as a picture (survival/workshops/questions/results.py), for screens and the report.

/** @import {Child} from "../../survival/dom.js" */
/** @import {Bin, Card, Results, Tally} from "../../rooms/views.js" */
import { badge } from "../../rooms/tables/badges.js";
import { bars } from "../../survival/charts.js";
import { h } from "../../survival/dom.js";
import { wideTable } from "../../survival/html-tables.js";
import {
  decimals,
  groupName,
  MOST_DECIMALS,
  number,
  percent,
  say,
  t,
  tn,
} from "../../survival/text.js";
import { marks } from "../themes/marks.js";
import { notOnThisPage, themesPicture, votesPicture } from "../themes/wall.js";

// Whole numbers get a column each, answered or not, if that makes no more than this.
const MOST_COLUMNS = 20;
// An answer with more has the wall to itself (survival/workshops/questions/cards.py).
const MOST_LINES = 12;

/** @param {Results} results */
export function answerCount({ overall: { count }, people, on_paper, typed_in }) {
  const ofSeats = (count > 0 || !(on_paper || typed_in)) && [
    tn("{count} of {people} has answered", "{count} of {people} have answered", count, { people }),
  ];
  const typed = typed_in > 0 && [
    tn("{count} answer typed in", "{count} answers typed in", typed_in),
  ];
  return [...(ofSeats || []), ...(typed || [])].join(" · ");
}

/** What the answers come to, in a sentence or two. @param {Results} results */
export const finding = (results) => (results.finding ? say(results.finding) : "");

/** @param {Results} results */
export function resultsPicture(results) {
  const { question, overall, open, withheld } = results;
  if (withheld === "open") return filling(results);
  if (results.on_paper && open && !results.shown)
    return h("p.centred.headline", null, t("Write your answer on paper."));
  if (!overall.count && !results.typed_in)
    return h("p.centred.headline", null, open ? t("Answer on your phone.") : t("Nobody answered."));
  if (withheld)
    return h(
      "p.centred.headline",
      null,
      t("Too few people answered to keep them anonymous, so the answers are not shown."),
    );
  return [
    question.kind === "text"
      ? cards(results)
      : results.tables.length || results.groups.length
        ? apart(results)
        : chart(results),
    results.held_back > 0 && whyUnplaced(results),
  ];
}

/** @param {Results} results */
function whyUnplaced({ question, by_group, held_back: count }) {
  if (!question.named) {
    const why = by_group
      ? t("To keep people anonymous, some answers are not shown by group.")
      : t("To keep people anonymous, some answers are not shown by table.");
    return h("p", null, why);
  }
  return (
    by_group &&
    h("p", null, tn("{count} answer has no group.", "{count} answers have no group.", count))
  );
}

/** An anonymous question shows only how many have answered, until it closes. @param {Results} results */
const filling = ({ overall: { count }, people }) =>
  h(
    ".stack.centred.filling",
    null,
    h(
      "p.headline",
      null,
      count && count >= people ? t("Everyone has answered.") : t("Answer on your phone."),
    ),
    bars([{ label: "", value: count, text: `${number(count)} / ${number(people)}` }], people || 1),
    h("p", null, t("Answers are anonymous, so they appear together when the question closes.")),
  );

/** Whether going on should first close the question, to show what people said. @param {Results | null} results */
export const awaitsClosing = (results) =>
  results?.withheld === "open" && results.enough && !results.question.predicts;

/** @param {Results} results */
export const closingWords = ({ question }) =>
  question.kind === "text"
    ? t("Close the question and read the answers")
    : t("Close the question and show the results");

/** @param {Results} results */
export function chart(results) {
  const { question, overall, before } = results;
  if (results.about) return votesPicture(results);
  if (question.kind === "number") return distribution(results);
  if (question.kind === "choice") {
    const row = (/** @type {Bin} */ { least, count }) => ({
      label: h("bdi", null, question.choices[least]),
      value: count,
      text: `${number(count)} (${percent(count / overall.count)})`,
    });
    return h(".answer-bars", null, bars(overall.bins.map(row)));
  }
  const series = before ? [before, overall] : [overall];
  const points = overall.bins.map(({ least }, index) => ({
    label: number(least),
    bars: series.map(({ bins, count }) => ({ count: bins[index].count, of: count })),
  }));
  return h(
    ".stack.scale",
    null,
    columns(points),
    h(".scale-ends", null, h("bdi", null, question.low), h("bdi", null, question.high)),
    before &&
      h(
        "p.legend",
        null,
        h("span.ideal", null, t("The first time")),
        h("span.main", null, t("This time")),
      ),
  );
}

/** @param {Results} results */
function distribution({ overall, outcome }) {
  const actual = outcome?.figure ?? null;
  const holds = (/** @type {Bin} */ { least, most }) =>
    actual !== null && least <= actual && actual <= most;
  const empty = (/** @type {number} */ value) => ({ least: value, most: value, count: 0 });
  let bins = [
    ...overall.bins,
    ...(actual === null || overall.bins.some(holds) ? [] : [empty(actual)]),
  ];
  bins.sort((a, b) => a.least - b.least);
  const [low, span] = [bins[0].least, bins[bins.length - 1].most - bins[0].least + 1];
  if (span <= MOST_COLUMNS && bins.every((bin) => bin.least === bin.most && bin.least % 1 === 0)) {
    const given = new Map(bins.map((bin) => [bin.least, bin]));
    bins = Array.from(
      { length: span },
      (_, offset) => given.get(low + offset) ?? empty(low + offset),
    );
  }
  const written = toldApart(bins.flatMap((bin) => [bin.least, bin.most]));
  return columns(
    bins.map((bin) => ({
      label: [...new Set([bin.least, bin.most])].map(written).join("–\u200b"),
      bars: [{ count: bin.count, of: overall.count }],
      flag: holds(bin) ? t("What happened") : "",
    })),
  );
}

/** Writes each of these with enough decimals that no two look alike. @param {number[]} values */
function toldApart(values) {
  let least = 0;
  const written = (/** @type {number} */ value) => number(value, Math.max(least, decimals(value)));
  while (least < MOST_DECIMALS && new Set(values.map(written)).size < new Set(values).size) least++;
  return written;
}

/**
 * Heights are shares, so that two askings with different numbers of answers compare.
 * @param {{label: string, bars: {count: number, of: number}[], flag?: string}[]} points
 */
function columns(points) {
  const tallest = Math.max(
    ...points.flatMap((point) => point.bars.map(({ count, of }) => count / of)),
  );
  const list = h(
    "ol.plain.answer-columns",
    { class: points.length > 8 && "crowded" },
    points.map(({ label, bars: own, flag }) =>
      h(
        "li",
        { class: flag && "flagged" },
        h("strong", null, label),
        h(
          "span.pillars",
          null,
          own.map(({ count, of }, index) =>
            h(
              "span.pillar",
              {
                class: index < own.length - 1 ? "ideal" : "main",
                style: { "--share": count / of / tallest },
              },
              h("span.unseen", null, tn("{count} answer", "{count} answers", count)),
              count > 0 && h("span", { "aria-hidden": true }, `${number(count)}×`),
            ),
          ),
        ),
        flag && h("span.flag", null, flag),
      ),
    ),
  );
  return [h("p.centred", null, t("Each column shows how many people gave that answer.")), list];
}

/** @typedef {{label: Child, short: Child, tally: Tally}} Part A table or a group. */

/** @param {Results} results */
function apart({ question, tables, groups, by_group }) {
  /** @type {Part[]} */
  const parts = [
    ...tables.map((each) => ({ label: badge(each), short: badge(each, true), tally: each.tally })),
    ...groups.map(({ group, tally }) => {
      const label = h("strong.wraps", null, groupName(group));
      return { label, short: label, tally };
    }),
  ];
  if (question.kind === "choice") return choicesApart(question.choices, parts, by_group);
  const scale = question.kind === "scale";
  const rows = parts.map(({ label, tally }) => {
    const value = (scale ? tally.mean : tally.median) ?? 0;
    return { label, value: Math.max(0, value), text: number(value, scale ? 1 : decimals(value)) };
  });
  const [average, middle] = by_group
    ? [t("Each group’s average:"), t("Each group’s middle answer:")]
    : [t("Each table’s average:"), t("Each table’s middle answer:")];
  return [h("p", null, scale ? average : middle), bars(rows, scale ? 5 : undefined)];
}

/** A bar is a share of its own part. @param {string[]} choices @param {Part[]} parts @param {boolean} byGroup */
function choicesApart(choices, parts, byGroup) {
  const cell = (/** @type {Tally} */ { bins, count }, /** @type {number} */ index) =>
    bars([{ label: "", value: bins[index].count }], count);
  const rows = choices
    .map((text, index) => [h("bdi", null, text), ...parts.map(({ tally }) => cell(tally, index))])
    .filter((_, index) => choices[index]);
  const headings = [t("Answer"), ...parts.map(({ short }) => short)];
  const [label, caption] = byGroup
    ? [t("By group"), t("How many people in each group chose each answer:")]
    : [t("By table"), t("How many people at each table chose each answer:")];
  return [h("p", null, caption), wideTable(label, headings, rows, "by-table")];
}

/** @param {Results} results */
function cards(results) {
  const { cards: shown, open, overall, people } = results;
  if (results.themes.length) return themesPicture(results);
  if (!shown.length) {
    const waiting = t("Answers appear here once the facilitator has read them.");
    return h(
      "p.centred.headline",
      null,
      open && overall.count < people && [t("Answer on your phone."), " "],
      waiting,
    );
  }
  const own = shown.map((card) => answerCard(card, overall.count > 0));
  return [
    h("ul.plain.answer-cards", { class: shown.length > 6 && "crowded" }, own),
    notOnThisPage(results),
  ];
}

/** @param {string} text */
function columnsFor(text) {
  const lines = text.split("\n").length;
  return lines > MOST_LINES ? Math.ceil(lines / (MOST_LINES - 2)) : 1;
}

/** @param {Card} card @param {boolean} mixed Otherwise the heading says that all were typed in. */
function answerCard(card, mixed) {
  const { id, text, who, table, group, count, votes } = card;
  const typed_in = card.typed_in && mixed;
  return h(
    "li",
    { key: id },
    h("p.passage", { dir: "auto", style: { "--columns": columnsFor(text) } }, text),
    (who || table || group || count > 1 || Boolean(votes) || typed_in) &&
      h(
        "p.row",
        null,
        who && h("bdi.wraps", null, who.name),
        table && badge({ number: table, name: "" }, true),
        group && h("span.tag.wraps", null, groupName(group)),
        marks({ ...card, typed_in }),
      ),
  );
}
