// One gesture does one thing, however the page has changed under it meanwhile.

const ECHO_MILLISECONDS = 400;
const CONTROLS = "button, a, label, summary";
/** Marks controls, or a group of them, that are meant to be pressed many times running. */
const REPEATING = "[data-repeats]";

const root = document.documentElement;
/** @type {WeakSet<EventTarget>} */
let working = new WeakSet();
let shieldTimer = 0;
let lastEnter = -Infinity;

/** @param {Event} event */
function isForOnePress({ target }) {
  return target instanceof Element && target.closest(CONTROLS) !== null && !target.closest(REPEATING);
}

/** For a moment, the style sheet covers the spot that was clicked, and only that, so a click elsewhere is not held up.
 * @param {MouseEvent} event */
function shield(event) {
  // A click made by a key has no spot.
  if (!event.detail || !isForOnePress(event)) return;
  root.style.setProperty("--clicked", `${event.clientY}px auto auto ${event.clientX}px`);
  root.classList.add("shielded");
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => root.classList.remove("shielded"), ECHO_MILLISECONDS);
}

/** Enter counts once, whether it is held or bounces. @param {KeyboardEvent} event */
function debounceEnter(event) {
  if (event.key !== "Enter" || !isForOnePress(event)) lastEnter = -Infinity;
  else if (event.repeat || event.timeStamp - lastEnter < ECHO_MILLISECONDS) event.preventDefault();
  else lastEnter = event.timeStamp;
}

/** A control does nothing more until what it began is over, however slow the server is.
 * @param {Element} control @param {() => Promise<unknown>} work */
export async function unlessWorking(control, work) {
  if (working.has(control)) return;
  if (!control.closest(REPEATING)) working.add(control);
  await work().finally(() => working.delete(control));
}

addEventListener("click", shield, { capture: true });
addEventListener("keydown", debounceEnter, { capture: true });
// Work that waited for a dialog's answer is over if the dialog is closed.
addEventListener("close", () => (working = new WeakSet()), { capture: true });
