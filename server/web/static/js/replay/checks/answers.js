// Did the players who have keys choose what the record says? replays/checks/answers.py asks the same.

import { say } from "../../words.js";
import { proposing } from "./changes.js";
import { failed, passed, unchecked } from "./finding.js";
import { canHash, fingerprintOf, fits, sitting, statement } from "./formulas.js";

/** @typedef {(string | number)[]} Words */
/** @typedef {{name: string, entropy: string, key: string, signature: string, sat?: boolean, inputs: number,
 *   shown?: number, conceded?: boolean}} Seat */

// The answer that they come with is the rest of the same input.
const LEADING = new Set(["passing_changed", "shortcut_shortened"]);
const IMPOSED = new Set(["player_conceded", "game_awarded", "game_abandoned"]);

/** Thrown to end the check. */
class Conclusion extends Error {
  /** @param {Wire.Finding} finding */
  constructor(finding) {
    super(finding.detail);
    this.finding = finding;
  }
}

/** Where nobody signed, the finding has no `seq`.
 * @param {import("../file.js").Replay} replay @param {string} [expected] The fingerprint of one who played. */
export async function checkAnswers({ header, history: { batches } }, expected) {
  if (header.view !== "judge") return unchecked("check.ofAView");
  const reading = new Reading(header.game, batches);
  try {
    for (const batch of batches) await reading.follow(batch);
    return await reading.finding(expected);
  } catch (error) {
    if (error instanceof Conclusion) return error.finding;
    throw error;
  }
}

/** Null for an event that no player chooses. @param {Wire.Event} event @returns {Words | null} */
function wordsOf(event) {
  if (event.type === "decision_answered")
    return event.cancelled
      ? ["cancel", event.id]
      : [event.review ? "review" : "answer", event.id, ...(event.choice ?? [])];
  if (event.type === "player_conceded") return (event.reason ?? "conceded") === "conceded" ? ["concede"] : null;
  if (event.type === "passing_changed") return ["passing"];
  if (event.type === "draw_offered") return ["offer_draw"];
  if (event.type === "change_proposed") return proposing(event);
  if (event.type === "proposal_answered") return [event.agrees ? "agree" : "refuse", event.id];
  if (event.type === "objected") return ["object"];
  if (event.type === "shortcut_proposed") return ["repeat", event.times, event.since ?? 0];
  return event.type === "shortcut_shortened" ? ["shorten", event.after] : null;
}

/** @param {Seat} seat @param {string} signature @param {Words} words @param {number} seq */
async function signs({ key }, signature, words, seq) {
  const good = canHash() ? await fits(key, signature, statement(words)) : null;
  if (good === null) throw new Conclusion(unchecked("answers.noEd25519", { seq }));
  return good;
}

class Reading {
  /** Those that have keys. @type {Map<number, Seat>} */ #seats = new Map();
  /** @type {Set<string>} */ #statements = new Set();
  /** @type {Wire.Finding | null} */ #unproven = null;
  #inShortcut = false;
  #askedIn = 0;
  #lastSetting = 0;
  #imposed = 0;
  #game;
  #batches;
  #opened;

  /** @param {string} game @param {Batch[]} batches */
  constructor(game, batches) {
    this.#game = game;
    this.#batches = batches;
    this.#opened = batches[0].events.find((event) => event.type === "table_opened");
  }

  /** @param {Batch} batch */
  async follow({ seq, events, signed = [] }) {
    const entry = signed.find(({ key }) => key == null);
    /** @type {Words} */
    let words = [];
    let whole = false;
    for (const event of events) {
      const [own, number] = [wordsOf(event), "seat" in event ? Number(event.seat) : -1];
      const seat = this.#seats.get(number);
      if (!own) await this.#note(seq, event, signed, seat);
      if (!own || !seat || this.#isAShortcuts(seq, event)) continue;
      if (entry?.seat === number && !whole) [words, whole] = [words.concat(own), !LEADING.has(event.type)];
      // An upgrade that goes back past a concession logs it again.
      else if (event.type !== "player_conceded" || !seat.conceded)
        throw new Conclusion(failed("answers.unsigned", { seq, player: seat.name }));
      seat.conceded ||= event.type === "player_conceded";
    }
    if (entry) await this.#checkInput(seq, entry, words);
  }

  /** @param {number} seq @param {Wire.Event} event @param {Signed[]} signed @param {Seat} [seat] */
  async #note(seq, event, signed, seat) {
    if (event.type === "player_joined" || event.type === "player_stood_up") this.#seats.delete(event.seat);
    if (event.type === "player_joined") {
      const { key, signature = "" } = signed.find((each) => each.seat === event.seat && each.key) ?? {};
      if (key) this.#seats.set(event.seat, { name: event.name, entropy: event.entropy, key, signature, inputs: 0 });
    } else if (event.type === "deck_registered" && seat && (seat.signature || seat.entropy)) {
      const words = sitting(this.#game, this.#opened?.commitment ?? "", seat, event.deck, event.sideboard);
      seat.sat = await signs(seat, seat.signature, words, seq);
      if (!seat.sat) throw new Conclusion(failed("answers.falseDeck", { seq, player: seat.name }));
    } else if (["shortcut_taken", "shortcut_ended", "state_set"].includes(event.type)) {
      this.#inShortcut = event.type === "shortcut_taken";
    } else if (event.type === "decision_opened") {
      this.#askedIn = seq;
    } else if (IMPOSED.has(event.type) || (event.type === "correction_made" && event.seat == null)) {
      this.#imposed = seq;
    }
  }

  /** It answers at once. What it leaves to a player is answered in a later batch, and is signed.
   * @param {number} seq @param {Wire.Event} event */
  #isAShortcuts(seq, event) {
    const plain = event.type === "decision_answered" && !event.cancelled && !event.review;
    return plain && this.#inShortcut && this.#askedIn === seq;
  }

  /** @param {number} seq @param {Signed} entry @param {Words} words */
  async #checkInput(seq, { seat: number, signature = "", seq: shown = 0, nonce = 0, unchecked: unseen }, words) {
    const seat = this.#seats.get(number);
    if (!seat || !words.length) throw new Conclusion(failed("answers.stray", { seq }));
    const hash = shown < seq ? this.#batches[shown - 1]?.hash : undefined;
    const said = ["play", this.#game, number, shown, hash ?? "", nonce, ...words];
    const good = Boolean(signature && hash) && (await signs(seat, signature, said, seq));
    if (!good && signature && !unseen) throw new Conclusion(failed("answers.false", { seq, player: seat.name }));
    const text = JSON.stringify(said);
    if (!good || this.#statements.has(text) || shown < (seat.shown ?? 0))
      this.#unproven ??= unchecked("answers.unproven", { seq, player: seat.name });
    if (!good) return;
    this.#statements.add(text);
    seat.shown = Math.max(seat.shown ?? 0, shown);
    seat.inputs += 1;
    if (words[0] === "passing") this.#lastSetting = seq;
  }

  /** @param {string} [expected] */
  async finding(expected) {
    const signers = [...this.#seats.values()].filter(({ sat, inputs }) => sat || inputs);
    const keys = await Promise.all(signers.map(({ key }) => fingerprintOf(key)));
    if (expected && !keys.includes(expected)) return failed("answers.notYours");
    if (this.#unproven) return this.#unproven;
    if (!signers.length) return unchecked("answers.guests");
    const tallies = signers.map(({ name, inputs }, place) => say("answers.tally", { name, inputs, key: keys[place] }));
    const finding = passed("answers.signed", { players: tallies.join(say("semicolon")) });
    const loose = signers.every(({ shown = 0 }) => shown < this.#lastSetting);
    const remarks = [
      this.#imposed && say("answers.imposed", { batch: this.#imposed }),
      loose && say("answers.setting", { batch: this.#lastSetting }),
    ];
    return { ...finding, detail: [finding.detail, ...remarks].filter(Boolean).join(" ") };
  }
}
