// Running an agenda: one Next button, what to say, and whether the room is on time.

import { games } from "../../engine/game/dashboard.js";
import { askToEnd, resume } from "../../engine/rounds/dashboard/in-play.js";
import { addTrialBots, launch, submit } from "../../engine/rounds/dashboard/starting.js";
import { realChipsPlan } from "../../engine/rounds/real-chips.js";
/** @import {Round} from "../../rooms/types.js" */
/** @import {AgendaView, FacilitatorView, StopView} from "../../rooms/views.js" */
import { helpLink } from "../../help/link.js";
import { lookOf, nextAction } from "../../rooms/dashboard/next-action.js";
import { connection, dashboardScene, readySeats, send } from "../../rooms/dashboard/shared.js";
import { saveWhatIsShown } from "../../rooms/dashboard/unsaved-values.js";
import { hidden } from "../../rooms/hiding.js";
import { h } from "../../survival/dom.js";
import { page, redraw } from "../../survival/screen.js";
import { say, t, tn } from "../../survival/text.js";
import { askToChangeAgenda } from "../improvising.js";
import { stillTyping } from "../questions/dashboard.js";
import { awaitsClosing, closingWords } from "../questions/results.js";

const MINUTE = 60000;

/** Whether the room is on time changes with no news from the server. */
export function keepTimingFresh() {
  setInterval(() => connection.room?.agenda && redraw(), MINUTE / 12);
}

/** Whether the room has left its agenda's first step. @param {FacilitatorView} room */
export const hasBegun = ({ round, agenda }) => Boolean(round || agenda?.can_go_back);

/** @param {FacilitatorView} room @param {AgendaView} agenda */
export function agendaPanel(room, agenda) {
  const open = room.round && room.round.phase !== "ended" ? room.round : null;
  const { now, next } = agenda;
  const backToABreak = !open && agenda.back !== null && agenda.steps[agenda.back].kind === "break";
  const back = () => move(room, "agenda.back");
  return h(
    "section.card.stack.agenda",
    { key: "agenda", "aria-label": t("Agenda") },
    h(
      ".agenda-buttons",
      null,
      hasBegun(room) &&
        h(
          "button",
          { disabled: Boolean(open) || !agenda.can_go_back, onclick: back },
          t("Back"),
          backToABreak && [" ", h("small", null, t("starts the clock"))],
        ),
      open ? duringRound(room, open) : nextButton(room, agenda),
    ),
    h(
      ".row.spread",
      null,
      h(
        "h2.grow.wraps",
        { "aria-live": "polite" },
        now ? t("Now: {step}", { step: titleOf(agenda, now) }) : agenda.title,
      ),
      now && progress(agenda, now),
    ),
    agenda.improvising &&
      now &&
      h(
        ".notice.row",
        null,
        h("p.grow", null, t("You have left the plan, so the screens show something else.")),
        !open &&
          h(
            "button",
            { onclick: () => jump(room, agenda, now.step) },
            withEffect(t("Show this step again"), agenda, now.step),
          ),
      ),
    stillTyping(room),
    agenda.remote && !page.public && !room.round && privateAddress(),
    agenda.warning &&
      !hidden.value &&
      h(
        "p.notice",
        null,
        say(agenda.warning),
        " ",
        helpLink("agendas#making-your-own", t("Read more")),
      ),
    now?.notes && !hidden.value && h("p.passage.speaker-notes", { dir: "auto" }, now.notes),
    !open && next?.starts_round && !realChipsPlan(agenda) && readiness(room),
    open &&
      next &&
      h("p.wraps", null, t("After this round: {step}", { step: titleOf(agenda, next) })),
    // A rehearsal skips most of its agenda's minutes, and its guide needs that agenda.
    !hasBegun(room) && !room.rehearsal && whichAgenda(agenda),
    outline(room, agenda, Boolean(open)),
  );
}

/** A first room is given one unasked, so until the workshop begins the way out is in sight. @param {AgendaView} agenda */
const whichAgenda = ({ title, steps }) =>
  h(
    ".row",
    null,
    h(
      "p.grow.quiet.wraps",
      null,
      t("This room follows the agenda “{title}”, which takes {minutes} min.", {
        title,
        minutes: steps.reduce((sum, { minutes }) => sum + minutes, 0),
      }),
    ),
    h("button", { onclick: askToChangeAgenda }, t("Change or drop it…")),
  );

const privateAddress = () =>
  h(
    "p.notice.bad.wraps",
    null,
    t(
      "This agenda is for a call, but {address} is a private address, which people outside your network cannot open. Start a tunnel, as the manual explains under “A remote workshop”, and open this page at its public address.",
      { address: page.origin },
    ),
    " ",
    helpLink("venue#a-remote-workshop"),
  );

/** @param {FacilitatorView} room @param {string} type @param {{step?: number, startsRound?: boolean, checkSeats?: boolean}} [where] */
async function move(
  room,
  type,
  { step, startsRound, checkSeats = !realChipsPlan(room.agenda) } = {},
) {
  const command = { type, data: { at: room.agenda_at, step }, about: t("Move on in the agenda.") };
  if (startsRound) await launch(room, command, checkSeats);
  else if (await saveWhatIsShown(connection)) await submit(command, false);
}

/** A clicker's press, which does not stop for seats that are offline. @param {FacilitatorView} room @param {string} type */
export function click(room, type) {
  const startsRound = type === "agenda.next" && room.agenda?.next?.starts_round;
  return move(room, type, { startsRound, checkSeats: false });
}

/** @param {FacilitatorView} room @param {AgendaView} agenda @param {number} step */
const jump = (room, agenda, step) =>
  move(room, "agenda.jump", { step, startsRound: agenda.steps[step].jump === "starts" });

/** A slide's title can give the answer away. @param {AgendaView} agenda @param {{step: number, slide?: StopView["slide"]}} stop */
function titleOf({ steps }, { step, slide }) {
  const title = (!hidden.value && slide) || steps[step].title;
  return typeof title === "string" ? title : say(title);
}

/** A control's words, with what going to that step sets off. @param {string} step @param {AgendaView} agenda @param {number} to */
function withEffect(step, { steps }, to) {
  const { jump: effect, kind } = steps[to];
  if (effect === "starts") return t("{step}. The clock starts.", { step });
  if (effect === "reveals") return t("{step}. This reveals the answer.", { step });
  return kind === "break" ? t("{step}. The break’s clock starts.", { step }) : step;
}

/** @param {FacilitatorView} room @param {AgendaView} agenda */
function nextButton(room, agenda) {
  const { next } = agenda;
  const look = lookOf(room, "agenda");
  if (room.results && awaitsClosing(room.results)) {
    const close = () => send("question.close", { question: room.results?.question.id });
    return h("button", { class: look, onclick: close }, twoLines(closingWords(room.results)));
  }
  if (!next)
    return h(
      "a.button",
      { class: look, href: `/rooms/${room.code}/sponsor/` },
      twoLines(t("Open the report")),
    );
  return h(
    "button",
    { class: look, onclick: () => move(room, "agenda.next", { startsRound: next.starts_round }) },
    twoLines(withEffect(titleOf(agenda, next), agenda, next.step)),
  );
}

/** @param {string} what */
const twoLines = (what) => [h("span", null, t("Next")), " ", h("bdi.what-next", null, what)];

/** Only a game's own next move is one tap. Ending the round asks first. @param {FacilitatorView} room @param {Round} round */
function duringRound(room, round) {
  /** @param {string} label @param {() => unknown} onclick */
  const next = (label, onclick) => h("button.primary.large", { onclick }, twoLines(label));
  const action = nextAction(room);
  if (action === "resume") return next(t("Resume"), resume);
  if (action === "end") return next(t("End the round…"), () => askToEnd(round));
  const own = games[round.game].play.nextMove(dashboardScene(room, round), round.standings?.shared);
  return own
    ? next(own.label, () => send(own.type, own.data))
    : h("button", { onclick: () => askToEnd(round) }, t("End the round early…"));
}

/** A clicker starts a round without checking the seats, so this is said beforehand. @param {FacilitatorView} room */
function readiness(room) {
  const ready = readySeats(room);
  const count = ready.filter((row) => !row.connected).length;
  if (!ready.length) {
    const bots = h("button", { onclick: addTrialBots }, t("Try it with bots"));
    return h(".notice.row", null, h("p.grow", null, t("Nobody is here to play yet.")), bots);
  }
  return (
    count > 0 &&
    h(
      "p.notice",
      null,
      tn("{count} player is not connected.", "{count} players are not connected.", count),
      " ",
      helpLink("venue#when-phones-cannot-connect"),
    )
  );
}

/** @param {AgendaView} agenda @param {StopView} now */
function progress({ steps, since, planned }, { step }) {
  const { minutes, kind } = steps[step];
  if (kind === "end") return null;
  const place = t("Step {step} of {steps}, planned for {minutes} min", {
    step: step + 1,
    steps: steps.length - 1,
    minutes,
  });
  // Time that was gained or lost earlier stands until this step itself overruns.
  const late =
    planned === null ? 0 : Math.max(since - planned, connection.now() - planned - minutes * MINUTE);
  const count = Math.abs(Math.trunc(late / MINUTE));
  const words = late > 0 ? t("{count} min behind", { count }) : t("{count} min ahead", { count });
  return h(
    "p.row",
    null,
    h("span.quiet", null, place),
    planned !== null &&
      h(
        "span.tag.timing",
        { class: count && late > 0 ? "warn" : "good" },
        count ? words : t("On time"),
      ),
  );
}

/** @param {FacilitatorView} room @param {AgendaView} agenda @param {boolean} playing */
function outline(room, agenda, playing) {
  const { steps, now, next } = agenda;
  const beyond = steps.findIndex(({ jump: to }, at) => next && at > next.step && to !== "nothing");
  const row = (
    /** @type {typeof steps[0]} */ { kind, minutes, jump: to },
    /** @type {number} */ step,
  ) =>
    h(
      "li",
      null,
      h(
        "button",
        {
          "aria-current": step === now?.step ? "step" : undefined,
          disabled: playing || to === "nothing",
          onclick: () => jump(room, agenda, step),
        },
        h(
          "bdi.grow.wraps",
          null,
          step + 1 < steps.length && `${step + 1}. `,
          titleOf(agenda, { step }),
        ),
        (to === "starts" || kind === "break") && h("span.tag.warn", null, t("starts the clock")),
        to === "reveals" && h("span.tag.warn", null, t("reveals the answer")),
        minutes > 0 && h("span.quiet", null, t("{minutes} min", { minutes })),
      ),
    );
  return h(
    "details",
    null,
    h("summary", null, t("Skip or jump to another step")),
    h(
      ".stack",
      null,
      playing && h("p.quiet", null, t("You can do this when the round is over.")),
      next &&
        beyond > 0 &&
        h(
          "button.wraps",
          { disabled: playing, onclick: () => jump(room, agenda, beyond) },
          withEffect(
            t("Skip “{step}”", { step: titleOf(agenda, { step: next.step }) }),
            agenda,
            beyond,
          ),
        ),
      h("ol.plain.agenda-steps", null, steps.map(row)),
    ),
  );
}
