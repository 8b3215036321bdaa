// A teacher's practice links, and the form for a new one.

/** @import {PracticeView} from "../../views.js" */
import { card, toggle } from "../../../survival/controls.js";
import { h } from "../../../survival/dom.js";
import { page, redraw, show } from "../../../survival/screen.js";
import { t, tn } from "../../../survival/text.js";
import { problemWith } from "../../../survival/typed.js";
import { unsent } from "../../../survival/unsent.js";
import { defaults, diceForm, oddsChoices, oddsOf } from "../../solver/planner.js";
import { call, dateText, failure, send } from "../calls.js";
import { justChosen, listMenu, savedList } from "./lists.js";
import { blankTerms, dataOf, termsForm, whereItWorks } from "./terms.js";

const blank = () => ({
  terms: blankTerms(),
  own_spinners: false,
  list: /** @type {number | null} */ (null),
  setup: defaults().setup,
});
const kept = unsent("new practice link", blank());
// A form that was left by an earlier version lacks the later terms.
kept.terms = { ...blankTerms(), ...kept.terms };
kept.list = justChosen() ?? savedList(kept.list);
const [plan, { terms }] = [{ ...defaults(), setup: kept.setup }, kept];

async function create() {
  if (problemWith(plan)) return;
  const { own_spinners, list } = kept;
  if ((await send("new/", { setup: plan.setup, terms: dataOf(terms), own_spinners, list })).error)
    return;
  call.busy = true; // Until the next page is here, so that no second link is made.
  Object.assign(kept, blank());
  redraw();
  location.assign(`${page.id}/`);
}

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @param {{id: number, people: number, practice: PracticeView}} link */
const listed = ({ id, people, practice: { title, due } }) =>
  h(
    "li.row.spread",
    null,
    h("a.button.wraps", { href: `${id}/` }, h("bdi", null, title || t("Untitled"))),
    h(
      "span",
      null,
      tn("{count} pupil", "{count} pupils", people),
      due && [" · ", t("Due: {date}", { date: dateText(due) })],
    ),
  );

show(() =>
  h(
    "main.page.stack",
    null,
    h("h1", null, t("Practice links")),
    h(
      "p",
      null,
      t(
        "With a link, each pupil plays Knock ’m Down alone and at their own pace. They need only a name.",
      ),
    ),
    whereItWorks(),
    h(
      ".columns",
      null,
      h(
        "form.card.stack",
        { onsubmit: create },
        h("h2", null, t("A new link")),
        termsForm(terms, plan),
        diceForm(plan),
        oddsOf(plan, true),
        h(".row.ends", null, oddsChoices(plan)),
        toggle(t("Give each pupil a spinner of their own"), kept.own_spinners, (own_spinners) =>
          Object.assign(kept, { own_spinners }),
        ),
        kept.own_spinners &&
          h(
            "p.quiet",
            null,
            t(
              "Each gets these chances on different numbers. All are exactly as hard, and a copied board does badly.",
            ),
          ),
        h(
          "details",
          { created: (/** @type {HTMLDetailsElement} */ fold) => (fold.open = kept.list !== null) },
          h("summary", null, t("Use a class list")),
          listMenu(kept, t("No list")),
        ),
        failure(),
        h("button.primary.large", { type: "submit", disabled: call.busy }, t("Make the link")),
      ),
      page.links.length > 0 &&
        card(t("Your links"), h("ul.plain.stack", null, page.links.map(listed))),
    ),
  ),
);
