// A link can die without a word, and a browser takes minutes to notice.

/** How long a silence lasts before the server is asked for a sign of life. A player's clock may be running. */
const QUIET_MILLISECONDS = { seated: 4000, otherwise: 15_000 };
/** How long that may take. The server answers in order, and some questions, such as `verify`, are long work. */
export const PATIENCE_MILLISECONDS = { usual: 6000, atWork: 180_000 };

export class Heartbeat {
  #timer = 0;
  #ping;
  #giveUp;
  #quiet = QUIET_MILLISECONDS.otherwise;

  /** @param {() => number} ping Gives how long to wait for an answer. @param {() => void} giveUp */
  constructor(ping, giveUp) {
    this.#ping = ping;
    this.#giveUp = giveUp;
    this.hear();
  }

  /** Anything from the server shows that the link is alive. */
  hear() {
    this.stop();
    this.#timer = setTimeout(() => (this.#timer = setTimeout(this.#giveUp, this.#ping())), this.#quiet);
  }

  /** For a player in a seat. */
  quicken() {
    this.#quiet = QUIET_MILLISECONDS.seated;
    this.hear();
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
