// What a facilitator can do about one message. It opens apart from the list, which may be moving.

/** @import {FacilitatorView, TypedView} from "../../rooms/views.js" */
/** @import {Who} from "../../survival/text.js" */
import { send } from "../../rooms/dashboard/shared.js";
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";

/** @type {TypedView | null} */
let chosen = null;

/** @param {TypedView | null} message */
export function moderate(message) {
  chosen = message;
}

/** @param {Who} name @param {boolean} silenced */
export function silence(name, silenced) {
  const done = silenced
    ? t("{name} is silenced.", { name })
    : t("{name} can type again.", { name });
  return send("chat.silence", { seat: name.seat, silenced }, { done });
}

/** @param {FacilitatorView} room */
export function moderationSheet({ talk }) {
  if (!chosen) return null;
  const { who: name, words } = chosen;
  const isSilenced = talk.silenced.some(({ seat }) => seat === name.seat);
  /** @param {string} label @param {number | null} message */
  const removal = (label, message) => {
    const onclick = async () => {
      const done = t("It was removed, and {name} has been told.", { name });
      if (await send("chat.remove", { seat: name.seat, message }, { done })) moderate(null);
    };
    return h("button.danger", { onclick }, label);
  };
  return sheet(person(name), () => moderate(null), [
    words.text && h("p.notice.wraps", { dir: "auto" }, words.text),
    h("p", null, t("Someone who is silenced can play, but not type. They are told.")),
    h(
      "button",
      { onclick: () => silence(name, !isSilenced) },
      isSilenced ? t("Let them type again") : t("Silence {name}", { name }),
    ),
    h("p", null, t("Removed words are deleted for good, from the log too. Their author is told.")),
    words.text && removal(t("Remove this message"), words.said),
    removal(t("Remove all that {name} has typed", { name }), null),
  ]);
}
