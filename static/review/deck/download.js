// The editor's way to the report as a PowerPoint deck (survival/review/deck/).

import { helpLink } from "../../help/link.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

/** @param {boolean} unsaved */
export function deckDownload(unsaved) {
  const offset = -new Date(page.date).getTimezoneOffset();
  const href = `/rooms/${page.code}/export.pptx?offset=${offset}`;
  return [
    // In a tab of its own, so that the browser does not ask about leaving unsaved work.
    h("a.button", { href, target: "_blank" }, t("Download for PowerPoint")),
    h(
      "p.quiet",
      null,
      unsaved && [h("strong", null, t("Save first, or the slides will lack your changes.")), " "],
      !page.with_names && [
        t("The slides show the title and names only if the shared link does."),
        " ",
      ],
      helpLink("reports#the-powerpoint-deck", t("Read more")),
    ),
  ];
}
