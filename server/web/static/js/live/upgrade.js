// What an upgrade of the server did to a game in progress.

import { withCards } from "../table/names.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../words.js";

/** @typedef {import("../fold/history.js").History} History */

/** The last batch whose news this page's viewer has put away. @type {WeakMap<History, number>} */
const dismissed = new WeakMap();

/** A card that plays otherwise must not be missed, as a line of the log can be. @param {History} history */
export function upgradeAlert(history) {
  const { latest: state, lines, batches, turns } = history;
  // After a reload it is shown again, until every player has begun a turn since.
  const since = Math.max(dismissed.get(history) ?? 0, turns.at(-state.seats - 1)?.seq ?? 0);
  /** @param {Line} line */
  const isNews = ({ type, seq }) =>
    type === "card_changed" ||
    (type === "state_set" && batches[seq - 1].events.some((it) => it.type === type && it.reason === "upgrade"));
  const news = lines.filter((line) => line.seq > since && line.style !== "heading" && isNews(line));
  return (
    !state.over &&
    news.length > 0 &&
    h(
      "div.buttons",
      { "data-key": "upgrade" },
      h(
        "p",
        {},
        h("b", {}, say("upgrade.title")),
        news.map(({ phrase }) => [" ", withCards(state, phrase)]),
        news.some(({ type }) => type === "card_changed") && [" ", say("upgrade.lostAbilities")],
      ),
      button(say("upgrade.dismiss"), () => dismissed.set(history, history.seq)),
    )
  );
}

/** For a game that is paused. @param {History} history */
export function whyPaused({ batches }) {
  const pause = batches.flatMap(({ events }) => events).findLast((event) => event.type === "game_paused");
  return say(pause?.reason === "upgrade" ? "upgrade.paused" : "game.paused");
}
