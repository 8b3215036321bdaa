// Writing a note to everyone, to one table or to one seat.

import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { send } from "../dashboard/shared.js";

/** @param {string} label @param {{note: string}} typed @param {number} [seat] @param {number} [table] */
export function noteForm(label, typed, seat, table) {
  const onsubmit = async () => {
    const text = typed.note;
    const words = { about: t("Send the message."), done: t("The message was sent.") };
    if ((await send("note.send", { text, seat, table }, words)) && typed.note === text)
      typed.note = "";
  };
  return h(
    "form.row.ends",
    { onsubmit },
    field(label, typed, "note", { required: true }),
    h("button", { type: "submit" }, t("Send")),
  );
}
