// A question's themes, each with its answers, to add to, rename or dissolve.

/** @import {ThemePile} from "../../rooms/views.js" */
/** @import {Change, Into} from "./sorting.js" */
import { field, inputOf } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { marks } from "./marks.js";

/** New names that have not been sent, by theme, each with the one that it replaces. @type {Map<number, {name: string, was?: string}>} */
const renaming = new Map();

/** @param {ThemePile[]} themes @param {Change} change @param {((into: Into) => unknown) | null} add Null while nothing is ticked. */
export const themeList = (themes, change, add) =>
  h(
    "ul.plain.theme-list",
    null,
    themes.map((theme) =>
      h(
        "li",
        { key: theme.number },
        h(
          "details",
          null,
          h(
            "summary",
            null,
            h("bdi.wraps", null, theme.name),
            " ",
            h("span.quiet", null, tn("{count} answer", "{count} answers", theme.answers.count)),
          ),
          h(".stack", null, editing(theme, change), members(theme, change)),
        ),
        h(
          "button",
          {
            disabled: !add,
            "aria-label": t("Add to “{theme}”", { theme: theme.name }),
            onclick: () => add?.({ theme: theme.number }),
          },
          t("Add"),
        ),
      ),
    ),
  );

/** @param {ThemePile} pile @param {Change} change */
function editing({ number: theme, name, changed }, change) {
  const draft = renaming.get(theme) ?? { name, was: name };
  const oninput = (/** @type {Event} */ event) =>
    renaming.set(theme, Object.assign(draft, { name: inputOf(event).value }));
  const onsubmit = async () => {
    if (await change("theme.rename", { theme, was: name, ...draft })) renaming.delete(theme);
    // The refusal gave the other name, so a second press is meant to replace it.
    else delete draft.was;
  };
  return h(
    "form.row.ends",
    { onsubmit },
    field(t("Name"), draft, "name", { oninput }),
    h("button", { type: "submit", disabled: draft.name === name }, t("Rename")),
    h(
      "button",
      { onclick: () => change("theme.dissolve", { theme, was: changed }) },
      t("Dissolve"),
    ),
  );
}

/** @param {ThemePile} pile @param {Change} change */
const members = ({ number: was, answers }, change) =>
  h(
    "ul.plain",
    null,
    answers.cards.map((card) =>
      h(
        "li.row",
        { key: card.id },
        h("p.grow", null, h("bdi.wraps.passage", null, card.text), marks(card)),
        h(
          "button",
          { onclick: () => change("theme.group", { answers: [card.id], was }) },
          t("Take out"),
        ),
      ),
    ),
  );
