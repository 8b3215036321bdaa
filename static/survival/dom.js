// Screens are functions from state to a tree of descriptions. Only the differences reach the page,
// so an update never takes the focus, the scroll position or a half-typed word.

/** @typedef {{tag: string, props: Record<string, any>, children: Child[]}} Tag */
/** @typedef {Tag | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = ["key", "created", "unmanaged"];
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Node, {key: string, props: Record<string, any>}>} */
const drawn = new WeakMap();

/**
 * Describe an element: `h("button.primary", { onclick }, "Go")`. Besides attributes, `props` may
 * hold `key` (its identity among siblings), `style` (an object), `created` (a callback) and
 * `unmanaged` (other code puts things in it).
 * @param {string} selector
 * @param {Record<string, any> | null} [props]
 * @param {...Child} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  const type = tag === "button" ? "button" : undefined;
  return { tag: tag || "div", props: { type, ...props, class: names || undefined }, children };
}

/**
 * @param {Element} parent
 * @param {Child} children
 * @param {() => void} handled Called after any event handler, to draw what it changed.
 */
export function patch(parent, children, handled) {
  const wanted = new Map(flatten(children, ""));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key ?? "";
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(parent, child);
    // Moving a node would take its focus away, so its siblings move round it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const before = drawn.get(node)?.props ?? {};
    drawn.set(node, { key, props: typeof child === "string" ? {} : child.props });
    if (typeof child !== "string") {
      const element = /** @type {HTMLElement} */ (node);
      if (!child.props.unmanaged) patch(element, child.children, handled);
      update(element, before, child.props, handled);
      if (!kept.has(key)) child.props.created?.(element);
    } else if (node.nodeValue !== child) node.nodeValue = child;
  }
}

/**
 * A child with no key is known by its place, which an absent sibling keeps open.
 * @param {Child} child
 * @param {string} place
 * @returns {[string, Tag | string][]}
 */
function flatten(child, place) {
  if (Array.isArray(child)) {
    return child.flatMap((/** @type {any} */ each, index) =>
      flatten(each, `${place}/${each?.props?.key === undefined ? index : `#${each.props.key}`}`),
    );
  }
  if (child === null || child === undefined || typeof child === "boolean") return [];
  if (child === "") return [];
  if (typeof child !== "object") return [[`${place}:text`, String(child)]];
  return [[`${place}:${child.tag}`, child]];
}

/** @param {Element} parent @param {Tag | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, any>} before
 * @param {Record<string, any>} after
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
      for (const key of Object.keys({ ...before.style, ...value })) {
        element.style.setProperty(key, value?.[key] ?? null);
      }
    } else if (value !== before[name]) {
      const absent = value === undefined || value === null;
      if (absent || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
      else element.setAttribute(name, String(value));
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
    const result = drawn.get(element)?.props[name]?.(event);
    handled();
    if (result instanceof Promise) result.then(handled);
  });
}
