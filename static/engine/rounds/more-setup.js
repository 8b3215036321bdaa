// The folded part of a round's set-up, on the dashboard and in the agenda editor.

/** @import {Child} from "../../survival/dom.js" */
/** @import {More} from "../game/plans.js" */
import { h } from "../../survival/dom.js";
import { preference } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

const open = preference("more", false);

/** @param {Event} event */
function ontoggle({ target }) {
  if (target instanceof HTMLDetailsElement) open.value = target.open;
}

/** While it is closed, whatever was changed in it is listed. @param {...(More | null)} parts @returns {Child} */
export function more(...parts) {
  const given = parts.flatMap((part) => part ?? []);
  const changes = given.flatMap((part) => part.changes).filter(Boolean);
  return (
    given.length > 0 && [
      h(
        "details.more",
        { ontoggle, open: open.value },
        h("summary", null, t("More")),
        h(
          ".stack",
          null,
          given.map(({ form }) => form),
        ),
      ),
      !open.value &&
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
