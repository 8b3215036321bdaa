// What a table has written, as a phone lists it: messages, the plan, and who is muted.

/** @import {Connection} from "../../rooms/transport/connection.js" */
/** @import {Seat} from "../../rooms/types.js" */
/** @import {ChatView, MessageView} from "../../rooms/views.js" */
/** @import {Who} from "../../survival/text.js" */
import { h } from "../../survival/dom.js";
import { person, t } from "../../survival/text.js";
import { writing } from "./writing.js";

/** @param {Seat} seat @param {Who} who */
export const hasMuted = (seat, who) => seat.muted.some((other) => other.seat === who.seat);

/** @param {MessageView} message */
export const messageText = ({ who, words, form }) =>
  h(
    "p.grow.wraps",
    null,
    h("strong", null, person(who)),
    " ",
    form === "plan" && [h("span.tag", null, t("Plan")), " "],
    words.text ? h("bdi", null, words.text) : h("em.quiet", null, t("This message was removed.")),
  );

/** @param {Connection} connection @param {Seat} seat @param {ChatView} chat */
export function plan(connection, seat, chat) {
  const points = chat.plan.filter(({ who }) => !hasMuted(seat, who));
  /** @param {MessageView} point */
  const item = (point) => {
    const about = t("Take off the plan");
    const onclick = () => connection.send("plan.drop", { message: point.words.said }, { about });
    return h(
      "li.row",
      { key: point.words.said },
      messageText({ ...point, form: "chat" }),
      !seat.silenced &&
        h("button.guarded", { onclick, "aria-label": `${about}: ${point.words.text}` }, "×"),
    );
  };
  return [
    points.length
      ? h("ol.plain.chat-list", { "aria-live": "polite" }, points.map(item))
      : h("p.chat-list", null, t("Write down what you agree on. It stays here for the round.")),
    writing(connection, seat, "plan.add", 140),
  ];
}

/** Whoever is muted, and whoever has written lately. @param {Connection} connection @param {Seat} seat @param {MessageView[]} messages */
export function muting(connection, seat, messages) {
  const everyone = [...seat.muted, ...messages.map(({ who }) => who)];
  const people = new Map(everyone.map((who) => [who.seat, who]));
  people.delete(seat.who.seat);
  /** @param {Who} name */
  const item = (name) => {
    const muted = !hasMuted(seat, name);
    const about = muted ? t("Mute {name}", { name }) : t("Unmute {name}", { name });
    const onclick = () => connection.send("chat.mute", { seat: name.seat, muted }, { about });
    return h(
      "li.row",
      { key: name.seat },
      h("span.grow", null, person(name)),
      h("button", { onclick, "aria-label": about }, muted ? t("Mute") : t("Unmute")),
    );
  };
  return h(
    "ul.plain.chat-list",
    null,
    h("li.quiet", null, t("Muting hides what someone types, and stops their offers this round.")),
    [...people.values()].sort((one, other) => one.seat - other.seat).map(item),
  );
}
