// Views build fresh elements, and `patch` brings the page into line with them, so that focus, scrolling, typing and
// transitions outlast a redraw. Strings only ever become text nodes.

const HANDLERS = [
  "onclick",
  "oninput",
  "onchange",
  "onsubmit",
  "onfocus",
  "onblur",
  "onpointerenter",
  "onpointerleave",
  "oncontextmenu",
];

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child == null || child === "") return [];
  return [child instanceof Node ? child : new Text(String(child))];
}

/** @param {Element} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  // The content security policy refuses a style as an attribute.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * @template {Element} E
 * @param {E} element @param {string[]} classes @param {Attributes} attributes @param {Child} children
 */
function fill(element, classes, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (name.startsWith("aria-") && value != null) setAttribute(element, name, String(value));
    else if (value !== false && value != null) setAttribute(element, name, value === true ? "" : String(value));
  }
  // The tag's classes come first, since the first says which element this is from one drawing to the next.
  if (classes.length) element.setAttribute("class", [...classes, ...element.classList].join(" "));
  element.append(...nodes(children));
  return element;
}

/** @param {string} tag Such as `button.primary`. @param {Attributes} attributes @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElement(name), classes, attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), classes, attributes, children);
}

/** The names of the flags that are set. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An element is reused for the next with its tag and its `data-key`, or else its first class. @param {Node} node */
const identity = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0] ?? ""}` : "text";

/** @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const wanted = nodes(children).map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    return old ? update(old, fresh) : fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  // Once touched, a field no longer follows its attributes.
  if (fresh.hasAttribute("data-controlled")) {
    for (const name of ["value", "checked"]) {
      if (Reflect.get(old, name) !== Reflect.get(fresh, name)) Reflect.set(old, name, Reflect.get(fresh, name));
    }
  }
  if (!fresh.hasAttribute("data-fixed")) patch(old, [...fresh.childNodes]);
  return old;
}
