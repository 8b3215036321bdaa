// The controls that every screen is built from.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { t } from "./text.js";

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * A handler that keeps what is typed or ticked in `target[name]`.
 * @param {object} target
 * @param {string} name
 */
export const into = (target, name) => (/** @type {Event} */ event) => {
  const input = inputOf(event);
  Reflect.set(target, name, input.type === "checkbox" ? input.checked : input.value);
};

/** @param {string} label @param {object} target @param {string} name @param {object} [props] */
export const field = (label, target, name, props = {}) =>
  h(
    "label.field",
    null,
    h("span", null, label),
    h("input", {
      value: Reflect.get(target, name) ?? "",
      oninput: into(target, name),
      autocomplete: "off",
      dir: "auto",
      ...props,
    }),
  );

/** A field of several lines. @param {string} label @param {object} target @param {string} name @param {object} [props] */
export const passageField = (label, target, name, props = {}) =>
  h(
    "label.field",
    null,
    h("span", null, label),
    h("textarea", {
      value: Reflect.get(target, name) ?? "",
      oninput: into(target, name),
      rows: 4,
      dir: "auto",
      ...props,
    }),
  );

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export const toggle = (label, checked, change) =>
  h(
    "label.toggle",
    null,
    h("input", {
      type: "checkbox",
      checked,
      onchange: (/** @type {Event} */ event) => change(inputOf(event).checked),
    }),
    h("span", null, label),
  );

/**
 * One of a few, side by side.
 * @template T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export const choice = (label, options, chosen, choose) =>
  h(
    ".choice",
    { role: "group", "aria-label": label },
    options.map(([value, text]) =>
      h("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, text),
    ),
  );

/**
 * One of many.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export const menu = (label, options, chosen, choose) =>
  h(
    "label.field",
    null,
    h("span", null, label),
    h(
      "select",
      {
        value: options.findIndex(([value]) => value === chosen),
        onchange: (/** @type {Event} */ event) => choose(options[+inputOf(event).value][0]),
      },
      options.map(([, text], index) => h("option", { value: index }, text)),
    ),
  );

/**
 * A dialog, which on a phone stands at the bottom, within reach of a thumb.
 * @param {Child} title
 * @param {() => void} close
 * @param {Child} body
 * @param {Child} [actions]
 */
export const sheet = (title, close, body, actions) =>
  h(
    "dialog.sheet",
    {
      "aria-labelledby": "sheet-title",
      tabindex: -1,
      autofocus: true,
      created: (/** @type {HTMLDialogElement} */ dialog) => {
        dialog.showModal();
        // Older browsers give a dialog's `autofocus` to its first control.
        dialog.focus();
      },
      onclose: close,
    },
    h("h2", { id: "sheet-title" }, title),
    h(".sheet-body.stack", { tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, body),
    h(".toasts", { unmanaged: true }),
    h(".sheet-actions", null, h("button", { onclick: close }, t("Close")), actions),
  );

/** A large number with its meaning. @param {Child} value @param {Child} label */
export const stat = (value, label) =>
  h(".stat", null, h("strong", null, value), " ", h("span", null, label));

/** @param {Child} title @param {...Child} body */
export const card = (title, ...body) => h("section.card.stack", null, h("h2", null, title), body);
