// The little that plain pages need, since the Content-Security-Policy allows no inline script.

import { clearAtSignOut, dropExpired, expectErasing, settleErasing } from "./browser-storage.js";
import { stopDoubleTaps } from "./double-taps.js";

// Someone who stops a slow page from loading can send its form again after this long.
const SENDING = 20000;

/** When each form that changes something was sent. @type {WeakMap<HTMLFormElement, number>} */
let sent = new WeakMap();

// Every page loads this, so each visit clears away what has expired.
dropExpired();
settleErasing(Boolean(document.querySelector(".notice.good[role=alert]")));
stopDoubleTaps();

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && "submit" in target.dataset)) return;
  // A page's script may have changed its address since the form was drawn.
  const back = target.form?.elements.namedItem("next");
  if (back instanceof HTMLInputElement) back.value = location.pathname + location.search;
  target.form?.submit();
});

// The server would refuse a file that is far too large with a bare page, and only once it was sent.
addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.mostBytes)) return;
  const tooLarge = (target.files?.[0]?.size ?? 0) > +target.dataset.mostBytes;
  target.setCustomValidity(tooLarge ? (target.dataset.tooLarge ?? "") : "");
  target.reportValidity();
});

addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "print" in target.dataset) print();
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
});

addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented) return;
  const question = form.dataset.confirm;
  if (Date.now() - (sent.get(form) ?? 0) < SENDING || (question && !confirm(question))) {
    event.preventDefault();
  } else if (form.method === "post" && !form.target) sent.set(form, Date.now());
  if (form.dataset.erases && !event.defaultPrevented) expectErasing(form.dataset.erases);
  if (form.getAttribute("action") === "/sign-out/") clearAtSignOut();
});

addEventListener("pageshow", () => {
  sent = new WeakMap();
});
