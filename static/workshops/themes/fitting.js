// Which of a question's ticked answers fit on one page of the report, as report.css sets it.

/** @import {Card} from "../../rooms/views.js" */
/** @import {Written} from "../../rooms/views.js" */

// In lines of one of the page's two columns.
const LINES_A_PAGE = 108;
const LINES_A_THEME = 6;
const LETTERS_A_LINE = 54;
const GAP = 0.3;

/** @param {Card} card */
function lines({ text, who, count, votes, typed_in }) {
  const marks = (who ? who.name.length : 0) + (count > 1 ? 5 : 0) + (votes ? 10 : 0);
  const widths = text.split("\n").map((line) => line.replace(/[\u2e80-\uffff]/g, "..").length);
  widths[widths.length - 1] += marks + (typed_in ? 10 : 0);
  return widths.reduce((sum, width) => sum + Math.ceil((width || 1) / LETTERS_A_LINE), GAP);
}

/** The themes take turns, so that each has its first answer before any has a second. @param {Written} written */
export function onOnePage({ themes, quotes, answers, typed_in }) {
  // If all were typed in, the page says so once.
  const cards = quotes
    .map(({ card }) => ({ ...card, typed_in: card.typed_in && typed_in < answers }))
    .sort((a, b) => (b.votes ?? 0) - (a.votes ?? 0) || b.count - a.count);
  /** @type {Map<number | null, number>} */
  const turns = new Map();
  const inTurn = cards
    .map((card) => {
      const turn = turns.get(card.theme) ?? 0;
      turns.set(card.theme, turn + 1);
      return { card, turn };
    })
    .sort((a, b) => a.turn - b.turn);
  let room = LINES_A_PAGE - LINES_A_THEME * (themes.length && themes.length + 1);
  /** @type {{fitting: Card[], left: Card[]}} */
  const found = { fitting: [], left: [] };
  for (const { card } of inTurn) {
    const fits = lines(card) <= room;
    if (fits) room -= lines(card);
    found[fits ? "fitting" : "left"].push(card);
  }
  return found;
}
