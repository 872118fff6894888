// A scoreboard on a clear background, for a browser source in OBS. It sees only what a spectator or a caster does.

import { timeLeft } from "../live/clock.js";
import { Following } from "../net/following.js";
import { classes, h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { clock } from "../ui/time.js";
import { say } from "../words.js";
import { EventFeed } from "./feed.js";
import { roundName } from "./results.js";

const TICK_MILLISECONDS = 1000;

/** @implements {Page} */
export class OverlayPage {
  /** @type {Following | null} */ #following = null;
  /** The first game of the match that is followed. @type {string | undefined} */ #match;
  /** A game whose start is behind the delay does not yet name them. @type {string[]} */ #players = [];
  #ticker = setInterval(redraw, TICK_MILLISECONDS);
  #feed;
  #table;
  #caster;

  /** @param {string} id Of an event, or else of a game. @param {number} table 0 for the featured one.
   * @param {string | undefined} caster */
  constructor(id, table, caster) {
    this.#table = table;
    this.#caster = caster;
    this.#feed = new EventFeed(id, undefined, () => this.#choose());
  }

  #choose() {
    const { event: id, shown, refusal } = this.#feed;
    const event = shown?.event;
    const paired = event?.rounds.at(-1)?.matches[(this.#table || event.featured) - 1];
    const match = refusal ? id : paired?.games?.[0];
    this.#players = paired?.players ?? [];
    if (refusal) this.#feed.close();
    if (match === this.#match) return;
    this.#match = match;
    this.#follow(match, this.#caster);
  }

  /** @param {string | undefined} game @param {string | undefined} token */
  #follow(game, token) {
    this.#following?.close();
    this.#following = null;
    if (!game) return;
    const hear = () => {
      if (following !== this.#following) return;
      const { refusal, table, live, result } = following;
      // Without the hands, the rest is still worth showing.
      if (refusal && token) this.#follow(game, undefined);
      else if (live && table.next && !result.match.over) this.#follow(table.next.game, this.#caster);
    };
    const following = new Following(game, token ? { role: "caster", token } : null, hear, { reading: true });
    this.#following = following;
  }

  view() {
    const following = this.#following;
    if (following?.refusal) return h("main.overlay", {}, h("p.banner-line", { role: "alert" }, following.refusal));
    const seats = following?.names.map((name, seat) => scoreboard(following, name || this.#players[seat], seat));
    return h("main.overlay", {}, this.#title(), h("div.scoreboards", {}, seats));
  }

  #title() {
    const event = this.#feed.shown?.event;
    const { terms, turn } = this.#following?.history.latest ?? {};
    const endsAt = event?.rounds.at(-1)?.ends_at;
    // The round's clock is held back as far as the game is.
    const left = endsAt && !this.#following?.result.match.over && this.#feed.until(endsAt + (terms?.delay ?? 0));
    const parts = [
      event?.terms.name,
      event?.rounds.length && roundName(event, event.rounds.length),
      (terms?.best_of ?? 1) > 1 && say("terms.game", { number: terms?.number ?? 1 }),
      turn && say("event.turn", { turn }),
      left && clock(left),
    ].filter(Boolean);
    return parts.length > 0 && h("p.banner-line", {}, parts.join(" · "));
  }

  close() {
    clearInterval(this.#ticker);
    this.#feed.close();
    this.#following?.close();
  }
}

/** @param {Following} following @param {string | undefined} name @param {number} seat */
function scoreboard(following, name, seat) {
  if (!name) return null;
  const { history, table, pass } = following;
  const { players, objects, decision } = history.latest;
  const player = players.at(seat);
  const time = player && timeLeft(following, player);
  const hand = pass && player?.hand.map((id) => h("li", {}, objects[id].traits.name));
  return h(
    "section.scoreboard",
    { "data-key": seat, "aria-label": name, class: classes({ deciding: decision?.seat === seat }) },
    h(
      "header",
      {},
      h("h2", {}, name),
      table.match && h("span.games-won", { title: say("terms.games") }, table.match.wins[seat]),
      time != null && h("span.bank", {}, clock(time)),
      h("b.life-total", {}, player?.life ?? "–"),
    ),
    hand && h("ul", {}, hand),
  );
}
