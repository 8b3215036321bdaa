// Promises stay in sight until they are made good, and a spare domino asks to be given.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone} from "../types.js" */
/** @import {PromiseView} from "../views.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { announce, onChange } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { buysDomino, firstTrade } from "../rulebooks/rulebook.js";
import { betweenPlayers } from "./between.js";
import { composer, propose, spendable } from "./composer.js";
import { atTheBank } from "./exchange.js";

const madeGoodChanged = perSeat(onChange);

/** @param {Phone} phone */
const hasSpare = (phone) => (spendable(phone).domino ?? 0) > 1;

/** @param {PromiseView} promise @param {number} me */
function inWords({ promiser, promisee, made_good }, me) {
  if (promisee.seat === me) {
    return made_good
      ? t("{name}’s promise to you is made good.", { name: promiser })
      : t("{name} promised you a domino.", { name: promiser });
  }
  return made_good
    ? t("Your promise to {name} is made good.", { name: promisee })
    : t("You promised {name} a domino.", { name: promisee });
}

/** @param {Phone} phone */
export function promises(phone) {
  const { own, me } = phone;
  madeGoodChanged(me.seat)(Math.max(0, ...own.promises.map((p) => p.made_good ?? 0)), (before) => {
    for (const promise of own.promises)
      if ((promise.made_good ?? 0) > Number(before)) announce(inWords(promise, me.seat));
  });
  return own.promises.map((promise, place) =>
    h(
      ".notice.row.promise.guarded",
      // A new key starts the guard again, since the button may now give a domino away at once.
      {
        key: `${place} ${promise.promisee.seat} ${promise.needed} ${hasSpare(phone)}`,
        class: promise.made_good && "good",
      },
      h(
        "span.grow",
        null,
        inWords(promise, me.seat),
        !(promise.made_good || promise.needed) && [" ", t("It is not needed for now.")],
      ),
      promise.needed && promise.promiser.seat === me.seat && makeGood(phone, promise.promisee),
    ),
  );
}

/** With a spare domino, one tap gives it. Otherwise a sheet opens, with the domino for them. @param {Phone} phone @param {Who} name */
function makeGood(phone, name) {
  const pieces = { domino: 1 };
  if (hasSpare(phone)) {
    const gift = { rule: null, gives: [{ who: phone.me, pieces }], gets: [{ who: name, pieces }] };
    return action(phone, t("Give your spare domino"), () => propose(phone, gift));
  }
  const first = firstTrade(phone.view);
  const draft = () =>
    first && buysDomino(first.rule)
      ? atTheBank(phone, first.number, { recipient: name })
      : betweenPlayers("give", { partner: name });
  return action(phone, t("Get one for them"), () => composer.open(phone, draft()));
}

/** @param {Phone} phone */
export function spareDomino(phone) {
  const owes = phone.own.promises.some((p) => p.needed && p.promiser.seat === phone.me.seat);
  const open = () => composer.open(phone, betweenPlayers("give", { mine: { domino: 1 } }));
  return hasSpare(phone) && !owes && action(phone, t("Give your spare domino"), open);
}

/** @param {Phone} phone @param {string} label @param {() => unknown} onclick */
const action = ({ round, outbox }, label, onclick) =>
  h(
    "button",
    { disabled: round.phase !== "running" || outbox.commands.length > 0, onclick },
    label,
  );
