// Screens are functions from state to a tree of descriptions. Only the differences reach the page,
// so an update never takes the focus, the scroll position or a half-typed word.

/**
 * @typedef {{dir?: string, style?: Record<string, unknown>, created?(element: HTMLElement): unknown,
 *   [name: string]: unknown}} Props
 */
/** @typedef {{tag: string, props: Props, children: Child[]}} Tag */
/** @typedef {Tag | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = ["key", "created", "unmanaged"];
const LIVE_PROPERTIES = ["value", "checked"];

const NAME = /\u2068([^\u2069]*)\u2069/g;
// The blocks that Unicode keeps for such scripts.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ONLY_TEXT = "option, textarea, svg *";

/** @typedef {{key: string, node: ChildNode, text?: string}} Placed */
/** Each parent's children, as they were last drawn. @type {WeakMap<Element, Placed[]>} */
const layouts = new WeakMap();
/** Each element's props, likewise. @type {WeakMap<Element, Props>} */
const drawn = new WeakMap();
/** @type {Map<string, {tag: string, classes: string}>} */
const selectors = new Map();

/**
 * Describe an element: `h("button.primary", { onclick }, "Go")`. Besides attributes, `props` may
 * hold `key` (its identity among siblings), `style` (an object), `created` (a callback) and
 * `unmanaged` (other code puts things in it).
 * @param {string} selector
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const { tag, classes } = selectors.get(selector) ?? parse(selector);
  const names = classes && props?.class ? `${classes} ${props.class}` : classes || props?.class;
  const type = tag === "button" ? "button" : undefined;
  return { tag, props: { type, ...props, class: names || undefined }, children };
}

/** @param {string} selector */
function parse(selector) {
  const [tag, ...classes] = selector.split(".");
  const parsed = { tag: tag || "div", classes: classes.join(" ") };
  selectors.set(selector, parsed);
  return parsed;
}

/**
 * Marks a name inside a sentence. On the page it is set apart, so that a name in Arabic or Hebrew
 * does not reorder the words around it, and so that a browser does not translate it.
 * @param {string} name
 */
export const asName = (name) => `\u2068${name}\u2069`;

/** For text that is heard and not seen. @param {string} text */
export const unmarked = (text) => text.replace(NAME, "$1");

/**
 * That of most of its words, as in survival/web/direction.py. A browser would go by the first, which
 * may be a product's name.
 * @param {string} text
 */
export function directionOf(text) {
  if (!RIGHT_TO_LEFT.test(text)) return "auto";
  const initials = text.split(/\s+/).flatMap((word) => word.match(/\p{L}/u) ?? []);
  const leftwards = initials.filter((letter) => RIGHT_TO_LEFT.test(letter));
  if (!leftwards.length) return "auto";
  return 2 * leftwards.length >= initials.length ? "rtl" : "ltr";
}

/** For an element that holds typed text. @param {HTMLElement} element */
function direct(element) {
  const direction = directionOf(Reflect.get(element, "value") ?? element.textContent);
  if ((element.dir || "auto") !== direction) element.dir = direction;
}

/**
 * A browser that translates the page replaces text with nodes of its own. So what is wanted is
 * compared with what was drawn last, not with the page, and a parent is left alone if they agree.
 * @param {Element} parent
 * @param {Child} children
 * @param {() => void} handled Called after any event handler, to draw what it changed.
 */
export function patch(parent, children, handled) {
  const wanted = flatten(children, "", parent);
  const before = layouts.get(parent);
  const stands = (/** @type {Placed} */ { key, node, text }, /** @type {number} */ at) =>
    key === wanted[at][0] && (text === undefined ? parent.contains(node) : text === wanted[at][1]);
  const unchanged = before?.length === wanted.length && before.every(stands);
  const layout = unchanged ? before : arrange(parent, wanted, before ?? []);
  layouts.set(parent, layout);
  for (const [at, [, child]] of wanted.entries()) {
    if (typeof child === "string") continue;
    const element = /** @type {HTMLElement} */ (layout[at].node);
    const props = drawn.get(element);
    drawn.set(element, child.props);
    if (!child.props.unmanaged) patch(element, child.children, handled);
    update(element, props ?? {}, child.props, handled);
    if (child.props.dir === "auto" || (child.tag === "bdi" && !child.props.dir)) direct(element);
    if (!props) child.props.created?.(element);
  }
}

/** @param {Element} parent @param {[string, Tag | string][]} wanted @param {Placed[]} before @returns {Placed[]} */
function arrange(parent, wanted, before) {
  const known = new Map(before.map(({ key, node }) => [key, node]));
  const layout = wanted.map(([key, child]) => {
    const node = known.get(key) ?? create(parent, child);
    known.delete(key);
    if (typeof child !== "string") return { key, node };
    if (node.nodeValue !== child) node.nodeValue = child;
    return { key, node, text: child };
  });
  const kept = new Set(layout.map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of kept) {
    // Moving a node would take its focus away, so its siblings move round it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return layout;
}

/**
 * A child with no key is known by its place, which an absent sibling keeps open.
 * @param {Child} child
 * @param {string} place
 * @param {Element} parent
 * @param {[string, Tag | string][]} flat What has been found so far.
 */
function flatten(child, place, parent, flat = []) {
  if (Array.isArray(child)) {
    child.forEach((each, index) => {
      const key = each && typeof each === "object" && "props" in each ? each.props.key : undefined;
      flatten(each, `${place}/${key === undefined ? index : `#${key}`}`, parent, flat);
    });
  } else if (child && typeof child === "object") {
    flat.push([`${place}:${child.tag}`, child]);
  } else if (typeof child === "string" && child.search(NAME) >= 0 && !parent.matches(ONLY_TEXT)) {
    const parts = child.split(NAME);
    const named = parts.map((part, at) => (at % 2 ? h("bdi", { translate: "no" }, part) : part));
    // One inline element that no style selects, so that a flex parent still sees one sentence.
    flat.push([`${place}:named`, h("named-text", null, named)]);
  } else if (typeof child === "number" || (child && child !== true)) {
    flat.push([`${place}:text`, String(child)]);
  }
  return flat;
}

/** @param {Element} parent @param {Tag | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Props} before
 * @param {Props} after
 * @param {() => void} handled
 */
function update(element, before, after, handled) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (NOT_ATTRIBUTES.includes(name)) continue;
    if (name.startsWith("on")) {
      if (!(name in before)) listen(element, name, handled);
    } else if (LIVE_PROPERTIES.includes(name)) {
      const shown = String(Reflect.get(element, name));
      if (value !== undefined && shown !== String(value)) Reflect.set(element, name, value);
    } else if (name === "style") {
      for (const key of Object.keys({ ...before.style, ...after.style })) {
        element.style.setProperty(key, String(after.style?.[key] ?? ""));
      }
    } else if (value !== before[name]) {
      const absent = value === undefined || value === null;
      if (absent || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
      else element.setAttribute(name, unmarked(String(value)));
    }
  }
}

/** @type {WeakMap<Element, Set<string>>} */
const listening = new WeakMap();

/** @param {HTMLElement} element @param {string} name @param {() => void} handled */
function listen(element, name, handled) {
  const names = listening.get(element) ?? new Set();
  if (names.has(name)) return;
  listening.set(element, names.add(name));
  element.addEventListener(name.slice(2), (event) => {
    if (name === "onsubmit") event.preventDefault();
    const handler = drawn.get(element)?.[name];
    const result = typeof handler === "function" && handler(event);
    handled();
    if (result instanceof Promise) result.then(handled);
  });
}
