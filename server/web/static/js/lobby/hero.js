import { drawnCard } from "../cards/card.js";
import { h } from "../ui/dom.js";
import { say } from "../words.js";

/** @param {string} name @param {string} mana_cost @param {string} colors @param {string} type @param {string} text */
const face = (name, mana_cost, colors, type, text) =>
  drawnCard({ traits: { name, mana_cost, colors, types: [type] }, text });

/** @param {Child} actions */
export const hero = (actions) =>
  h(
    "section.hero",
    {},
    h("div", {}, h("h1", {}, say("lobby.headline")), h("p", {}, say("lobby.pitch")), h("div.buttons", {}, actions)),
    h(
      "div.fan",
      { "aria-hidden": true },
      face("Staggershock", "{2}{R}", "R", "Instant", say("lobby.firstCard")),
      face("Cast Through Time", "{4}{U}{U}{U}", "U", "Enchantment", say("lobby.secondCard")),
      face("Trumpeting Herd", "{2}{G}{G}", "G", "Sorcery", say("lobby.thirdCard")),
    ),
  );
