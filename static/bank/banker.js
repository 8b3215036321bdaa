// The banker's screen. An entry counts here at once, and reaches the server when it can.

/** @import {BankerHooks, BankerScene} from "../engine/game/banker.js" */
/** @import {Outgoing, Rejected} from "../rooms/transport/outbox.js" */
/** @import {Side} from "./real-chips/choosing.js" */
/** @import {Line} from "./real-chips/record.js" */
/** @import {Pieces} from "./types.js" */
/** @import {BankerView} from "./views.js" */
import { announce } from "../survival/alerts.js";
import { h } from "../survival/dom.js";
import { preference } from "../survival/screen.js";
import { say, t, tn } from "../survival/text.js";
import { minus, plus, tally } from "./pieces.js";
import { piecesOf, question, sidesOf } from "./real-chips/choosing.js";
import { changesOf, correctButton, correctionSheet } from "./real-chips/correcting.js";
import { described, newEntry, recordList, undo, undoable } from "./real-chips/record.js";
import { kindsIn, rulebookOf } from "./rulebooks/rulebook.js";
import { ruleCards, ruleName } from "./rules.js";

/**
 * @typedef {BankerScene<BankerView>} Banker
 * @typedef {{entry: number, rule?: number, people?: number}
 *   & Record<"pays" | "gets" | "more" | "fewer" | "counts", Pieces>} Entry A trade has the first two, and a correction the rest.
 */

const LASTING = { lasting: true };
const DATED = { ...LASTING, dated: true };
const OWN_REMEMBERED = 20;
// A quick answer from the server needs no word about waiting.
const SLOW = 1000;

/** The exchange that is being entered. @type {{round: number, rule: number, pays: Side, gets: Side} | null} */
let draft = null;
/** The entries that were made on this device, and not on another banker's. */
const remembered = () => preference("banker’s entries", /** @type {number[]} */ ([]));
const own = remembered();

/** @param {Banker} scene */
function play(scene) {
  const { view, round, send, outbox } = scene;
  if (draft?.round !== round.number) draft = null;
  const { lines, pool, people } = withUnsent(scene);
  const takeOut = (/** @type {Line} */ line) => undo(send, line, LASTING);
  const begin = (/** @type {number} */ rule) => () => {
    draft = { round: round.number, rule, ...sidesOf(rulebookOf(view).rules[rule - 1], view) };
  };
  return h(
    ".banker",
    null,
    h(
      ".stack",
      null,
      h(
        ".banker-rules",
        null,
        ruleCards(view).map(({ number, picture }) =>
          h(
            "button.rule",
            { "aria-pressed": draft?.rule === number, onclick: begin(number) },
            h("strong", null, ruleName(number)),
            picture,
          ),
        ),
      ),
      h(
        "section.card.stack.entering",
        null,
        draft ? asking(scene, draft) : idle(scene, lines, takeOut),
      ),
      outbox.rejected.map((each) => rejection(scene, each)),
    ),
    h(
      "section.card.stack",
      null,
      h("h2", null, t("What the players should hold between them")),
      tally(pool, kindsIn(view)),
      correctButton(round),
      correctionSheet(round, view, { ...pool, people }, send, DATED),
      h("h2", null, t("The latest entries")),
      recordList(lines, takeOut),
    ),
  );
}

/** @param {Banker} scene @param {NonNullable<typeof draft>} entering */
function asking({ send, elapsed }, { rule, pays, gets }) {
  const answered = () => {
    if (pays.open || gets.open) return;
    const entry = newEntry();
    draft = null;
    // Another tab may have added some.
    own.value = [...new Set([...own.value, ...remembered().value, entry])].slice(-OWN_REMEMBERED);
    const data = { entry, rule, pays: piecesOf(pays), gets: piecesOf(gets) };
    send("bank.record", { ...data, elapsed: Math.round(elapsed) }, DATED);
    announce(t("Entered: {rule}.", { rule: ruleName(rule) }));
  };
  const cancel = () => {
    draft = null;
  };
  return [
    question(pays.open ? pays : gets, pays.open, answered),
    h("button.cancel", { onclick: cancel }, t("Cancel")),
  ];
}

/** @param {Banker} scene @param {Line[]} lines @param {(line: Line) => unknown} takeOut */
function idle({ round, outbox }, lines, takeOut) {
  const last = undoable(lines).find(({ id }) => own.value.includes(id));
  const count = outbox.commands.filter(({ written }) => Date.now() - written > SLOW).length;
  const absorbed = last?.late
    ? lines.filter(({ id, late }) => late && own.value.includes(id)).length
    : 0;
  const prompt =
    round.phase === "ended"
      ? t("The round is over. Record only trades that were made in time.")
      : t("Trade the pieces, then tap the rule that you used.");
  return [
    h("h2", null, prompt),
    !last &&
      round.phase !== "ended" &&
      h("p", null, t("Each rule above shows what people pay you, and then what you give them.")),
    last &&
      h(
        ".stack.last-entry",
        null,
        described(last),
        h("button", { onclick: () => takeOut(last) }, t("Undo my last entry")),
      ),
    absorbed > 0 &&
      h(
        "p.notice.good",
        { role: "status" },
        tn(
          "The counts were corrected while one of your entries was waiting. It is in the record, and counts only once.",
          "The counts were corrected while {count} of your entries were waiting. They are in the record, and count only once.",
          absorbed,
        ),
      ),
    count > 0 &&
      h(
        "p.notice",
        { role: "status" },
        tn(
          "Carry on. One entry is kept here until the connection is back.",
          "Carry on. {count} entries are kept here until the connection is back.",
          count,
        ),
      ),
  ];
}

/** The server would not take it, so the banker decides. @param {Banker} scene @param {Rejected} rejected */
function rejection({ send, outbox, round, view }, rejected) {
  const { message, reason } = rejected;
  const forget = () => outbox.forget(rejected);
  const again = () => {
    forget();
    // As a new entry, because the counts that it needs were corrected after it was made.
    return send(
      message.type,
      { ...message.data, elapsed: undefined },
      { ...DATED, repeatable: true },
    );
  };
  const line = lineOf(message, view.pool);
  const mayRetry = line && message.round === round.number && !reason.values.counted;
  return h(
    ".notice.bad.stack",
    { key: message.id },
    h(
      "p",
      { role: "alert" },
      h("strong", null, line ? t("This was not recorded.") : t("That entry was not undone.")),
      " ",
      say(reason),
    ),
    line && described(line),
    mayRetry &&
      Boolean(message.data.rule) &&
      h(
        "p",
        null,
        t(
          "If this trade really happened, correct the counts to what they were before it, and then try again.",
        ),
      ),
    h(
      ".choice",
      null,
      mayRetry && h("button", { onclick: again }, t("Try again")),
      h("button", { onclick: forget }, mayRetry ? t("Leave it out") : t("OK")),
    ),
  );
}

/** The record as it will be once the outbox is empty. @param {Banker} scene */
function withUnsent({ view, round, outbox }) {
  /** @type {{lines: Line[], pool: Pieces, people: number}} */
  let { lines, pool, people } = { lines: view.record, pool: view.pool, people: round.players };
  for (const { message } of outbox.commands.filter((each) => each.message.round === round.number)) {
    const [added, listed] = [
      lineOf(message, pool),
      lines.find(({ id }) => id === message.data.entry),
    ];
    if (added && !listed) {
      [lines, pool] = [[added, ...lines], plus(minus(pool, added.pays), added.gets)];
      people += added.people;
    } else if (!added && listed) {
      [lines, pool] = [
        lines.filter((line) => line !== listed),
        plus(minus(pool, listed.gets), listed.pays),
      ];
      people -= listed.people;
    }
  }
  return { lines, pool, people };
}

/** The entry that a command would add, if it adds one. @param {Outgoing["message"]} message @param {Pieces} pool @returns {Line | null} */
function lineOf(message, pool) {
  if (message.type === "bank.undo") return null;
  const data = /** @type {Entry} */ (message.data);
  const { entry: id, rule, people = 0 } = data;
  const { pays, gets } = rule ? data : changesOf(data, pool);
  return {
    id,
    kind: rule ?? "recount",
    pays,
    gets,
    people,
    elapsed: 0,
    late: false,
    waiting: true,
  };
}

/** @type {BankerHooks<BankerView>} */
export const game = { play };
