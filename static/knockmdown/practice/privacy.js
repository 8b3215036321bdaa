// What a pupil is told is kept, the notices that go with that, and agreeing to them.

/** @import {PracticeView, PupilView} from "../views.js" */
import { h } from "../../survival/dom.js";
import { t } from "../../survival/text.js";
import { call } from "./calls.js";

const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[\w/=#])/;

/** In another tab, so that what has been typed stays. @param {string} text */
const linked = (text) =>
  text
    .split(WEB_ADDRESS)
    .map((part, at) => (at % 2 ? h("a", { href: part, target: "_blank" }, part) : part));

/** @param {PracticeView} practice */
const notices = (practice) =>
  practice.notices.map((text) => h("p.notice.passage", { dir: "auto" }, linked(text)));

/** Above a form's button. @param {PracticeView} practice @param {{agreed: string}} form */
export const agreeing = (practice, form) => [
  notices(practice),
  practice.agreement !== "" &&
    h(
      "label.toggle",
      null,
      h("input", {
        type: "checkbox",
        required: true,
        checked: form.agreed === practice.agreement,
        onchange: () => {
          form.agreed = form.agreed === practice.agreement ? "" : practice.agreement;
        },
      }),
      h("span", null, t("I have read this, and I agree.")),
    ),
];

/** @param {PracticeView} practice */
export const whatIsKept = (practice) =>
  h("p.quiet", null, t("Your teacher sees your name and your boards."), " ", practice.what_is_kept);

/** @param {PracticeView} practice @param {PupilView} pupil */
export const mustAgree = ({ agreement, overdue }, { agreed }) =>
  !overdue && agreement !== "" && agreed !== agreement;

/** For a notice that has come, or changed, since they started. @param {PracticeView} practice @param {() => unknown} onclick */
export const newNotice = (practice, onclick) =>
  h(
    "section.card.stack",
    null,
    h("h2", null, t("Please read this before you go on")),
    notices(practice),
    h(
      "button.primary.large",
      { disabled: call.busy, onclick },
      t("I have read this, and I agree."),
    ),
    whatIsKept(practice),
  );
