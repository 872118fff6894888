// The games of this browser's key, from the server, and any others that it played or watched.

import { awaitIfClocked } from "../live/summons.js";
import { me } from "../net/identity.js";
import { ask, Refusal, Socket } from "../net/socket.js";
import { button, fileButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fragment, placeShown } from "../ui/links.js";
import { openDialog, Problem, redraw } from "../ui/screen.js";
import { carryPass, keepPass, passFor, rememberedGames, rememberGame } from "../ui/storage.js";
import { say } from "../words.js";
import { headline, scoreLine } from "./outcome.js";
import { showKey } from "./your-key.js";

/** @typedef {import("../ui/storage.js").Remembered} Remembered */

export class YourGames {
  #socket = new Socket({ keyed: true });
  /** @type {Map<string, Remembered & {deck: Wire.Deck}>} */ #fromServer = new Map();
  /** What asks for older games, if there are any. @type {number | null} */ #older = null;

  constructor() {
    this.#catchUp().catch((error) => {
      // With the server away, the list is as it was last known.
      if (!(error instanceof Problem)) throw error;
    });
  }

  async #catchUp() {
    const open = rememberedGames().filter(({ settled }) => !settled);
    for (const entry of open) {
      const news = await this.#newsOf(entry);
      rememberGame(news);
      const next = followOn(news);
      if (next) open.push(next);
      redraw();
    }
    if (me) this.#take(await this.#socket.ask({ type: "my_games" }, "my_games"));
    this.close();
    const clocked = rememberedGames().find((entry) => awaitsMe(entry) && entry.terms?.clock);
    if (clocked && !placeShown().game) awaitIfClocked(clocked);
  }

  /** @param {Wire.MyGames} page */
  #take({ games, skip = null }) {
    for (const { listing, seat, deck, active: time } of games) {
      const { game, terms, result = null } = listing;
      if (passFor(game)?.role !== "seat") keepPass(game, { role: "seat", token: "", seat });
      const players = listing.players.map((name) => name ?? "");
      const entry = { game, players, seat, terms, time, over: Boolean(result), ...(result && { result }) };
      if (!result) rememberGame(entry);
      // One who has two seats of a game is shown the one that this browser last played.
      this.#fromServer.set(game, { ...entry, deck, ...seatKnown(game) });
    }
    this.#older = skip;
    redraw();
  }

  /** @param {Remembered} entry @returns {Promise<Remembered>} */
  async #newsOf(entry) {
    try {
      const listing = await this.#socket.ask({ type: "look", game: entry.game }, "listing");
      // A player may know of an end that the table's delay still hides.
      const result = listing.result ?? entry.result;
      const players = listing.players.map((name) => name ?? "");
      const settled = Boolean(result?.match.over || result?.next);
      return { ...entry, players, terms: listing.terms, result, over: entry.over || Boolean(result), settled };
    } catch (error) {
      if (error instanceof Refusal && error.code === "unknown_game") return { ...entry, over: true, settled: true };
      throw error;
    }
  }

  /** @param {(file: File) => unknown} openReplay */
  view(openReplay) {
    const known = [
      ...rememberedGames().filter(({ game }) => !this.#fromServer.has(game)),
      ...this.#fromServer.values(),
    ];
    const games = known.sort((one, other) => Number(awaitsMe(other)) - Number(awaitsMe(one)) || other.time - one.time);
    const skip = this.#older;
    const older = async () => this.#take(await ask({ type: "my_games", skip: skip ?? 0 }, "my_games", { keyed: true }));
    return h(
      "section.panel",
      { "aria-label": say("lobby.yourGames") },
      h("header", {}, h("h2", {}, say("lobby.yourGames")), fileButton(say("lobby.openFile"), openReplay)),
      games.length ? h("ul.games.long", {}, games.map(row)) : h("p.note", {}, say("lobby.noGames")),
      h(
        "div.buttons",
        {},
        skip !== null && button(say("lobby.older"), older),
        button(say(me ? "key.open" : "key.whyGuest"), showKey, { class: "quiet" }),
      ),
    );
  }

  close() {
    this.#socket.close();
  }
}

/** @param {string} game */
function seatKnown(game) {
  const seat = rememberedGames().find((each) => each.game === game)?.seat;
  return seat === undefined ? {} : { seat };
}

/** @param {Wire.Deck} deck */
function showDeck({ main = [], sideboard = [] }) {
  const lines = (/** @type {Wire.DeckEntry[]} */ entries) => entries.map(({ count, name }) => `${count} ${name}`);
  const list = [...lines(main), ...(sideboard.length ? ["", "Sideboard", ...lines(sideboard)] : [])];
  openDialog(say("deck.title"), () => h("pre.commands", { tabindex: 0 }, list.join("\n")));
}

/** Takes a seat on to the game that follows, and gives that game if it is new here. @param {Remembered} entry */
function followOn({ game, players, seat, time, result }) {
  const [pass, next] = [passFor(game), result?.next];
  if (!next || pass?.role !== "seat" || rememberedGames().some((each) => each.game === next.game)) return null;
  const entry = { game: next.game, players, seat, time: time + 1, over: false };
  carryPass(pass, next);
  rememberGame(entry);
  return entry;
}

/** @param {Remembered} entry */
const awaitsMe = ({ game, over }) => !over && passFor(game)?.role === "seat";

/** @param {Remembered & {deck?: Wire.Deck}} entry */
function row(entry) {
  const { game, deck, players, time, over, result, terms: { best_of: games = 1, number = 1 } = {} } = entry;
  const standing = result
    ? headline(entry, result)
    : !over && (games > 1 ? say("lobby.gameOf", { number, games }) : say("lobby.unfinished"));
  const replayable = over && result?.played !== false;
  const way = awaitsMe(entry) ? "return" : replayable ? "replay" : over ? "result" : "watch";
  return h(
    "li",
    { "data-key": game },
    h(
      "span",
      {},
      players.filter(Boolean).join(say("lobby.versus")) || say("lobby.nobody"),
      standing &&
        h("b.standing", {}, standing, result && games > 1 && result.played && ` · ${scoreLine(entry, result.match)}`),
      h("small", {}, new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
    ),
    deck && button(say("lobby.deck"), () => showDeck(deck), { class: "quiet" }),
    h(
      way === "return" ? "a.button.primary.return" : "a.button",
      { href: fragment(replayable ? { replay: game } : { game }) },
      say(`lobby.${way}`),
    ),
  );
}
