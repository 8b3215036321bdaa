// What a teacher can do about one pupil: their code, merging them with another, and erasing them.

/** @import {Child} from "../../../survival/dom.js" */
/** @import {PupilRow} from "../../views.js" */
import { menu, sheet } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page } from "../../../survival/screen.js";
import { t, tn } from "../../../survival/text.js";
import { call, failure, send } from "../calls.js";

/** @type {{id: number, asking?: "replace" | "merge" | "erase", into?: number, code?: string}} */
let open = { id: 0 };

/** @returns {PupilRow[]} */
const pupils = () => page.pupils;

/** @param {{id: number}} pupil */
export function openPupil({ id }) {
  open = { id };
  call.error = "";
}

const close = () => openPupil({ id: 0 });

export function onePupil() {
  const pupil = pupils().find(({ id }) => id === open.id);
  if (!pupil) return null;
  const [body, action] = open.asking ? QUESTIONS[open.asking](pupil) : [choices(pupil), null];
  return sheet(h("bdi.wraps", null, pupil.name), close, [body, failure()], action);
}

/** What tells namesakes apart. @param {PupilRow} pupil */
const details = ({ listed, tries }) =>
  [listed?.group, listed?.id, listed?.email, tn("{count} try", "{count} tries", tries)]
    .filter(Boolean)
    .join(" · ");

/** @param {string} label @param {() => unknown} onclick @param {boolean} [ready] */
const doIt = (label, onclick, ready = true) =>
  h("button.primary", { disabled: call.busy || !ready, onclick }, label);

/** @param {boolean} replace */
async function fetchCode(replace) {
  const asked = open;
  const { code } = await send(`code/${asked.id}/`, { replace });
  if (code) Object.assign(asked, { code, asking: undefined });
}

/** @param {PupilRow} pupil */
function choices(pupil) {
  const ask = (/** @type {string} */ asking) => () => Object.assign(open, { asking });
  return [
    h("p.wraps", null, details(pupil)),
    pupil.spinner &&
      h(
        "p.quiet",
        null,
        t("The weights on their spinner, from the lowest number up: {weights}", {
          weights: pupil.spinner.weights.join(" "),
        }),
      ),
    h("h3", null, t("Personal code")),
    h("p", null, t("It opens their work on any device, even if they forget their secret word.")),
    open.code && h("p.pupil-code", { dir: "ltr", translate: "no", role: "status" }, open.code),
    h(
      ".row",
      null,
      !open.code &&
        h("button", { disabled: call.busy, onclick: () => fetchCode(false) }, t("Show the code")),
      h("a.button", { href: `cards/?pupil=${pupil.id}` }, t("Print their card")),
      h("button", { onclick: ask("replace") }, t("Replace the code")),
    ),
    h(
      ".row",
      null,
      partners(pupil).length > 0 &&
        h("button", { onclick: ask("merge") }, t("Merge with another pupil")),
      h("button.danger", { onclick: ask("erase") }, t("Erase this person")),
    ),
  ];
}

/** Two who are both on the list are two people. @param {PupilRow} pupil */
const partners = (pupil) =>
  pupils().filter((other) => other.id !== pupil.id && !(other.listed && pupil.listed));

/** @type {Record<string, (pupil: PupilRow) => [Child, Child]>} */
const QUESTIONS = {
  replace: () => [
    h(
      "p",
      null,
      t(
        "Their old code, their card and their secret word stop working, and their work closes on every device. The new code opens it again, with all their tries.",
      ),
    ),
    doIt(t("Replace the code"), () => fetchCode(true)),
  ],
  merge(pupil) {
    /** @type {[number | undefined, string][]} */
    const others = partners(pupil).map((other) => [other.id, `${other.name} · ${details(other)}`]);
    const chosen = partners(pupil).find(({ id }) => id === open.into);
    const merge = async () =>
      (await send(`merge/${pupil.id}/`, { into: open.into })).error || close();
    return [
      [
        menu(t("Who is the same person?"), [[undefined, "–"], ...others], chosen?.id, (into) =>
          Object.assign(open, { into }),
        ),
        h(
          "p",
          null,
          t(
            "Their tries are put in order of time. Only as many count as one pupil could have made, and none that came after seeing the best board under either name. Both codes go on working. This cannot be undone.",
          ),
        ),
        page.practice.own_spinners &&
          h(
            "p",
            null,
            t("They keep one spinner. Boards are moved to it, and need the same rolls."),
          ),
        chosen &&
          h("p.notice", null, t("They will be called {name}.", pupil.listed ? pupil : chosen)),
      ],
      doIt(t("Merge them"), merge, Boolean(chosen)),
    ];
  },
  erase: (pupil) => [
    [
      h("p", null, t("Their name, ID, address and boards are erased. This cannot be undone.")),
      pupil.listed &&
        h("p", null, t("Erase them from your saved list too, or using it again brings them back.")),
    ],
    doIt(
      t("Erase this person"),
      async () => (await send(`remove/${pupil.id}/`, {})).error || close(),
    ),
  ],
};
