// The deck that a new table's bots play.

import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/screen.js";
import { say } from "../words.js";
import { agreeTo, checkAsking, listEditor, readList, report, showReport } from "./decklist.js";
import { hasCommander, starters, starterTitle } from "./decks.js";

const [ANY_STARTER, YOURS, LIST] = ["any", "yours", "list"];
// In any other format there may be no legal starter.
const STARTERS_FORMATS = new Set(["freeform", "constructed", "commander"]);

export class BotDeck {
  /** Null while it follows the format. @type {string | null} */ #chosen = null;
  #list = "";
  /** @type {import("./decklist.js").Checked | null} */ #report = null;

  #choice(format = "freeform") {
    return this.#chosen ?? (STARTERS_FORMATS.has(format) ? ANY_STARTER : YOURS);
  }

  /**
   * What `create` takes for a bot's deck. A list's problems are shown, and so are its notes.
   * @param {import("./decklist.js").DeckTerms} terms
   * @returns {Promise<Omit<Wire.BotSeat, "kind"> | null>} Null for the same deck as the player's.
   */
  async playable(terms) {
    const choice = this.#choice(terms.format);
    this.#report = null;
    if (choice === ANY_STARTER) return {};
    if (choice === YOURS) return null;
    const checked = await checkAsking(starters[choice] ?? this.#list, terms);
    if (checked.problems.length) {
      this.#report = checked;
      showReport("dialog");
      throw new Problem(say("bots.faulty"));
    }
    if (checked.notes.length) await agreeTo(say("bots.notes"), checked.notes);
    return choice === LIST ? { deck: checked.deck } : { starter: choice };
  }

  /** @param {string} format */
  view(format) {
    const choice = this.#choice(format);
    /** @type {[string, string][]} */
    const named = Object.keys(starters)
      .filter((name) => hasCommander(name) === format.endsWith("commander"))
      .map((name) => [name, say("bots.starter", { name: starterTitle(name) })]);
    const choose = (/** @type {string} */ value) => ([this.#chosen, this.#report] = [value, null]);
    const write = (/** @type {string} */ list) => (this.#list = list);
    return h(
      "div.bot-deck",
      {},
      select(
        say("bots.deck"),
        [[ANY_STARTER, say("bots.anyStarter")], [YOURS, say("bots.yours")], [LIST, say("bots.list")], ...named],
        choice,
        choose,
      ),
      choice === LIST &&
        listEditor(say("bots.listLabel"), this.#list, write, async (file) => write(await readList(file))),
      h("div.report", { role: "status" }, this.#report && report(this.#report)),
    );
  }
}
