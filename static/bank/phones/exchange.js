// An exchange at the bank, alone or with others: who puts in what, and who gets what.

/** @import {Who} from "../../survival/text.js" */
/** @import {Phone, Piece} from "../types.js" */
/** @import {Draft} from "./composer.js" */
/** @import {Slot} from "./stakes.js" */
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { anyChip, kindsInHand, piece, pieceName, pile } from "../pieces.js";
import { buysDomino, named, rulebookOf } from "../rulebooks/rulebook.js";
import { ruleAction, ruleName, ruleText } from "../rules.js";
import { party, seatOf } from "../trades.js";
import { spendable } from "./composer.js";
import { partnerList } from "./partners.js";
import { giversOf, sharesOf, suggestedStakes } from "./stakes.js";
import { tray } from "./tray.js";

/** @param {Phone} opening @param {number} rule @returns {Draft} */
export function atTheBank(opening, rule) {
  const { jokers } = opening.view;
  const { colours, rules } = rulebookOf(opening.view);
  const { pays, gets } = rules[rule - 1];
  const { choice = 0, domino: bought = 0 } = gets;
  let stakes = suggestedStakes(pays, spendable(opening), opening.me);
  /** @type {Slot[]} */
  const dominoes = Array.from({ length: bought }, () => ({ piece: "domino" }));
  /** @type {Slot[]} */
  const others = kindsInHand({ ...named(gets), domino: 0 }).map((name) => ({
    piece: name,
    count: named(gets)[name],
  }));
  // The colour that comes back decides the game, so it is never chosen for the player.
  /** @type {Slot} */
  const chip = { piece: jokers ? "joker" : undefined };
  /** Several chips of choice, by seat. @type {Map<number, Piece[]>} */
  const payout = new Map();
  /** @type {Slot | undefined} */
  let changing;

  /** @param {Phone} phone @param {Slot} slot @param {Who | null | undefined} shown */
  function slotRow(phone, slot, shown) {
    const asking = slot === (changing ?? stakes.find(({ who }) => who === undefined));
    const change = () => {
      changing = slot;
    };
    const choose = (/** @type {Who | null} */ who) => {
      slot.who = who;
      changing = undefined;
    };
    const flip = () => {
      slot.piece = slot.piece === "joker" ? slot.colour : "joker";
    };
    const { piece: name, count = 1 } = slot;
    const picture = name ? (count > 1 ? pile({ [name]: count }) : piece(name)) : anyChip();
    const whose = shown === undefined ? t("Who has one?") : party(shown, phone.me.seat);
    const partners = giversOf(stakes).filter((who) => seatOf(who) !== phone.me.seat);
    return [
      h(
        ".slot",
        null,
        h(
          "button.chosen",
          { "aria-expanded": asking, onclick: change },
          picture,
          " ",
          whose,
          shown !== undefined && h("span.quiet", null, t("Change")),
        ),
        jokers &&
          (slot.colour || slot.open) &&
          h("button", { "aria-pressed": name === "joker", onclick: flip }, t("Joker")),
      ),
      asking &&
        partnerList(
          phone,
          slot.who === undefined && stakes.includes(slot) ? partners : [phone.me, ...partners],
          choose,
        ),
    ];
  }

  /** Chips that must match have one choice of colour, above the first of them. @param {Phone} phone @param {Slot} slot */
  function stakeRow(phone, slot) {
    const chooses = slot.open === "any" || slot === stakes.find(({ open }) => open === "same");
    const recolour = (/** @type {Piece} */ colour) => {
      if (slot.open === "any") return Object.assign(slot, { colour, piece: colour });
      const fresh = suggestedStakes(pays, spendable(phone), phone.me, colour);
      stakes = stakes.map((each, index) => (each.open ? fresh[index] : each));
      changing = undefined;
    };
    const label =
      slot.open === "same"
        ? t("The colour of the chips that must match")
        : t("The colour of this chip");
    return [
      chooses && [h("p.quiet", null, label), colourChoice(label, colours, slot.colour, recolour)],
      slotRow(phone, slot, slot.who),
    ];
  }

  /** By default a domino goes to someone who needs it, and the rest to another. @param {Phone} phone */
  function pieceByPiece(phone) {
    const partners = giversOf(stakes).filter((who) => seatOf(who) !== phone.me.seat);
    const paid = stakes.filter(
      (slot) => slot.piece === "domino" && slot.who?.seat === phone.me.seat,
    );
    const safe = (opening.own.hand.domino ?? 0) > paid.length;
    const needy = safe && partners.length ? partners : [phone.me, ...partners];
    const helper = safe || !bought || !partners.length ? phone.me : partners[0];
    const slots = [...dominoes, ...others, ...(choice === 1 ? [chip] : [])];
    const filled = slots.map((slot, at) => ({
      who: at < bought ? needy[at % needy.length] : helper,
      ...slot,
    }));
    const chooses = choice === 1 && !jokers;
    const body = [
      slots.map((slot, at) => slotRow(phone, slot, filled[at].who)),
      chooses &&
        colourChoice(t("Choose a colour"), colours, chip.piece, (colour) =>
          Object.assign(chip, { piece: colour }),
        ),
    ];
    return { body, slots: filled, missing: chooses && !chip.piece && t("Choose a colour") };
  }

  /** @param {Phone} phone */
  function countedOut(phone) {
    const givers = choice > 1 ? giversOf(stakes) : [];
    if (jokers && !payout.size) {
      for (const [index, who] of givers.entries()) {
        payout.set(
          seatOf(who),
          Array(Math.max(0, Math.ceil((choice - index) / givers.length))).fill("joker"),
        );
      }
    }
    for (const who of givers) payout.set(seatOf(who), payout.get(seatOf(who)) ?? []);
    const chipsOf = (/** @type {Who | null} */ who) => payout.get(seatOf(who)) ?? [];
    const slots = givers.flatMap((who) => chipsOf(who).map((name) => ({ who, piece: name })));
    const count = givers.length ? choice - slots.length : 0;
    const body = givers.map((who) => [
      party(who, phone.me.seat),
      tray(jokers ? ["joker"] : colours, chipsOf(who), () => count > 0),
    ]);
    return {
      body,
      slots,
      missing: count > 0 && tn("Choose {count} more chip", "Choose {count} more chips", count),
    };
  }

  return (phone) => {
    const title = buysDomino(rules[rule - 1]) ? ruleAction(rules[rule - 1]) : ruleName(rule);
    const body = [
      opening.view.rules && h("p", null, ruleText(rules[rule - 1], jokers, colours.length)),
      h("h3", null, t("Who puts in what")),
      stakes.map((slot) => stakeRow(phone, slot)),
    ];
    if (stakes.some(({ who }) => who === undefined))
      return { title, body, trade: null, label: t("Choose a person") };
    if (stakes.some((slot) => !slot.piece))
      return { title, body, trade: null, label: t("Choose a colour") };
    const parts = [pieceByPiece(phone), countedOut(phone)];
    const missing = parts[0].missing || parts[1].missing;
    const alone = stakes.every(({ who }) => who?.seat === phone.me.seat);
    return {
      title,
      body: [...body, h("h3", null, t("Who gets what")), parts.map((part) => part.body)],
      trade: missing
        ? null
        : { rule, gives: sharesOf(stakes), gets: sharesOf([...parts[0].slots, ...parts[1].slots]) },
      label: missing || (alone ? t("Trade at the bank") : t("Propose")),
    };
  };
}

/** @param {string} label @param {Piece[]} colours @param {Piece | undefined} chosen @param {(colour: Piece) => unknown} choose */
const colourChoice = (label, colours, chosen, choose) =>
  h(
    ".choice.colours",
    { role: "group", "aria-label": label },
    colours.map((colour) =>
      h(
        "button",
        {
          "aria-label": pieceName(colour),
          "aria-pressed": chosen === colour,
          onclick: () => choose(colour),
        },
        piece(colour),
      ),
    ),
  );
