// The room's own settings: its title and its switches, above its links.

/** @import {FacilitatorView} from "../views.js" */
import { noticeTools } from "../../people/privacy/dashboard.js";
import { field, toggle } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { RoomValues } from "../../survival/room-values.js";
import { t } from "../../survival/text.js";
import { send } from "../dashboard/shared.js";
import { linkTools } from "../links/dashboard.js";

/** @type {RoomValues<string>} */
const titles = new RoomValues("title");

/** @param {FacilitatorView} room */
export function roomTools(room) {
  const typed = titles.of(room.title);
  const retitle = () =>
    typed.save((title) => send("room.retitle", { title }, { done: t("The title was saved.") }));
  return h(
    "details.card.tools",
    null,
    h("summary", null, t("Room and links")),
    h(
      ".stack",
      null,
      toggle(t("People can change their own name"), room.renaming, (allowed) =>
        send("room.allow_renaming", { allowed }),
      ),
      h(
        "form.row.ends",
        { onsubmit: retitle },
        field(t("Title"), typed, "value"),
        h("button", { type: "submit" }, t("Save")),
      ),
      typed.clash(),
      h("a.button", { href: "/venue/" }, t("Check the venue")),
      h("a.button", { href: `/rooms/${room.code}/cards/` }, t("Name cards and personal codes")),
      noticeTools(room),
      linkTools(room),
      h("a.button", { href: `/rooms/${room.code}/review/` }, t("Log, report and exports")),
    ),
  );
}
