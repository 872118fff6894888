// What has been typed and has not reached the server. It outlasts a lost connection, a reload and the game.

import { notify, Problem, redraw } from "../ui/screen.js";
import { forTab } from "../ui/shelves.js";
import { Refusal } from "./socket.js";

/** A line that was sent without an answer has the number of the last line heard `before` it.
 * @typedef {{text: string, before?: number}} Unsent */

export class UnsentChat {
  /** The line being typed. */
  draft = "";
  /** @type {Unsent[]} */ lines = [];
  #sending = false;
  #following;

  /** @param {import("./following.js").Following} following */
  constructor(following) {
    this.#following = following;
    Object.assign(this, forTab.read(`chat:${following.game}`));
  }

  /** @param {string} text */
  type(text) {
    this.draft = text;
    this.#save();
  }

  submit() {
    if (this.draft.trim()) this.lines.push({ text: this.draft });
    this.type("");
    return this.send();
  }

  /** One line at a time, for as long as the connection lasts. */
  async send() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      while (this.#following.live && this.lines.length) await this.#sendFirst();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    } finally {
      this.#sending = false;
    }
  }

  /** Whether the server took a line whose answer has not come. @param {Unsent} line */
  arrived({ text, before = Infinity }) {
    const { chat, seat } = this.#following;
    return chat.some((heard) => heard.number > before && heard.seat === seat && heard.text === text);
  }

  /** Hands everything on to the next table, whose chat is numbered afresh. @param {string} game */
  moveTo(game) {
    const lines = this.lines.map(({ text, before }) => (before === undefined ? { text } : { text, before: 0 }));
    if (this.draft || lines.length) forTab.write(`chat:${game}`, { draft: this.draft, lines });
    this.lines = [];
    this.type("");
  }

  async #sendFirst() {
    const [line] = this.lines;
    if (!this.arrived(line)) {
      line.before = this.#following.chat.at(-1)?.number ?? 0;
      this.#save();
      await this.#following.act({ type: "say", text: line.text }).catch((error) => {
        if (!(error instanceof Refusal) || error.code === "unavailable") throw error;
        notify(error.message);
        this.draft = `${line.text} ${this.draft}`.trim();
      });
    }
    this.lines.shift();
    this.#save();
    redraw();
  }

  #save() {
    const { draft, lines } = this;
    forTab.write(`chat:${this.#following.game}`, draft || lines.length ? { draft, lines } : null);
  }
}
