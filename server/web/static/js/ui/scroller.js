// A strip that scrolls sideways, with a button at each end that has more behind it.

import { h } from "./dom.js";
import { icon } from "./icons.js";

// What sticks out of a card, such as its corner once it is tapped, is not worth a button.
const OVERHANG = 8;
const SHARE_OF_A_PAGE = 0.7;

/** The keyboard needs no button, since the focus scrolls. @param {"previous" | "next"} end */
function pager(end) {
  const onclick = (/** @type {{currentTarget: Element}} */ { currentTarget }) => {
    const strip = /** @type {Element} */ (currentTarget.parentElement?.firstElementChild);
    strip.scrollBy((end === "next" ? 1 : -1) * SHARE_OF_A_PAGE * strip.clientWidth, 0);
  };
  return h(`button.pager.${end}`, { type: "button", tabindex: -1, "aria-hidden": true, onclick }, icon(end));
}

/** @param {string} name Its class. @param {Element} strip */
export const scroller = (name, strip) => h(`div.${name}.scroller`, {}, strip, pager("previous"), pager("next"));

function showPagers() {
  const strips = [...document.querySelectorAll(".scroller > :first-child")];
  const hidden = strips.map((it) => [it.scrollLeft, it.scrollWidth - it.clientWidth - it.scrollLeft]);
  strips.forEach(({ parentElement }, place) => {
    parentElement?.toggleAttribute("data-before", hidden[place][0] > OVERHANG);
    parentElement?.toggleAttribute("data-after", hidden[place][1] > OVERHANG);
  });
}

addEventListener("drawn", showPagers);
addEventListener("scroll", showPagers, { capture: true });
