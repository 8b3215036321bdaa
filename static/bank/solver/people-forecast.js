// How long real people take (bank/solver/real_people.py), and what that rests on.

/** @import {Estimate} from "../views.js" */
import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";

/** @typedef {Estimate & {own_pace: boolean}} People */

/** The range is rounded outwards, and is never one figure. @param {People} people */
export function rangeText({ least: quickest, most, knows_the_trick }) {
  const least = Math.max(1, Math.floor(quickest / 60));
  const count = Math.max(least + 1, Math.ceil(most / 60));
  return knows_the_trick
    ? tn(
        "Allow {least} to {count} minute, now that they know the trick.",
        "Allow {least} to {count} minutes, now that they know the trick.",
        count,
        { least },
      )
    : tn(
        "Allow {least} to {count} minute, if they find the trick.",
        "Allow {least} to {count} minutes, if they find the trick.",
        count,
        { least },
      );
}

/** @param {People} people */
function source({ groups, this_room, own_pace }) {
  if (own_pace) return t("This range uses the pace that you typed.");
  if (groups && this_room)
    return tn(
      "This range rests on this room’s last round and {count} of your earlier groups.",
      "This range rests on this room’s last round and {count} of your earlier groups.",
      groups,
    );
  if (groups)
    return tn(
      "This range rests on {count} of your earlier groups.",
      "This range rests on {count} of your earlier groups.",
      groups,
    );
  return this_room
    ? t("This range rests on this room’s last round.")
    : t("This range is our assumption, until you have led a group that played this way.");
}

/** @param {People} people */
export function basisText(people) {
  const { groups, winners, this_room, own_pace, knows_the_trick } = people;
  const partly = (groups > 0 || this_room || own_pace) && !winners;
  const trick = [
    winners > 0 &&
      tn(
        "{count} earlier group won this puzzle.",
        "{count} earlier groups won this puzzle.",
        winners,
      ),
    partly && t("The time to find the trick is our assumption."),
    t("Without a hint, a group may never find the trick."),
  ];
  return [source(people), ...(knows_the_trick ? [] : trick)].filter(Boolean).join(" ");
}

/** @param {People} people @param {number | null} allowed @param {import("../../survival/dom.js").Child} [also] */
export const peopleForecast = (people, allowed, also) => [
  h("p.forecast", null, h("strong", null, rangeText(people)), " ", also),
  h("p.quiet.basis", null, basisText(people)),
  allowed !== null &&
    allowed < people.least &&
    h(
      "p.notice",
      null,
      t("Time will probably run out before everyone is safe."),
      " ",
      helpLink("workshop#the-forecast", t("Read more")),
    ),
];
