import { EventForm } from "../event/event-form.js";
import { yourEvents } from "../event/passes.js";
import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { topBar } from "../ui/frame.js";
import { say } from "../words.js";
import { DeckChooser } from "./decks.js";
import { hero } from "./hero.js";
import { PublicTables } from "./public-tables.js";
import { playCommander, playTheBot } from "./quick-play.js";
import { TableForm } from "./table-form.js";
import { YourGames } from "./your-games.js";

/** @param {(file: File) => unknown} openReplay @returns {Page} */
export function lobbyPage(openReplay) {
  const decks = new DeckChooser();
  const form = new TableForm(decks);
  const eventForm = new EventForm();
  const games = new YourGames();
  const tables = new PublicTables();
  return {
    view: () => [
      topBar(),
      h(
        "main.lobby",
        {},
        hero([
          primaryButton(say("lobby.playBot"), () => playTheBot(decks)),
          button(say("commander.play"), () => playCommander(decks)),
          button(say("lobby.makeTable"), () => form.open()),
          button(say("event.make"), () => eventForm.open()),
        ]),
        h("section.panel", {}, decks.view()),
        h("div.column", {}, yourEvents(), games.view(openReplay), tables.view()),
        h("p.legal.note", {}, say("lobby.legal")),
      ),
    ],
    drop: (file) => decks.take(file),
    close() {
      tables.close();
      games.close();
    },
  };
}
