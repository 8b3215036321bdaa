// A facilitator's own notice on the join page.

/** @import {FacilitatorView} from "../../rooms/views.js" */
import { send } from "../../rooms/dashboard/shared.js";
import { passageField, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { t } from "../../survival/text.js";

/** @type {RoomValues<string>} */
const texts = new RoomValues("notice");

/** @param {FacilitatorView} room */
export function noticeTools({ notice }) {
  const typed = texts.of(notice.text ?? "");
  /** @param {boolean} required */
  const save = (required) =>
    typed.save((text) =>
      send("room.set_notice", { text, required }, { done: t("The notice was saved.") }),
    );
  const required = Boolean(notice.required);
  return h(
    "details",
    null,
    h("summary", null, t("A privacy notice on the join page")),
    h(
      "form.stack",
      { onsubmit: () => save(required && typed.value.trim() !== "") },
      passageField(t("Your notice, for people who join from now on"), typed, "value"),
      typed.clash(),
      toggle(t("People must agree to it before they join"), required, save),
      h("button", { type: "submit" }, t("Save the notice")),
    ),
  );
}
