import { redraw } from "../ui/screen.js";

const BEAT_MILLISECONDS = 700;

/** A place in a history, which can be stepped, played and sought both ways. */
export class Playhead {
  /** 1 while it plays forwards, and -1 backwards. */
  direction = 0;
  #timer = 0;
  #onmove;

  /** @param {import("../fold/history.js").History} history @param {number} seq */
  constructor(history, seq, onmove = () => {}) {
    this.#onmove = onmove;
    this.history = history;
    this.seq = this.#within(seq);
    this.state = history.stateAt(this.seq);
  }

  /** @param {number} seq */
  seek(seq) {
    this.pause();
    this.#moveTo(seq);
  }

  /** To the next batch in which something is told, since most only pass priority. @param {number} direction */
  step(direction) {
    this.seek(this.#nearest(this.history.lines, direction));
  }

  /** @param {number} direction */
  stepTurn(direction) {
    this.seek(this.#nearest(this.history.turns, direction));
  }

  /** Plays, or pauses if it is already playing that way. @param {number} direction */
  toggle(direction) {
    const playing = this.direction === direction;
    this.pause();
    if (playing) return;
    this.direction = direction;
    this.#timer = setInterval(() => {
      this.#moveTo(this.#nearest(this.history.lines, direction));
      if (this.seq === this.#within(direction * Infinity)) this.pause();
    }, BEAT_MILLISECONDS);
  }

  pause() {
    clearInterval(this.#timer);
    this.direction = 0;
    redraw();
  }

  /** @param {{seq: number}[]} marks @param {number} direction */
  #nearest(marks, direction) {
    const mark = direction > 0 ? marks.find(({ seq }) => seq > this.seq) : marks.findLast(({ seq }) => seq < this.seq);
    return mark?.seq ?? direction * Infinity;
  }

  /** @param {number} seq */
  #within(seq) {
    return Math.max(1, Math.min(Math.trunc(seq), this.history.seq));
  }

  /** @param {number} seq */
  #moveTo(seq) {
    this.seq = this.#within(seq);
    this.state = this.history.stateAt(this.seq);
    this.#onmove();
    redraw();
  }
}
