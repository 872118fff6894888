// A replay on the table, whether it is a file or one of this server's games.

import { log } from "../table/log.js";
import { table } from "../table/table.js";
import { h } from "../ui/dom.js";
import { showAddress } from "../ui/links.js";
import { say } from "../words.js";
import { Playhead } from "./playhead.js";
import { timeline, timelineKey } from "./timeline.js";
import { verdict } from "./verdict.js";

// Browsers refuse an address that changes at every step of a drag.
const SETTLE_MILLISECONDS = 200;

export class Viewer {
  #settling = 0;
  #place;

  /** @param {import("./file.js").Replay} replay @param {number} at 0 for the first turn.
   * @param {import("../ui/links.js").Place} place Its address, but for the moment. */
  constructor(replay, at, place) {
    const { history } = replay;
    this.replay = replay;
    this.#place = place;
    this.playhead = new Playhead(history, at || (history.turns[0]?.seq ?? history.seq), () => this.showMoment());
  }

  get address() {
    return { ...this.#place, at: this.playhead.seq };
  }

  showMoment() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => showAddress(this.address), SETTLE_MILLISECONDS);
  }

  /**
   * @param {import("./verification.js").Verification} verification
   * @param {{checker: import("./verdict.js").Checker, note: string, notice?: Child, tools?: Child,
   *   explain?: Scene["explain"]}} more
   */
  view(verification, { checker, note, notice, tools, explain }) {
    const { playhead } = this;
    const { header, history } = this.replay;
    const players = history.latest.players.map(({ name }) => name).join(say("lobby.versus"));
    return table(
      { state: playhead.state, seat: header.seat ?? null, explain },
      {
        title: [h("span.tag", {}, say("replay.title")), players],
        tools,
        bar: h(
          "div.replay-bar",
          {},
          notice,
          verdict(verification, checker, (seq) => playhead.seek(seq)),
          timeline(playhead, null, verification.firstBadSeq),
        ),
        side: [log(playhead.state, history.lines, playhead.seq), h("p.note.footnote", {}, note)],
      },
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    timelineKey(this.playhead, event);
  }

  close() {
    this.playhead.pause();
    clearTimeout(this.#settling);
  }
}
