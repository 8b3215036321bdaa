// What the shared link shows.

import { debriefs } from "../../engine/game/debrief.js";
import { loadGames } from "../../rooms/games.js";
import { h } from "../../survival/dom.js";
import { page, show } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { sponsorDocument } from "./document.js";

await loadGames("debrief", debriefs);

show(() => [
  h(
    ".screen-only.centred",
    null,
    h("button", { onclick: () => print() }, t("Print or save as PDF")),
  ),
  sponsorDocument(page.document, page.title, "h1"),
]);
