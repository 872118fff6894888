import { tell } from "../telling/story.js";
import { worded } from "../telling/templates.js";
import { apply } from "./fold.js";
import { newState } from "./state.js";

const BATCHES_BETWEEN_SAVES = 40;
const ANCHORS = new Set(["game_started", "priority_granted", "state_set"]);
const REWINDS = new Set(["judge", "upgrade", "agreed", "objection"]);

/** A game's batches so far, with its log, and its state at any of them. */
export class History {
  /** @type {Batch[]} */ batches = [];
  /** @type {Line[]} */ lines = [];
  /** Where each turn began, or was taken up `again` by a rewind.
   * @type {{seq: number, turn: number, again?: boolean}[]} */
  turns = [];
  latest = newState();
  #saved = [newState()];

  get seq() {
    return this.batches.length;
  }

  /** @param {Batch} batch */
  append(batch) {
    const { seq } = batch;
    for (const event of batch.events) {
      const told = tell(this.latest, event);
      if (told) this.#write({ ...told, seq, type: event.type, times: 1 });
      if (event.type === "turn_began") this.turns.push({ seq, turn: event.turn });
      const { turn } = this.latest;
      apply(this.latest, event);
      if (event.type === "state_set") this.#takeUp(seq, REWINDS.has(event.reason), turn);
    }
    this.batches.push(batch);
    if (this.seq % BATCHES_BETWEEN_SAVES === 0) this.#saved.push(structuredClone(this.latest));
  }

  /** The state after a batch, for the caller to keep. @param {number} seq */
  stateAt(seq) {
    const save = Math.floor(seq / BATCHES_BETWEEN_SAVES);
    const state = structuredClone(this.#saved[save]);
    for (const batch of this.batches.slice(save * BATCHES_BETWEEN_SAVES, seq)) {
      for (const event of batch.events) apply(state, event);
    }
    return state;
  }

  /** The state at the last moment that a game can be taken back to, before that event of that batch.
   * @param {number} seq @param {number} place */
  anchorAt(seq, place = Infinity) {
    for (; seq > 0; [seq, place] = [seq - 1, Infinity]) {
      const events = this.batches[seq - 1].events.slice(0, place);
      const count = events.findLastIndex(({ type }) => ANCHORS.has(type)) + 1;
      if (!count) continue;
      const state = this.stateAt(seq - 1);
      for (const event of events.slice(0, count)) apply(state, event);
      return state;
    }
    return null;
  }

  /** A position that is set is in the middle of a turn. @param {number} seq @param {boolean} again
   * @param {number} turnBefore */
  #takeUp(seq, again, turnBefore) {
    const state = this.latest;
    if (!state.turn) return;
    this.turns.push({ seq, turn: state.turn, again });
    if (again && state.turn !== turnBefore)
      this.#write({ seq, type: "state_set", style: "heading", phrase: worded(state, "turn_again", state), times: 1 });
  }

  /** @param {Line} line */
  #write(line) {
    const last = this.lines.at(-1);
    if (last?.seq === line.seq && JSON.stringify(last.phrase) === JSON.stringify(line.phrase)) last.times += 1;
    else this.lines.push(line);
  }
}
