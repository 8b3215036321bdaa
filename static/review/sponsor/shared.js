// What the shared link shows.

import { h } from "../../survival/dom.js";
import { page, show } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { sponsorDocument } from "./document.js";

show(() => [
  h(
    ".screen-only.centred",
    null,
    h("button", { onclick: () => print() }, t("Print or save as PDF")),
  ),
  sponsorDocument(page.document, page.title, "h1"),
]);
