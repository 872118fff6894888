// An event, looked at again every few seconds.

import { Refusal, Socket } from "../net/socket.js";
import { Problem, redraw } from "../ui/screen.js";

const LOOK_MILLISECONDS = 2000;
const LASTING_REFUSALS = new Set(["unknown_event", "bad_message", "damaged_event", "bad_token", "not_assigned"]);

export class EventFeed {
  /** @type {Wire.EventShown | null} */ shown = null;
  /** Why the server will not show it. @type {Refusal | null} */ refusal = null;
  live = true;
  /** @type {Socket | null} */ #socket = null;
  #ahead = 0;
  #timer = 0;
  #closed = false;
  #onlook;

  /** @param {string} event @param {string | undefined} token @param {() => void} onlook */
  constructor(event, token, onlook) {
    this.event = event;
    this.token = token;
    this.#onlook = onlook;
    this.look();
  }

  /** The milliseconds until a time on the server's clock. @param {number} time */
  until(time) {
    return Math.max(0, time - Date.now() - this.#ahead);
  }

  /** @type {Socket["ask"]} */
  ask = (message, type) => {
    if (!this.#socket) (this.#socket = new Socket()).onlost = () => (this.#socket = null);
    return this.#socket.ask(message, type);
  };

  /** @param {Wire.ClientMessage} message */
  async act(message) {
    await this.ask(message, "done");
    await this.look();
  }

  /** @param {string | undefined} token */
  lookAs(token) {
    this.token = token;
    return this.look(0);
  }

  async look(after = this.shown?.seq ?? 0) {
    const { event, token } = this;
    try {
      const shown = await this.ask({ type: "show_event", event, token, after }, "event");
      if (shown) [this.shown, this.#ahead] = [shown, shown.now - Date.now()];
      [this.live, this.refusal] = [true, null];
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem instanceof Refusal && LASTING_REFUSALS.has(problem.code)) this.refusal = problem;
      else this.live = false;
    }
    clearTimeout(this.#timer);
    if (this.#closed) return;
    if (!(this.refusal || this.shown?.event.finished)) this.#timer = setTimeout(() => this.look(), LOOK_MILLISECONDS);
    this.#onlook();
    redraw();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#socket?.close();
  }
}
