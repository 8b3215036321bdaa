// A question's themes, each with its answers, to add to, rename or dissolve.

/** @import {ThemePile} from "../../rooms/views.js" */
/** @import {Change} from "./sorting.js" */
import { field } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { t, tn } from "../../survival/text.js";
import { marks } from "./marks.js";

/** New names that have not been sent, by theme. @type {Map<number, {name: string}>} */
const renaming = new Map();

/** @param {ThemePile[]} themes @param {Change} change @param {((name: string) => unknown) | null} add Null while nothing is ticked. */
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
            onclick: () => add?.(theme.name),
          },
          t("Add"),
        ),
      ),
    ),
  );

/** @param {ThemePile} pile @param {Change} change */
function editing({ number: theme, name }, change) {
  const draft = renaming.get(theme) ?? { name };
  const onsubmit = async () => {
    if (await change("theme.rename", { theme, name: draft.name })) renaming.delete(theme);
  };
  return h(
    "form.row.ends",
    { onsubmit, oninput: () => renaming.set(theme, draft) },
    field(t("Name"), draft, "name"),
    h("button", { type: "submit", disabled: draft.name === name }, t("Rename")),
    h("button", { onclick: () => change("theme.dissolve", { theme }) }, t("Dissolve")),
  );
}

/** @param {ThemePile} pile @param {Change} change */
const members = ({ answers }, change) =>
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
          { onclick: () => change("theme.group", { answers: [card.id] }) },
          t("Take out"),
        ),
      ),
    ),
  );
