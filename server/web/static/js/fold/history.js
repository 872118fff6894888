import { tell } from "../telling/story.js";
import { apply } from "./fold.js";
import { newState } from "./state.js";

const BATCHES_BETWEEN_SAVES = 40;

/** A game's batches so far, with its log, and its state at any of them. */
export class History {
  /** @type {Batch[]} */ batches = [];
  /** @type {Line[]} */ lines = [];
  /** @type {{seq: number, turn: number, seat: number}[]} */ turns = [];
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
      if (event.type === "turn_began") this.turns.push({ seq, turn: event.turn, seat: event.seat });
      apply(this.latest, event);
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

  /** @param {Line} line */
  #write(line) {
    const last = this.lines.at(-1);
    if (last?.seq === line.seq && JSON.stringify(last.phrase) === JSON.stringify(line.phrase)) last.times += 1;
    else this.lines.push(line);
  }
}
