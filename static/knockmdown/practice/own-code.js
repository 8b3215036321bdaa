// A pupil's personal code, which is on the screen only while they ask for it.

/** @import {Answer} from "../../survival/saving.js" */
import { sheet } from "../../survival/controls.js";
import { h } from "../../survival/dom.js";
import { page } from "../../survival/screen.js";
import { t } from "../../survival/text.js";
import { call, failure } from "./calls.js";

let replacing = false;

export function hideCode() {
  delete page.code;
  replacing = false;
}

/** @param {(data: {replace: boolean}) => Promise<Answer>} ask It puts the code in `page`. */
export const ownCode = (ask) => [
  h(
    "button",
    { disabled: call.busy, onclick: () => ask({ replace: false }) },
    t("Going on elsewhere? Show my code"),
  ),
  page.code && shown(ask),
];

/** @param {(data: {replace: boolean}) => Promise<Answer>} ask */
function shown(ask) {
  const onclick = async () => {
    replacing = !replacing || Boolean((await ask({ replace: true })).error);
  };
  return sheet(
    t("Your personal code"),
    hideCode,
    [
      h("p.centred.pupil-code", { dir: "ltr", translate: "no", role: "status" }, page.code),
      replacing
        ? h(
            "p.notice",
            { role: "alert" },
            t("This code will stop working, and your work will close on every other device."),
          )
        : h(
            "p",
            null,
            t(
              "It opens your work on any device, even if you forget your secret word. Write it down, and keep it to yourself.",
            ),
          ),
      failure(),
    ],
    h(
      "button",
      { class: replacing && "danger", disabled: call.busy, onclick },
      replacing ? t("Replace it") : t("Get a new code"),
    ),
  );
}
