// A table's chat on one seat's screen. It opens under the bar and is no dialog, so that offers
// still come into view, and the other half of a shared device plays on.

/** @import {Connection} from "../../rooms/transport/connection.js" */
/** @import {Seat} from "../../rooms/types.js" */
/** @import {MessageView, RoomView} from "../../rooms/views.js" */
import { perSeat, seatPreference } from "../../rooms/seats/per-seat.js";
import { announce, onChange } from "../../survival/alerts.js";
import { card, choice } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page, redraw } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { hasMuted, messageText, muting, plan } from "./messages.js";
import { PAGE, Transcript } from "./transcript.js";
import { drafts, silencedText, writing } from "./writing.js";

/** As in phone.css, a laptop has room for it beside the game. */
const isBeside = () => !page.shared && matchMedia("(min-width: 70rem)").matches;
const panels = perSeat(() => ({
  open: isBeside(),
  wentOn: onChange(),
  tab: "chat",
  transcript: new Transcript(),
  grew: onChange(),
}));
const lastRead = seatPreference("chat read", { chat: "", count: 0 });
const lastTold = seatPreference("moderation read", 0);

/** Its button for the bar, what goes under that, and a break's plan. @param {Connection} connection @param {RoomView} room @param {Seat} seat */
export function chatParts(connection, room, seat) {
  const { chat } = room;
  if (!chat) return { below: moderation(seat) };
  const [me, id] = [seat.who.seat, `${chat.table} ${chat.began}`];
  const [panel, read] = [panels(me), lastRead(me)];
  // It must not cover the start of a round, a question or a slide.
  panel.wentOn(`${room.round?.number} ${room.question?.id} ${room.words?.seq}`, () => {
    panel.open &&= isBeside();
  });
  const count = panel.transcript.take(chat);
  if (panel.open && panel.tab === "chat" && (read.value.chat !== id || read.value.count < count))
    read.value = { chat: id, count };
  const isNoNews = (/** @type {MessageView} */ { who, words, form }) =>
    who.seat === me || form === "plan" || hasMuted(seat, who) || !words.text;
  const seen = Math.max(seat.chat_from, read.value.chat === id ? read.value.count : 0);
  const unread = panel.transcript.countFrom(seen, isNoNews);
  panel.grew(count, () => {
    const last = chat.latest[chat.latest.length - 1];
    if (last && !isNoNews(last) && unread < 2) announce(`${last.who.name}: ${last.words.text}`);
  });
  const toggle = () => Object.assign(panel, { open: !panel.open });
  const button = h(
    "button.chat-button",
    { id: `chat-${me}`, "aria-expanded": panel.open, onclick: toggle },
    t("Chat"),
    unread > 0 && h("span.seat-number", null, unread > 99 ? "99+" : unread),
    unread > 0 && h("span.unseen", null, t("unread")),
  );
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Escape" && toggle()) document.getElementById(`chat-${me}`)?.focus();
  };
  /** @type {[string, string][]} */
  const tabs = [
    ["chat", t("Chat")],
    ["plan", t("Plan") + (chat.plan.length ? ` (${chat.plan.length})` : "")],
    ["mute", t("Mute")],
  ];
  const opened =
    panel.open &&
    h(
      "section.chat",
      { "aria-label": t("Chat"), onkeydown },
      choice(t("Chat"), tabs, panel.tab, (tab) => Object.assign(panel, { tab })),
      panel.tab === "plan" ? plan(connection, seat, chat) : messages(connection, seat),
    );
  // A point that is half typed keeps its place when the break's time is up.
  const planning =
    room.words?.purpose === "break" ||
    (room.round?.break_until &&
      (room.round.break_until > connection.now() || drafts["plan.add"](me).text));
  const inBreak = planning && card(t("Our plan"), plan(connection, seat, chat));
  return { button, below: [moderation(seat), opened], inBreak };
}

/** @param {Connection} connection @param {Seat} seat */
function messages(connection, seat) {
  const { tab, transcript } = panels(seat.who.seat);
  const ask = (/** @type {number} */ before) => connection.ask("chat", { before });
  const { shown, hasEarlier } = transcript.read(seat.chat_from, ask, redraw);
  if (tab === "mute") return muting(connection, seat, shown);
  const onclick = () => {
    transcript.wanted += PAGE;
  };
  return [
    h(
      ".chat-list.latest-last",
      { tabindex: 0, role: "group", "aria-label": t("Messages") },
      h(
        "ol.plain",
        null,
        hasEarlier && h("li", null, h("button.as-link", { onclick }, t("Earlier messages"))),
        shown
          .filter(({ who }) => !hasMuted(seat, who))
          .map((message) => h("li", { key: message.place }, messageText(message))),
      ),
    ),
    writing(connection, seat, "chat.send", 280),
  ];
}

/** What the facilitator has done about this person's words, until they have read it. @param {Seat} seat */
function moderation({ who, moderated }) {
  const told = lastTold(who.seat);
  const news = moderated.filter(({ seq }) => seq > told.value);
  const onclick = () => {
    told.value = Math.max(...news.map(({ seq }) => seq));
  };
  const words = news.map(({ what }) =>
    what === "removed" ? t("The facilitator removed something that you typed.") : silencedText(),
  );
  return (
    news.length > 0 &&
    h(
      ".notice.row",
      null,
      h("p.grow", { role: "alert" }, words.join(" ")),
      h("button", { onclick }, t("Got it")),
    )
  );
}
