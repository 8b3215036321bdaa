// The cover's two logos, and the editor's fields for them.

/** @import {Document} from "../views.js" */
import { inputOf } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { save } from "../../survival/saving.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";

/** @typedef {Pick<Document, "logo" | "facilitator_logo">} Logos */
/** @typedef {keyof typeof KEYS} Whose */

const KEYS = /** @type {const} */ ({ client: "logo", facilitator: "facilitator_logo" });
const problems = { client: "", facilitator: "" };

/** @param {Logos} logos */
export const coverLogos = ({ logo, facilitator_logo }) =>
  h(
    ".cover-logos",
    null,
    logo && h("img", { src: logo, alt: t("The client’s logo") }),
    facilitator_logo &&
      h("img.facilitator", { src: facilitator_logo, alt: t("The facilitator’s logo") }),
  );

/** @param {Logos} logos It is changed as soon as the server has a logo. @param {string} path */
export function logoFields(logos, path) {
  /** An empty picture removes the logo. @param {Whose} whose @param {File | ""} picture */
  async function send(whose, picture) {
    const { error, logo } = await save(`${path}?whose=${whose}`, picture);
    problems[whose] = error ?? "";
    if (!error) logos[KEYS[whose]] = logo;
  }

  /** @param {Whose} whose @param {HTMLInputElement} input */
  async function choose(whose, input) {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > page.most_logo_bytes)
      problems[whose] = t("A logo can be up to {limit} MB.", { limit: 2 });
    else if (!file.size) problems[whose] = t("That picture is damaged or cut off.");
    else await send(whose, file);
    input.value = "";
  }

  /** @param {Whose} whose @param {string} label @param {string} remove */
  const fields = (whose, label, remove) => [
    h(
      "label.field",
      { key: whose },
      h("span", null, label),
      h("input", {
        type: "file",
        accept: "image/png,image/jpeg",
        onchange: (/** @type {Event} */ event) => choose(whose, inputOf(event)),
      }),
    ),
    problems[whose] && h("p.notice.bad", { role: "alert" }, problems[whose]),
    logos[KEYS[whose]] && h("button", { onclick: () => send(whose, "") }, remove),
  ];

  return [
    fields("client", t("The client’s logo"), t("Remove the client’s logo")),
    fields("facilitator", t("Your own logo"), t("Remove your logo")),
    h("p.quiet", null, t("A logo is a PNG or JPEG of up to 2 MB, and is saved as you choose it.")),
  ];
}
