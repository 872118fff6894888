// Scryfall's pictures of cards. Nothing is asked of Scryfall unless the viewer has opted in.

import { notify, Problem } from "../ui/screen.js";
import { preferences } from "../ui/storage.js";
import { say } from "../words.js";
import { Lookup, TooSoon } from "./lookup.js";

const TOO_MANY_REQUESTS = 429;
// For when Scryfall does not say how long to wait.
const BACK_OFF_MILLISECONDS = 30_000;

let warned = false;

/** @typedef {{name: string, image_uris?: {normal: string}, card_faces?: Pictured[]}} Pictured */

/** @type {Lookup<string | undefined>} */
const images = new Lookup(async (names) => {
  // A wait may have outlasted the viewer's consent.
  if (!preferences.images) throw new TooSoon(BACK_OFF_MILLISECONDS);
  const response = await fetch("https://api.scryfall.com/cards/collection", {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/json" },
    body: JSON.stringify({ identifiers: names.map((name) => ({ name: name.split(" // ")[0] })) }),
  }).catch(() => null);
  // A refusal that lacks the header for other origins looks like no response at all.
  if (!response || response.status === TOO_MANY_REQUESTS) {
    if (!response && !warned) notify(say("images.unreachable"));
    warned ||= !response;
    throw new TooSoon(1000 * Number(response?.headers.get("Retry-After")) || BACK_OFF_MILLISECONDS);
  }
  if (!response.ok) throw new Problem(say("images.unreachable"));
  /** @type {{data: Pictured[]}} */
  const { data } = await response.json();
  return data.flatMap((card) =>
    [card, ...(card.card_faces ?? [])].map(
      (face) => /** @type {[string, string | undefined]} */ ([face.name, (face.image_uris ?? card.image_uris)?.normal]),
    ),
  );
});

/** @param {string} name */
export const imageOf = (name) => (preferences.images ? images.get(name) : undefined);
