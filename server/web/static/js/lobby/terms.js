import { h } from "../ui/dom.js";
import { say, wordFor } from "../words.js";

/** How a table is run. @param {{format: string, terms?: Wire.Terms}} table */
export function termTags({ format, terms: { best_of: games = 1, number = 1, clock, delay, judged, ...terms } = {} }) {
  const tags = [
    wordFor("format", format),
    games > 1 && say("terms.bestOf", { games }),
    number > 1 && say("terms.game", { number }),
    clock && say("terms.minutes", { minutes: Math.round(clock.bank / 60_000) }),
    delay && say("terms.delayed", { seconds: Math.round(delay / 1000) }),
    judged && say("terms.judged"),
    terms.by_hand && say("byHand.term"),
    terms.guests === false && say("terms.noGuests"),
    terms.spectators === false && say("terms.noSpectators"),
  ];
  return h(
    "span.tags",
    {},
    tags.filter(Boolean).map((tag) => h("span.tag", {}, tag)),
  );
}

/** A table's own allow and ban lists. @param {{terms?: Wire.Terms}} table */
export const cardLists = ({ terms: { allow = [], ban = [], by_hand: byHand } = {} }) => [
  byHand && h("small", {}, say("byHand.termNote")),
  allow.length > 0 && h("small", {}, say("terms.allows", { cards: allow.join("; ") })),
  ban.length > 0 && h("small", {}, say("terms.bans", { cards: ban.join("; ") })),
];

/** @param {{name: string | null, key?: Child, tags?: (string | false | undefined)[]}[]} seats
 * With no name where one is free. */
export const seatList = (seats) =>
  h(
    "ol.games",
    {},
    seats.map(({ name, key, tags = [] }) =>
      h(
        "li",
        {},
        h("span", {}, name || h("small", {}, say("waiting.free"))),
        key,
        tags.map((tag) => tag && h("span.tag", {}, tag)),
      ),
    ),
  );
