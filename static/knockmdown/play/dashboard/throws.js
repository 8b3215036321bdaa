// The throws of real dice: typing them in, checking them, and taking back a wrong one.

/** @import {Send} from "../../../rooms/types.js" */
/** @import {Dashboard, FacilitatorView} from "../../types.js" */
import { field } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { t } from "../../../survival/text.js";

const form = { thrown: "" };

/** @param {FacilitatorView} view @param {Send} send */
export function realDice(view, send) {
  const onsubmit = () => {
    // Emptied for good, so that the next throw is never added to a refused one.
    const typed = form.thrown;
    form.thrown = "";
    const about = t("Count the throw “{typed}”.", { typed: typed.slice(0, 20) });
    return send("knockmdown.enter_throw", { throw: typed }, { repeatable: true, about });
  };
  const label =
    view.dice.count > 1
      ? t("Real dice: type the result, or what each die shows")
      : view.dice.count
        ? t("Real dice: type the result")
        : t("A real spinner: type the result");
  return [
    h(
      "form.row.ends",
      { onsubmit },
      field(label, form, "thrown", { required: true, dir: "ltr" }),
      h("button", { type: "submit" }, t("Enter the throw")),
    ),
    throwsSoFar(view, send),
  ];
}

/** A mistyped throw may be what ended the round. @param {Dashboard} scene */
export const corrections = ({ view, send }) =>
  send &&
  view.can_undo &&
  view.cleared === view.boards &&
  h(
    "section.card.stack",
    null,
    h("p", null, t("If the last throw was typed wrongly, take it back and the round goes on.")),
    throwsSoFar(view, send),
  );

/** @param {FacilitatorView} view @param {Send} send */
function throwsSoFar({ throws, rolls, can_undo, dice }, send) {
  if (!rolls) return null;
  const labels = throws.map((bin) => dice.labels[bin]);
  const latest = { bin: labels.at(-1) };
  const done = t("The throw of {bin} was taken back.", latest);
  const undo = () => send("knockmdown.undo_throw", { roll: rolls }, { done });
  return h(
    ".row.ends",
    null,
    h(
      ".grow",
      null,
      h("p.quiet", null, rolls > labels.length ? t("The latest rolls") : t("Rolls so far")),
      h(
        "ol.plain.throws",
        null,
        labels.map((label) => h("li", null, label)),
      ),
    ),
    can_undo && h("button", { onclick: undo }, t("Take back the {bin}", latest)),
  );
}
