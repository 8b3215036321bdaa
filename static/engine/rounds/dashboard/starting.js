// Starting a round, and the last check before it.

/** @import {FacilitatorView} from "../../../rooms/views.js" */
/** @import {Phrase} from "../../../survival/text.js" */
/** @import {Plan} from "../../game/plans.js" */
import { helpLink } from "../../../help/link.js";
import { connection, readySeats, send } from "../../../rooms/dashboard/shared.js";
import { saveWhatIsShown } from "../../../rooms/dashboard/unsaved-values.js";
import { hidden } from "../../../rooms/hiding.js";
import { toast } from "../../../survival/alerts.js";
import { sheet, toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { person, say, t, tn } from "../../../survival/text.js";
import { problemWith } from "../../../survival/typed.js";
import { games } from "../../game/dashboard.js";
import { countInPreference } from "../count-in.js";
import { unfinishedIn } from "../unfinished.js";
import { dataOf } from "./plans.js";

const TRIAL_GROUP = 12;

/** A command that may start a round. @typedef {{type: string, data: object, about: string}} Launch */

/**
 * A start that waits for the facilitator's word. `unfinished` is what the last round would lose.
 * @type {{command: Launch, warning?: Phrase, unfinished?: string, checkSeats?: boolean} | null}
 */
let starting = null;

export const countIn = countInPreference();

export const countInSwitch = () =>
  toggle(t("Count down 3-2-1 before the clock starts"), countIn.value, (value) =>
    Object.assign(countIn, { value }),
  );

/** @param {Plan} plan @returns {Launch} */
const commandFor = (plan) => ({
  type: "round.start",
  data: dataOf(plan),
  about: t("Start the round."),
});

/** @param {FacilitatorView} room @param {Plan} plan */
export async function start(room, plan) {
  if (problemWith(plan)) toast(problemWith(plan));
  else await launch(room, commandFor(plan), !games[plan.game].realChips.headcount(plan));
}

/** Send a command that starts a round. @param {FacilitatorView} room @param {Launch} command @param {boolean} checkSeats */
export async function launch(room, command, checkSeats) {
  if (!(await saveWhatIsShown(connection))) return;
  const unfinished = unfinishedIn(connection.room ?? room);
  if (unfinished) starting = { command, unfinished, checkSeats };
  else await lastCheck(room, command, checkSeats);
}

/**
 * One abandoned seat can lose the game for all, so those come up first.
 * @param {FacilitatorView} room @param {Launch} command @param {boolean} [checkSeats]
 */
async function lastCheck(room, command, checkSeats) {
  if (checkSeats && readySeats(room).some((row) => !row.connected)) starting = { command };
  else await submit(command, false);
}

export const addTrialBots = () => send("seat.add_bots", { count: TRIAL_GROUP, bot: "lifelike" });

/** @param {FacilitatorView} room @param {Plan} plan */
export async function tryWithBots(room, plan) {
  if (problemWith(plan)) toast(problemWith(plan));
  else if (await addTrialBots()) await launch(room, commandFor(plan), false);
}

/** @param {Launch} command @param {boolean} confirmed */
export async function submit(command, confirmed) {
  const { type, data, about } = command;
  const asked = { ...data, confirmed, count_in: countIn.value || undefined };
  const { ok, reason } = await connection.ask(type, asked, { about });
  const warning = /** @type {Phrase | undefined} */ (reason?.phrase.values.warning);
  if (warning) starting = { command, warning };
  else if (reason) connection.outbox.refuse(reason.phrase, connection.seq, about);
  else if (ok) {
    starting = null;
    scrollTo(0, 0);
  }
}

/** @param {FacilitatorView} room */
export function startSheet(room) {
  if (room.round && room.round.phase !== "ended") starting = null;
  if (!starting) return null;
  const { command, warning, unfinished, checkSeats } = starting;
  const absent = room.roster.filter((row) => !row.connected && !row.removed);
  const close = () => {
    starting = null;
  };
  if (unfinished) {
    const onclick = () => lastCheck(room, command, checkSeats);
    return sheet(
      t("Before you start"),
      close,
      h("p.notice.bad", null, unfinished, " ", helpLink("real-chips#counting-the-survivors")),
      h("button.danger", { onclick }, t("Start all the same")),
    );
  }
  return sheet(
    t("Before you start"),
    close,
    warning
      ? h(
          "p.notice.bad",
          null,
          hidden.value
            ? t("There is a warning about this set-up. Untick “Hide hands and answers” to read it.")
            : say(warning),
          " ",
          helpLink("workshop#setting-up-a-round-of-survival", t("Read more")),
        )
      : [
          h(
            "p",
            null,
            t(
              "These seats are not connected. A locked phone will catch up, but a seat that nobody comes back to can spoil the round for everyone.",
            ),
          ),
          h(
            "ul.plain.stack",
            null,
            absent.map(({ sitting_out, ...who }) =>
              h(
                "li.row.spread",
                { key: who.seat },
                person(who),
                who.hosted && h("span.tag", null, t("no phone")),
                h(
                  "button",
                  {
                    "aria-pressed": Boolean(sitting_out),
                    onclick: () =>
                      send(sitting_out ? "seat.sit_in" : "seat.sit_out", { seat: who.seat }),
                  },
                  t("Sit out"),
                ),
              ),
            ),
          ),
        ],
    h(
      "button.primary",
      { onclick: () => submit(command, Boolean(warning)) },
      warning
        ? t("Start all the same")
        : tn("Start with {count} player", "Start with {count} players", readySeats(room).length),
    ),
  );
}
