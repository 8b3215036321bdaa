// Links into the help, for scripts. survival/help/links.py has the same for templates.

import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";

/**
 * It opens in a new tab, so that a running dashboard or a half-filled form is not lost.
 * @param {string} topic A page's name, and perhaps one of its headings: `venue#browsers`.
 * @param {string} [label]
 */
export function helpLink(topic, label = t("What to do")) {
  const href = `/help/${topic.replace(/#|$/, "/$&")}`;
  return h("a.help-link", { href, target: "_blank", title: t("Opens in a new tab") }, label);
}
