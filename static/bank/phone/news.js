// What has just happened to a player, and the facilitator's hints.

/** @import {Notice, Phone, Trade} from "../types.js" */
import { announce, buzz, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { inWords, pieceName, pile } from "../pieces.js";
import { hintBody, hintText, kindOf, partiesOf, proposal, seatOf, shareOf } from "../trades.js";

const noticeChanged = onChange();
const hintChanged = onChange();
let hintRead = 0;

/** @param {Phone} phone */
export function lastNews({ own, me }) {
  const { notice } = own;
  const trade = notice?.outcome === "traded" ? notice.trade : null;
  const [gave, got] = [trade?.gives, trade?.gets].map((shares) => shareOf(shares ?? [], me.seat));
  noticeChanged(notice?.seq, () => {
    if (!notice) return;
    const moved = t("You gave: {gave}. You got: {got}.", {
      gave: inWords(gave ?? {}),
      got: inWords(got ?? {}),
    });
    announce(
      [headline(notice, me.seat), trade && moved, own.safe ? t("Safe") : t("Not safe")]
        .filter(Boolean)
        .join(" "),
    );
  });
  if (!notice) return null;
  return [
    h(
      "p.notice.row.news",
      { key: notice.seq, class: trade && "good" },
      h("span.grow", null, headline(notice, me.seat)),
      gave && h("span.many.gave", null, "−", pile(gave)),
      got && h("span.many", null, "+", pile(got)),
    ),
  ];
}

/** @param {Notice} notice @param {number} me */
function headline({ outcome, trade, who: name, piece }, me) {
  if (outcome === "traded" && trade) return doneText(trade, me);
  if (outcome === "granted") return t("The facilitator gave you chips.");
  if (outcome === "rewound") return t("The facilitator rewound the game. Look at your hand again.");
  if (outcome !== "lapsed") {
    if (name?.seat === me) return t("You called the offer off.");
    return outcome === "declined"
      ? t("{name} declined the offer.", { name })
      : t("{name} cancelled the offer.", { name });
  }
  if (!piece) return t("An offer lapsed: {name} has left.", { name });
  return name?.seat === me
    ? t("An offer lapsed: you have no {piece} left for it.", { piece: pieceName(piece) })
    : t("An offer lapsed: {name} has no {piece} left for it.", { name, piece: pieceName(piece) });
}

/** @param {Trade} trade @param {number} me */
function doneText(trade, me) {
  const names = partiesOf(trade).filter((who) => seatOf(who) !== me);
  const kind = kindOf(trade);
  return names.length
    ? t("Done: {kind}, with {names}.", { kind, names })
    : t("Done: {kind}.", { kind });
}

/** The later of the hint to this player and the hint to all. @param {Phone} phone */
export function hint({ own, view, me, send }) {
  const latest = (own.hint?.seq ?? 0) > (view.hint?.seq ?? 0) ? own.hint : view.hint;
  hintChanged(latest?.seq, () => {
    if (!latest) return;
    announce(hintText(latest));
    buzz();
  });
  if (!latest || latest.seq <= hintRead) return null;
  const { trade } = latest;
  const read = () => {
    hintRead = latest.seq;
  };
  return h(
    ".notice.stack",
    null,
    hintBody(latest, view.jokers, me.seat),
    h(
      ".choice",
      null,
      h("button", { onclick: read }, t("Got it")),
      trade &&
        shareOf(trade.gives, me.seat) &&
        h(
          "button.primary",
          { onclick: async () => (await send("bank.propose", proposal(trade))) && read() },
          t("Propose"),
        ),
    ),
  );
}
