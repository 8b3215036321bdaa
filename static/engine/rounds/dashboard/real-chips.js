// What any round with real chips needs: a banker's link, and in an agenda, the day's head count.

/** @import {FacilitatorView} from "../../../rooms/views.js" */
import { helpLink } from "../../../help/link.js";
import { lookOf, plansRealChips } from "../../../rooms/dashboard/next-action.js";
import { linkOf, send } from "../../../rooms/dashboard/shared.js";
import { saveBeforeMoving, TYPING_PAUSE } from "../../../rooms/dashboard/unsaved-values.js";
import { hidden } from "../../../rooms/hiding.js";
import { address, createLink } from "../../../rooms/links/dashboard.js";
import { h } from "../../../survival/dom.js";
import { RoomValues } from "../../../survival/room-values.js";
import { t, tn } from "../../../survival/text.js";
import { problemNotice, problemWith, typedField, wholeNumber } from "../../../survival/typed.js";
import { games } from "../../game/dashboard.js";
import { hasRealChips, realChipsPlan } from "../real-chips.js";

const MOST_PEOPLE = 2000;
const form = { typed: {}, timer: 0 };
/** @type {RoomValues<number>} */
const headcounts = new RoomValues("head count");

/** @param {FacilitatorView} room */
function offlineBankers(room) {
  const { online, offline } = room.bankers;
  if (!hasRealChips(room.round) || !linkOf(room, "banker")) return null;
  if (offline > 0)
    return tn(
      "A banker’s screen is offline or closed. Trades entered there arrive when it is back.",
      "{count} bankers’ screens are offline or closed. Trades entered there arrive when they are back.",
      offline,
    );
  return online || room.round?.phase === "ended" ? null : t("No banker is connected.");
}

/** @param {FacilitatorView} room */
export const bankersNotice = (room) =>
  offlineBankers(room) &&
  h(
    "p.notice.bad",
    { role: "status" },
    offlineBankers(room),
    " ",
    helpLink("real-chips#keeping-the-record-right"),
  );

/** @param {FacilitatorView} room */
export function banker(room) {
  const open = room.round && room.round.phase !== "ended" ? room.round : null;
  const link = linkOf(room, "banker");
  if (open ? !hasRealChips(open) : !plansRealChips(room)) return null;
  return h(
    "section.card.stack",
    { key: "banker" },
    h("h2", null, t("The banker’s screen")),
    link &&
      room.bankers.online > 0 &&
      h(
        "p",
        null,
        tn("{count} banker is connected.", "{count} bankers are connected.", room.bankers.online),
      ),
    link
      ? [
          h(
            "a.button",
            { href: `/banker/${link.token}/`, target: "_blank" },
            t("Open it on this computer"),
          ),
          hidden.value
            ? h(
                "p.quiet",
                null,
                t("Its link is hidden, because whoever has it can change the record."),
              )
            : h(
                "details",
                { open: !room.round },
                h("summary", null, t("Open it on a phone or a tablet")),
                sharing(room, link.token),
              ),
        ]
      : [
          h(
            "p",
            null,
            t(
              "A banker records each bank trade on this screen. It shows them nothing else, and two can use it at once.",
            ),
          ),
          h(
            "button",
            { class: lookOf(room, "banker"), onclick: () => createLink("banker") },
            t("Make the banker’s link"),
          ),
        ],
  );
}

/** @param {FacilitatorView} room @param {string} token */
const sharing = (room, token) =>
  h(
    ".stack",
    null,
    h("img.qr.banker-qr", {
      src: `/rooms/${room.code}/banker/qr.svg?${token}`,
      alt: t("QR code for the banker’s screen"),
    }),
    h(
      ".row.ends",
      null,
      address(t("For the bankers only"), `/banker/${token}/`),
      h("button.danger", { onclick: () => send("link.revoke", { link: "banker" }) }, t("Revoke")),
    ),
  );

/** @param {FacilitatorView} room */
export function gettingReady({ agenda }) {
  const plan = realChipsPlan(agenda);
  if (!plan) return null;
  const game = games[plan.game];
  const stored = game.realChips.headcount(plan) ?? 0;
  const count = headcounts.of(stored);
  const people = count.value;
  const most = MOST_PEOPLE;
  const reader = wholeNumber(
    1,
    most,
    t("Type a whole number of players, from 1 to {most}.", { most }),
  );
  const words = { about: t("Save the head count."), done: t("The head count was saved.") };
  const save = async () => {
    clearTimeout(form.timer);
    return (
      !problemWith(form) && count.save((each) => send("room.count_heads", { people: each }, words))
    );
  };
  const oninput = () => {
    clearTimeout(form.timer);
    form.timer = setTimeout(() => count.value !== stored && save(), TYPING_PAUSE);
  };
  const box = typedField(t("How many people are playing?"), form, count, "value", reader, {
    inputmode: "numeric",
  });
  if (people !== stored || problemWith(form))
    saveBeforeMoving({ problem: problemWith(form), save });
  return h(
    "section.card.stack",
    { key: "getting ready" },
    h(
      "h2",
      null,
      tn(
        "The next round has real chips, for {count} person",
        "The next round has real chips, for {count} people",
        people,
      ),
    ),
    h(
      "form.row.ends",
      { onsubmit: save, oninput },
      box,
      people !== stored && h("button.primary", { type: "submit" }, t("Save the head count")),
    ),
    problemNotice(form),
    !hidden.value &&
      !problemWith(form) &&
      h(".row.spread", null, game.realChips.beforehand(plan, people)),
  );
}
