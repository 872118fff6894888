import { button, fileButton, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { topBar } from "../ui/frame.js";
import { fragment } from "../ui/links.js";
import { rememberedGames } from "../ui/storage.js";
import { say } from "../words.js";
import { BotDeck } from "./bot-deck.js";
import { DeckChooser } from "./decks.js";
import { hero } from "./hero.js";
import { PublicTables } from "./public-tables.js";
import { hostTable } from "./seating.js";
import { openTableForm } from "./table-form.js";

const GAMES_SHOWN = 4;

/** @param {(file: File) => unknown} openReplay @returns {Page} */
export function lobbyPage(openReplay) {
  const decks = new DeckChooser();
  const botDeck = new BotDeck();
  const tables = new PublicTables();
  return {
    view: () => [
      topBar(),
      h(
        "main.lobby",
        {},
        hero([
          primaryButton(say("lobby.playBot"), async () =>
            hostTable({ bots: [{ kind: "greedy" }] }, await decks.playable({})),
          ),
          button(say("lobby.makeTable"), () => openTableForm(decks, botDeck)),
        ]),
        h("section.panel", {}, decks.view()),
        h("div.column", {}, tables.view(), yourGames(openReplay)),
        h("p.legal.note", {}, say("lobby.legal")),
      ),
    ],
    drop: (file) => decks.take(file),
    close: () => tables.close(),
  };
}

/** @param {(file: File) => unknown} openReplay */
function yourGames(openReplay) {
  const games = rememberedGames().slice(0, GAMES_SHOWN);
  return h(
    "section.panel",
    {},
    h("header", {}, h("h2", {}, say("lobby.yourGames")), fileButton(say("lobby.openFile"), openReplay)),
    games.length === 0
      ? h("p.note", {}, say("lobby.noGames"))
      : h(
          "ul.games",
          {},
          games.map(({ game, players, time, over }) =>
            h(
              "li",
              {},
              h(
                "span",
                {},
                players.join(say("lobby.versus")),
                h("small", {}, new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
              ),
              h(
                "a.button",
                { href: fragment(over ? { replay: game } : { game }) },
                say(over ? "lobby.replay" : "lobby.return"),
              ),
            ),
          ),
        ),
  );
}
