// The enlarged card with all its faces, beside whatever is pointed at, touched or focused.

import { byId, h, patch } from "../ui/dom.js";
import { card } from "./card.js";
import { allFaces } from "./faces.js";

const MARGIN = 10;
const LONG_PRESS_MILLISECONDS = 500;
const TREMOR_PIXELS = 4;
const preview = byId("preview");
/** The element whose card is enlarged. @type {Element | null} */
let shown = null;
/** When a finger came down, if the last press was a finger's. */
let touchedAt = Infinity;
/** The last click that did something, until the pointer moves on. A card that it leaves under the pointer is not
 * enlarged, since that would cover what the click brought up. @type {MouseEvent | null} */
let restingAt = null;

/** @param {Element} anchor @param {Face} face @param {string[]} notes */
function draw(anchor, face, notes) {
  shown = anchor;
  patch(preview, [
    h("div.faces", { style: `--faces: ${allFaces(face).length}` }, allFaces(face).map(card)),
    notes.length > 0 &&
      h(
        "ul",
        {},
        notes.map((note) => h("li", {}, note)),
      ),
  ]);
  preview.togglePopover(true);
  const beside = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = preview;
  const above = anchor.closest(".within-reach") !== null;
  const right = beside.right + MARGIN + width < innerWidth ? beside.right + MARGIN : beside.left - MARGIN - width;
  const left = above ? beside.left + (beside.width - width) / 2 : right;
  const prompt = document.querySelector(".prompt")?.getBoundingClientRect() ?? beside;
  const top = above ? prompt.top - height - MARGIN : beside.top + (beside.height - height) / 2;
  preview.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  preview.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`;
}

function hide() {
  shown = null;
  preview.togglePopover(false);
}

// What is under the pointer may have changed, and its handler has the news.
addEventListener("drawn", () => {
  const anchor = shown;
  if (anchor instanceof HTMLElement && anchor.isConnected && anchor.onpointerenter) {
    anchor.dispatchEvent(new PointerEvent("pointerenter"));
  } else hide();
});
addEventListener("keydown", (event) => event.key === "Escape" && hide());
addEventListener("pointerdown", (event) => {
  touchedAt = event.pointerType === "touch" ? event.timeStamp : Infinity;
  if (!shown?.contains(/** @type {Node} */ (event.target))) hide();
});
// The finger was only scrolling.
addEventListener("pointercancel", hide);
addEventListener(
  "click",
  (event) => {
    // Some browsers end even a long press with a click.
    if (shown && event.detail && event.timeStamp - touchedAt > LONG_PRESS_MILLISECONDS) event.stopPropagation();
    else if (!shown || shown.matches(".offered")) {
      restingAt = event;
      hide();
    }
  },
  { capture: true },
);
addEventListener("pointermove", (event) => {
  if (!restingAt || event.pointerType === "touch") return;
  if (Math.hypot(event.x - restingAt.x, event.y - restingAt.y) <= TREMOR_PIXELS) return;
  restingAt = null;
  const anchor = event.composedPath().find((each) => each instanceof HTMLElement && each.onpointerenter);
  anchor?.dispatchEvent(new PointerEvent("pointerenter"));
});

/** The handlers that make an element enlarge. @param {Face} face @param {string[]} notes */
export function enlarges(face, notes = []) {
  /** @param {{currentTarget: Element}} event */
  const show = ({ currentTarget }) => draw(currentTarget, face, notes);
  return {
    onpointerenter: (/** @type {PointerEvent & {currentTarget: Element}} */ event) =>
      (!restingAt || event.pointerType === "touch" || event.currentTarget === shown) && show(event),
    // A finger leaves as it lifts, so its card stays until the next touch.
    onpointerleave: (/** @type {PointerEvent} */ event) => event.pointerType === "touch" || hide(),
    // A long press is for reading the card without playing it.
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onfocus: (/** @type {{currentTarget: Element}} */ event) =>
      event.currentTarget.matches(":focus-visible") && show(event),
    onblur: (/** @type {Event} */ event) => event.currentTarget === shown && hide(),
  };
}
