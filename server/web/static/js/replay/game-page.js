// The replay of one of this server's games.

import { judgesEntrance } from "../live/judge.js";
import { turnedAway } from "../live/turned-away.js";
import { Following } from "../net/following.js";
import { Refusal } from "../net/socket.js";
import { button, linkToShare, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainPage } from "../ui/frame.js";
import { fragment, linkTo } from "../ui/links.js";
import { attempt, openDialog, redraw } from "../ui/screen.js";
import { passFor } from "../ui/storage.js";
import { say } from "../words.js";
import { explain, playOn } from "./dialogs.js";
import { download } from "./download.js";
import { readReplay } from "./file.js";
import { Verification } from "./verification.js";
import { Viewer } from "./viewer.js";

/** @typedef {import("./file.js").Replay} Replay */

/** As an address has it. @param {Replay} replay */
const viewOf = ({ header: { view, seat } }) => (view === "judge" ? "record" : String(seat ?? view));

/** @implements {Page} */
export class ReplayPage {
  /** `fullest` is the check of the fullest view that this viewer may have.
   * @type {{viewer: Viewer, fullest: Verification, views: [string, string][]} | null} */
  #shown = null;
  #following;
  #at;
  #view;

  /** @param {string} game @param {number} at 0 for the first turn.
   * @param {string} view `record`, `public` or a seat. */
  constructor(game, at, view) {
    this.#at = at;
    this.#view = view;
    const hear = (/** @type {Wire.ServerMessage} */ reply) => {
      if (reply.type === "synced" && !this.#shown) attempt(() => this.#open());
    };
    this.#following = new Following(game, passFor(game), hear, { reading: true });
  }

  /** The server says who may have the whole record, by giving it or not. */
  async #open() {
    const fullest = await this.#fetch("record").catch((problem) => {
      if (!(problem instanceof Refusal)) throw problem;
      return this.#fetch(this.#following.pass?.role === "seat" ? "seat" : "public");
    });
    const { header, history } = fullest;
    const whole = header.view === "judge";
    const seats = history.latest.players.filter(({ seat }) => whole || seat === header.seat);
    const views = /** @type {[string, string][]} */ ([
      ...(whole ? [["record", say("replay.everything")]] : []),
      ...seats.map(({ seat, name }) => [String(seat), name]),
      ["public", say("replay.public")],
    ]);
    const another = this.#view !== viewOf(fullest) && views.some(([view]) => view === this.#view);
    const viewer = this.#viewerOf(another ? await this.#fetch(this.#view) : fullest, this.#at);
    this.#shown = { viewer, fullest: new Verification(fullest), views };
  }

  /** @param {string} view `seat` is the viewer's own. */
  async #fetch(view) {
    const named = view === "record" || view === "public" || view === "seat";
    /** @type {Wire.Export} */
    const request = named ? { type: "export", view } : { type: "export", view: "seat", seat: Number(view) };
    return readReplay((await this.#following.ask(request, "exported")).text);
  }

  /** @param {Replay} replay @param {number} at */
  #viewerOf(replay, at) {
    this.#shown?.viewer.close();
    return new Viewer(replay, at, { replay: this.#following.game, view: viewOf(replay) });
  }

  /** @param {string} view */
  async #choose(view) {
    const replay = await this.#fetch(view);
    if (!this.#shown) return;
    this.#view = view;
    this.#shown.viewer = this.#viewerOf(replay, this.#shown.viewer.playhead.seq);
    this.#shown.viewer.showMoment();
    redraw();
  }

  view() {
    const following = this.#following;
    if (following.refusal) return turnedAway(following);
    if (!this.#shown) return plainPage(say("loading"));
    const { viewer, fullest, views } = this.#shown;
    const { replay, playhead } = viewer;
    const share = () => [
      linkToShare(say("replay.link"), linkTo(viewer.address)),
      h("p.note", {}, say("replay.linkNote")),
    ];
    const { over } = replay.history.latest;
    return viewer.view(fullest, {
      checker: { ask: () => following.ask({ type: "verify" }, "verified") },
      note: say("replay.explainHint"),
      notice: this.#momentMissing(replay),
      explain: (card) => explain(following, card, (seq) => playhead.seek(seq)),
      tools: [
        !over && h("a.button", { href: fragment({ game: following.game }) }, say("game.live")),
        views.length > 1 && select(say("replay.view"), views, viewOf(replay), (view) => this.#choose(view)),
        over && fullest.replay.header.view === "judge" && button(say("fork.title"), () => playOn(following, playhead)),
        judgesEntrance(following, { replay: following.game, view: this.#view, at: this.#momentWanted(viewer) }),
        button(say("replay.link"), () => openDialog(say("replay.linkTitle"), share)),
        button(say("replay.download"), () => download(replay)),
      ],
    });
  }

  /** @param {Viewer} viewer */
  #momentWanted({ replay, playhead }) {
    return this.#at > replay.history.seq ? this.#at : playhead.seq;
  }

  /** Says why the page is not where its link points. @param {Replay} replay */
  #momentMissing({ header, history: { seq: last, latest } }) {
    const at = this.#at;
    if (at <= last) return null;
    const seconds = header.view === "public" ? Math.round((latest.terms.delay ?? 0) / 1000) : 0;
    const arrived = at <= this.#following.history.seq;
    const why = arrived ? "arrived" : latest.over ? "never" : seconds ? "delayed" : "notYet";
    return h(
      "div.verdict.unchecked",
      { "data-key": "moment", role: "alert" },
      h("b", {}, say(`moment.${why}`, { at, last, seconds })),
      arrived && button(say("verdict.goTo", { seq: at }), () => this.#open()),
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#shown?.viewer.key(event);
  }

  close() {
    this.#shown?.viewer.close();
    this.#following.close();
  }
}
