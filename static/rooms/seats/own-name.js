// A player mends their own name.

/** @import {Connection} from "../transport/connection.js" */
/** @import {Seat} from "../types.js" */
import { field, sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { perSeat } from "./per-seat.js";

const drafts = perSeat(() => ({ name: "", open: false }));

/** @param {Connection} connection @param {Seat} seat @param {boolean} offered Not in mid-round. */
export function ownName(connection, { who, may_rename }, offered) {
  const draft = drafts(who.seat);
  draft.open &&= offered && may_rename;
  if (!offered || !may_rename) return null;
  const close = () => Object.assign(draft, { open: false });
  const onsubmit = async () => {
    const [{ name }, about] = [draft, t("Change your name.")];
    if (name === who.name || (await connection.send("seat.rename_self", { name }, { about })))
      close();
  };
  const open = () => Object.assign(draft, { open: true, name: who.name });
  const name = field(t("Your name"), draft, "name", { required: true, autocapitalize: "words" });
  return [
    h("button.as-link", { onclick: open }, t("Change my name")),
    draft.open &&
      sheet(
        t("Change my name"),
        close,
        h("form", { id: "own-name", onsubmit }, name),
        h("button.primary", { type: "submit", form: "own-name" }, t("Save")),
      ),
  ];
}
