// A line of the log for an event. It is written from the event as this viewer got it, so it can leak nothing.

import { asText, say } from "../words.js";
import { fill } from "./templates.js";
import { WORDING } from "./wording.en.js";

/** Null for bookkeeping. @param {State} state The state before the event. @param {Wire.Event} event */
export function tell(state, event) {
  if (!Object.hasOwn(WORDING.events, event.type)) return null;
  const { line, style, defaults } = WORDING.events[event.type];
  const phrase = fill(state, line, { ...defaults, ...event });
  if (!phrase.length) return null;
  const ended = style === "heading" || /(\.|!|\.")$/.test(asText(phrase));
  return { style, phrase: ended ? phrase : [...phrase, say("fullStop")] };
}
