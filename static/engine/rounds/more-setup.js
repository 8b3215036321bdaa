// The folded part of a round's set-up, on the dashboard and in the agenda editor.

/** @import {Child} from "../../survival/dom.js" */
/** @import {More} from "../game/plans.js" */
import { h } from "../../survival/dom.js";
import { Fold } from "../../survival/fold.js";
import { t } from "../../survival/text.js";

const fold = new Fold("more");

/**
 * While it is closed, whatever was changed in it is listed.
 * @param {(More | null)[]} parts @param {string} [inside] @returns {Child}
 */
export function more(parts, inside) {
  const given = parts.flatMap((part) => part ?? []);
  const changes = given.flatMap((part) => part.changes).filter(Boolean);
  const forms = given.map(({ form }) => form);
  return (
    given.length > 0 && [
      fold.draw(".more", { title: t("More"), inside }, forms),
      !fold.isOpen() &&
        changes.length > 0 &&
        h(
          "p.notice.changes",
          null,
          h("strong", null, t("Changed under More:")),
          " ",
          changes.join(" · "),
        ),
    ]
  );
}
