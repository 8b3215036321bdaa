// One trade with a pretend partner, made with the buttons of the real game.

/** @import {Practice} from "../../engine/game/phone.js" */
/** @import {Game} from "../rulebooks/rulebook.js" */
/** @import {Phone, Pieces} from "../types.js" */
import { perSeat } from "../../rooms/seats/per-seat.js";
import { announce, toast } from "../../survival/alerts.js";
import { h } from "../../survival/dom.js";
import { redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { isEmpty, jokersToPay, minus, pile, plus } from "../pieces.js";
import { firstTrade } from "../rulebooks/rulebook.js";
import { composer } from "./composer.js";
import { ruleButtons } from "./rule-buttons.js";

const PARTNER_THINKS = 1500;

/** `after` is the hand once the trade is made. A change of rules starts the practice again. */
const attempts = perSeat(() => ({
  rules: "",
  waiting: false,
  after: /** @type {Pieces | null} */ (null),
}));

/** @param {Practice<Game | null | undefined>} practice */
export function warmUp({ me, variant, done }) {
  const [trade, attempt] = [firstTrade(variant), attempts(me.seat)];
  if (!trade) return null;
  const view = { jokers: Boolean(variant?.jokers), rules: variant?.rules, queue_seconds: 0 };
  const rules = JSON.stringify(view);
  if (attempt.rules !== rules) Object.assign(attempt, { rules, waiting: false, after: null });

  /** @param {string} _type @param {{gives: Record<number, Pieces>, gets: Record<number, Pieces>}} offer */
  const send = async (_type, { gives, gets }) => {
    const paid = gives[me.seat] ?? {};
    if (jokersToPay(trade.mine, paid) > 0 || paid.joker) {
      toast(t("You do not have all of those chips. Let your partner put in the rest."));
      return false;
    }
    const finish = () => {
      if (attempt.rules !== rules) return;
      const after = plus(minus(trade.mine, paid), gets[me.seat] ?? {});
      Object.assign(attempt, { waiting: false, after });
      announce(outcome(after));
      done();
      redraw();
    };
    attempt.waiting = Object.keys(gives).some((seat) => Number(seat) !== me.seat);
    setTimeout(finish, attempt.waiting ? PARTNER_THINKS : 0);
    return true;
  };
  const partners = [{ seat: me.seat + 1, name: t("Pretend partner") }];
  // Only what the composer reads of a real phone. No real round has the number 0.
  const phone = /** @type {Phone} */ (
    /** @type {unknown} */ ({
      me,
      view,
      send,
      round: { number: 0, take: rules, phase: "running", players: 2 },
      own: { hand: trade.mine, at_the_bank: {}, offers: [], partners },
      find: () => [],
      outbox: { dismiss() {} },
    })
  );
  const { after, waiting } = attempt;
  const hand = after ?? trade.mine;
  let advice = t("These are your chips. A pretend partner has the rest of what the bank asks for.");
  if (waiting) advice = t("Your partner has to accept. In the game, they do that on their phone.");
  const again = () => Object.assign(attempt, { after: null });
  return [
    h(".felt.hand", null, isEmpty(hand) ? t("Your hand is empty.") : pile(hand)),
    h("p", { class: after && "notice good" }, after ? outcome(after) : advice),
    after
      ? h("button", { onclick: again }, t("Practise again"))
      : !waiting && ruleButtons(phone)[trade.number - 1],
    composer.draw(phone),
  ];
}

/** @param {Pieces} hand */
const outcome = (hand) =>
  hand.domino
    ? t(
        "That is how you trade. You hold a domino, so you would survive. Your partner needs one too!",
      )
    : t("That is how you trade. To survive, you would still need a domino of your own.");
