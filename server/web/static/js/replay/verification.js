// What is known of a replay's honesty: the browser's own checks, and the server's if they were asked for.

import { hasStarted } from "../fold/state.js";
import { Socket } from "../net/socket.js";
import { attempt, redraw } from "../ui/screen.js";
import { hashesSeen, passFor } from "../ui/storage.js";
import { say } from "../words.js";
import { checkAnswers } from "./checks/answers.js";
import { checkChain } from "./checks/chain.js";
import { checkFairness } from "./checks/fairness.js";
import { failed, passed, unchecked } from "./checks/finding.js";
import { canHash, fingerprintOf } from "./checks/formulas.js";
import { checkWitness } from "./checks/witness.js";

/** @typedef {import("./file.js").Replay} Replay */

// However its characters are escaped, a piece fits in a message.
const PIECES = /[^]{1,10000}/gu;

/** Has the server verify a file. @param {Replay} replay */
export async function sendToBeVerified({ text }) {
  const [socket, pieces] = [new Socket(), text.match(PIECES) ?? []];
  const asked = pieces.map((text, piece) =>
    socket.ask({ type: "verify_file", text, piece, last: piece === pieces.length - 1 }, "verified"),
  );
  return (await Promise.all(asked).finally(() => socket.close()))[pieces.length - 1];
}

/** Null if the server cannot be reached, since a file can be read without it. @returns {Promise<string | null>} */
const serversKey = () =>
  fetch("key")
    .then(async (response) => (await response.json()).key)
    .catch(() => null);

export class Verification {
  /** @type {string | null} */ fingerprint = null;
  /** A key or fingerprint that the viewer got from whoever ran the game. */
  expectedKey = "";
  /** Whether the server is at work. */
  asking = false;
  /** The commands that settle what a change to the rules can explain. @type {string[]} */
  settling = [];
  /** @type {Record<string, Wire.Finding> | null} */ #own = null;
  /** @type {Record<string, Wire.Finding> | null} */ #servers = null;
  #signedHere = false;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    attempt(() => this.#check());
  }

  async #check() {
    const { replay } = this;
    const { key, game } = replay.header;
    if (key && canHash()) this.fingerprint = await fingerprintOf(key);
    const ownKey = hasStarted(replay.history.latest) ? passFor(game)?.key : undefined;
    const [chain, fairness, answers, here] = await Promise.all([
      checkChain(replay),
      // Anyone can write a file, and an event that can be drawn may still be nonsense.
      checkFairness(replay).catch(() => unchecked("fairness.nonsense")),
      checkAnswers(replay, ownKey).catch(() => failed("answers.nonsense")),
      key && serversKey(),
    ]);
    const witness = checkWitness(replay, hashesSeen(game), chain);
    const rules = unchecked(replay.header.view === "judge" ? "check.rulesNotRun" : "check.ofAView");
    this.#signedHere = key === here;
    this.#own = { chain, fairness, answers, rules, ...(witness && { witness }) };
  }

  /** Whether the server could add anything. */
  get wantsServer() {
    return this.replay.header.view === "judge" && !this.#servers && !this.asking;
  }

  /** @param {() => Promise<Wire.Verified>} ask */
  async askServer(ask) {
    this.asking = true;
    redraw();
    const { findings, settle = [] } = await ask().finally(() => (this.asking = false));
    [this.#servers, this.settling] = [findings, settle];
  }

  /** By check, or null while the browser is at work. The server's word never clears what the browser failed. */
  get findings() {
    if (!this.#own) return null;
    const { chain, ...others } = this.#own;
    /** @type {Record<string, Wire.Finding>} */
    const findings = { chain, ...this.#signer(), ...others };
    for (const [check, theirs] of Object.entries(this.#servers ?? {})) {
      const status = this.#own[check]?.status;
      if (check === "rules" || (status !== "failed" && status !== theirs.status))
        findings[check] = { ...theirs, detail: say("check.byServer", { detail: theirs.detail }) };
    }
    return findings;
  }

  /** With the chain broken, what the other checks make of the remains says less. */
  get firstBadSeq() {
    const failures = Object.values(this.findings ?? {}).filter(({ status, seq }) => status === "failed" && seq);
    if (!failures.length) return null;
    return this.findings?.chain.seq ?? Math.min(...failures.map(({ seq }) => Number(seq)));
  }

  /** Whoever changes a file can sign it again, so a signature is worth only as much as its key.
   * @returns {{key?: Wire.Finding}} */
  #signer() {
    const { key } = this.replay.header;
    if (!key) return {};
    const named = { key: this.fingerprint ?? key };
    if (!this.expectedKey)
      return { key: this.#signedHere ? passed("signer.here", named) : unchecked("signer.other", named) };
    if (!this.fingerprint && this.expectedKey.length < key.length) return { key: unchecked("signer.noFingerprint") };
    const fits = [key, this.fingerprint].includes(this.expectedKey);
    return { key: fits ? passed("signer.expected", named) : failed("signer.unexpected", named) };
  }
}
