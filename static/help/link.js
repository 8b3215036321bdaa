// Links into the help, for scripts. survival/help/links.py has the same for templates.

import { h } from "../survival/dom.js";
import { t } from "../survival/text.js";

/** @param {string} topic A page's name, and perhaps one of its headings: `venue#browsers`. */
export const helpAddress = (topic) => `/help/${topic.replace(/#|$/, "/$&")}`;

/**
 * It opens in a new tab, so that a running dashboard or a half-filled form is not lost.
 * @param {string} topic @param {string} [label]
 */
export function helpLink(topic, label = t("What to do")) {
  const props = { href: helpAddress(topic), target: "_blank", title: t("Opens in a new tab") };
  return h("a.help-link", props, label);
}
