import { History } from "../fold/history.js";
import { hasStarted } from "../fold/state.js";
import { redraw } from "../ui/screen.js";
import { credential, holdPass, keepHashes, keepPass, passFor, rememberGame } from "../ui/storage.js";
import { Pacer } from "./pacer.js";
import { signatureOn, sit } from "./signing.js";
import { Refusal, Socket } from "./socket.js";
import { UnsentChat } from "./unsent-chat.js";

const RETRY_MILLISECONDS = [250, 500, 1000, 2000, 5000];
const PASSING_TROUBLES = new Set(["unavailable", "too_many_sockets", "rate_limited"]);
const DISMISSALS = new Set(["replaced", "revoked", "banned"]);

/** One game, followed through any number of lost connections. */
export class Following {
  history = new History();
  /** @type {number | null} */ seat = null;
  /** @type {Wire.TableStatus} */ table = { type: "table" };
  /** @type {Wire.Chat[]} */ chat = [];
  /** The clock that is running, and when it was read. @type {(Wire.ClockReading & {at: number}) | null} */
  clock = null;
  /** Whether the connection is up and has caught up. */
  live = false;
  /** Why the server will not let this page follow. @type {string | null} */
  refusal = null;
  /** Whether that was for its pass, which this browser then no longer offers. */
  passForgotten = false;
  /** @type {Record<number, string>} */ #hashes = {};
  #tableHeardAt = 0;
  #tableIsStale = false;
  #failures = 0;
  #retry = 0;
  #pacer = new Pacer((reply) => {
    this.#hear(reply);
    return reply.type === "batch" && this.#isBotAboutToMove();
  });
  #onreply;
  #reading;
  #socket;

  /** One that is only `reading` leaves its seat to whichever tab is playing it.
   * @param {string} game @param {import("../ui/storage.js").Pass?} pass
   * @param {(reply: Wire.ServerMessage) => void} onreply */
  constructor(game, pass, onreply, { reading = false } = {}) {
    this.#reading = reading;
    this.game = game;
    this.pass = pass;
    this.#onreply = onreply;
    this.unsent = new UnsentChat(this);
    this.#socket = this.#connect();
  }

  get started() {
    return hasStarted(this.history.latest);
  }

  /** By seat, and empty where one is free. Those who have reserved seats are not yet in the game's events. */
  get names() {
    const { seats, players } = this.history.latest;
    return Array.from({ length: seats }, (_, seat) => (this.table.reserved?.[seat] ?? players[seat])?.name ?? "");
  }

  get company() {
    return { players: this.names, seat: this.seat, terms: this.history.latest.terms };
  }

  /** Whether this is the table of a rematch that has not begun. */
  get isRematch() {
    const { reserved = [], paired } = this.table;
    return reserved.length > 0 && !paired && (this.history.latest.terms.number ?? 1) === 1;
  }

  /** Of a game that is over. A single game is a match of one. @returns {Wire.Result} */
  get result() {
    const { winners, terms } = this.history.latest;
    const { match = null, next = null } = this.table;
    const single = { wins: [], over: (terms.best_of ?? 1) === 1, winners };
    return { played: this.started, winners, match: match ?? single, next };
  }

  /** The milliseconds until the game starts, or is shown to start, if that is being counted down. */
  get startsIn() {
    const { starts_in: left = null } = this.table;
    return left === null ? null : Math.max(0, left - (Date.now() - this.#tableHeardAt));
  }

  /** @param {Wire.ClientMessage} message */
  send(message) {
    const socket = this.#socket;
    if (!socket.fingerprint || message.type !== "answer" || this.history.latest.decision?.kind !== "card_name")
      return socket.send(message, this.#signatureOn(message));
    // A typed name is signed as the log will have it.
    socket
      .ask({ ...message, preview: true }, "previewed")
      .then(({ choice = [] }) => socket.send(message, this.#signatureOn({ ...message, choice })))
      .catch((problem) => {
        if (problem instanceof Refusal) this.#hear({ type: "error", code: problem.code, message: problem.message });
      });
  }

  /** @type {Socket["ask"]} */
  ask = (message, type) => this.#socket.ask(message, type, this.#signatureOn(message));

  /** Takes the reserved seat. Gives the fingerprint of the key that did. @param {Wire.Ready} message */
  async ready(message) {
    const place = { game: this.game, commitment: this.history.latest.commitment, name: this.names[this.seat ?? 0] };
    return (await sit(this.#socket, message, "readied", place)).key;
  }

  /** @param {Wire.ClientMessage} message */
  #signatureOn(message) {
    return signatureOn(message, this.game, this.seat, this.history.batches.at(-1));
  }

  /** Settles once the server has carried it out. @param {Wire.ClientMessage} message */
  act(message) {
    return this.ask(message, "done");
  }

  close() {
    clearTimeout(this.#retry);
    this.#pacer.clear();
    this.#socket.close();
  }

  #connect() {
    const socket = new Socket({ keyed: true });
    const place = { game: this.game, after: this.history.seq };
    socket.onreply = (reply) => {
      // An error may be the last word on this socket, so it cannot wait.
      if (reply.type === "error") this.#hear(reply);
      else this.#pacer.add(reply);
    };
    socket.onlost = () => {
      const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
      this.live = false;
      this.#pacer.clear();
      this.#retry = setTimeout(() => (this.#socket = this.#connect()), wait);
      redraw();
    };
    const { pass } = this;
    if (!pass || pass.role === "caster") socket.send({ type: "watch", token: pass?.token, ...place });
    else if (pass.role === "judge") socket.send({ type: "judge", token: pass.token, ...place });
    else socket.send({ type: this.#reading ? "read" : "resume", ...credential(pass), ...place });
    this.#tableIsStale = true;
    return socket;
  }

  /** @param {Wire.ServerMessage} reply */
  #hear(reply) {
    if (reply.type === "batch" || reply.type === "synced")
      this.clock = reply.clock ? { ...reply.clock, at: Date.now() } : null;
    if (reply.type === "table") [this.table, this.#tableHeardAt, this.#tableIsStale] = [reply, Date.now(), false];
    if (reply.type === "table" && this.live) this.#remember();
    if (reply.type === "chat" && reply.number > (this.chat.at(-1)?.number ?? 0)) this.chat.push(reply);
    if (reply.type === "batch") {
      this.#hashes[reply.seq] = reply.hash;
      this.history.append(reply);
      if (this.live) this.#remember();
    } else if (reply.type === "synced") {
      Object.assign(this, { live: true, seat: reply.seat });
      // It is sent again, unless there is nothing to say.
      if (this.#tableIsStale) this.table = { type: "table" };
      // What is sent of a game that had already ended was not seen as it was played.
      if (this.history.latest.over) this.#hashes = {};
      if (reply.seat !== null) keepPass(this.game, this.pass);
      this.#failures = 0;
      this.#remember();
      if (!this.#reading) this.unsent.send();
    } else if (reply.type === "error" && (this.live ? DISMISSALS.has(reply.code) : !PASSING_TROUBLES.has(reply.code))) {
      this.refusal = reply.message;
      // A seat's token may be the only copy, so nothing less than the server's word that it is false will do.
      const atFault = this.pass?.role === "seat" ? reply.code === "bad_token" : reply.code !== "unknown_game";
      if (this.pass && atFault) this.#forgetPass();
      this.close();
    }
    this.#onreply(reply);
    redraw();
  }

  /** Only after something worth seeing, and never where waiting would cost time on a clock. */
  #isBotAboutToMove() {
    const { latest, lines, seq } = this.history;
    const bot = latest.decision && latest.players[latest.decision.seat].bot;
    const hurried = latest.terms.clock || matchMedia("(prefers-reduced-motion)").matches;
    return Boolean(this.live && bot && !hurried && lines.at(-1)?.seq === seq);
  }

  /** Or the tab would offer it again at every visit, in place of a seat that the browser may hold. */
  #forgetPass() {
    holdPass(this.game, null);
    if (passFor(this.game)?.token === this.pass?.token) keepPass(this.game, null);
    this.passForgotten = true;
  }

  #remember() {
    if (this.#reading) return;
    const { game, seat, names: players, result, history } = this;
    const { over, terms } = history.latest;
    const { time } = history.batches[history.seq - 1];
    rememberGame({ game, players, terms, over, time, ...(seat !== null && { seat }), ...(over && { result }) });
    keepHashes(game, this.#hashes);
    this.#hashes = {};
  }
}
