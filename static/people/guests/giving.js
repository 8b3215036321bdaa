// Giving the room one of the facilitator's saved lists, or a new one.

/** @import {FacilitatorView} from "../../rooms/views.js" */
import { send } from "../../rooms/dashboard/shared.js";
import { askServer, drawn, queryOf } from "../../survival/ask-server.js";
import { menu } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { save } from "../../survival/saving.js";
import { t, tn } from "../../survival/text.js";

/** @typedef {{id: number, title: string, people: number}} SavedList */

const form = { list: 0, busy: false, error: "", given: false, dropping: false, looked: 0 };

/** A list may have been saved in another tab since this was last open. */
export function lookAgain() {
  Object.assign(form, { looked: form.looked + 1, error: "", given: false, dropping: false });
}

/** @param {FacilitatorView} room */
export function giving(room) {
  const draw = (/** @type {{lists: SavedList[]}} */ { lists }) =>
    lists.length > 0 && choosing(room, lists);
  return [
    room.guests.listed > 0 &&
      h(
        "p.quiet",
        null,
        t(
          "A corrected list keeps people’s seats, tables and codes. Anyone who is not on it is no longer expected, and their name card stops working unless they have come.",
        ),
      ),
    drawn(askServer("/lists.json", { looked: form.looked }), draw),
    form.error && h("p.notice.bad", { role: "alert" }, form.error),
    form.given && h("p.notice.good", { role: "status" }, t("The room now has this list.")),
    h("a.button", { href: `/lists/?room=${room.code}` }, t("Paste or upload a list")),
    room.guests.listed > 0 && dropping(),
  ];
}

/** @param {FacilitatorView} room @param {SavedList[]} lists */
function choosing(room, lists) {
  const list = lists.find(({ id }) => id === form.list)?.id ?? lists[0].id;
  const onsubmit = async () => {
    if (form.busy) return;
    Object.assign(form, { busy: true, error: "", given: false });
    const { error = "" } = await save(`/lists/use/?${queryOf({ room: room.code, list })}`, "");
    Object.assign(form, { busy: false, error, given: !error && room.guests.listed > 0 });
  };
  /** @type {[number, string][]} */
  const options = lists.map(({ id, title, people }) => [
    id,
    tn("{title} ({count} person)", "{title} ({count} people)", people, { title }),
  ]);
  return h(
    "form.stack",
    { onsubmit },
    menu(t("Saved list"), options, list, (id) => Object.assign(form, { list: id, given: false })),
    h("button", { type: "submit", "aria-busy": form.busy }, t("Use this list")),
  );
}

function dropping() {
  const ask = (/** @type {boolean} */ dropping) => () => Object.assign(form, { dropping });
  if (!form.dropping) return h("button", { onclick: ask(true) }, t("Stop using the list…"));
  const drop = async () => (await send("room.drop_list")) && lookAgain();
  return h(
    ".notice.stack",
    null,
    h(
      "p",
      { role: "alert" },
      t(
        "Nobody will be expected any more, and the room forgets the list’s IDs and addresses. Those who have come keep their seats.",
      ),
    ),
    h(
      ".choice",
      null,
      h("button", { onclick: ask(false) }, t("Keep the list")),
      h("button.danger", { onclick: drop }, t("Stop using it")),
    ),
  );
}
