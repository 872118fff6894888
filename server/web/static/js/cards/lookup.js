import { attempt } from "../ui/screen.js";

const NAMES_AT_ONCE = 75;
// Scryfall asks for half a second between such requests.
const PAUSE_MILLISECONDS = 500;

/** The source has been asked too often, and may be asked again after a while. */
export class TooSoon extends Error {
  /** @param {number} milliseconds */
  constructor(milliseconds) {
    super();
    this.milliseconds = milliseconds;
  }
}

/**
 * Facts about cards that are fetched as they are first drawn, many names to a request.
 * @template Fact
 */
export class Lookup {
  /** @type {Map<string, Fact | undefined>} */ #known = new Map();
  /** @type {string[]} */ #wanted = [];
  #busy = false;
  #fetchFacts;

  /** @param {(names: string[]) => Promise<[string, Fact][]>} fetchFacts */
  constructor(fetchFacts) {
    this.#fetchFacts = fetchFacts;
  }

  /** Undefined until the fact has come, and for good if there is none. @param {string} name */
  get(name) {
    if (!this.#known.has(name)) {
      this.#known.set(name, undefined);
      this.#wanted.push(name);
      queueMicrotask(() => this.#fetchWanted());
    }
    return this.#known.get(name);
  }

  async #fetchWanted() {
    if (this.#busy) return;
    this.#busy = true;
    while (this.#wanted.length) {
      const names = this.#wanted.splice(0, NAMES_AT_ONCE);
      let pause = PAUSE_MILLISECONDS;
      await attempt(async () => {
        try {
          for (const [name, fact] of await this.#fetchFacts(names)) this.#known.set(name, fact);
        } catch (error) {
          if (!(error instanceof TooSoon)) throw error;
          this.#wanted.unshift(...names);
          pause = Math.max(pause, error.milliseconds);
        }
      });
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    this.#busy = false;
  }
}
