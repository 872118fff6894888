import { Problem } from "../ui/screen.js";
import { say } from "../words.js";
import { Heartbeat, PATIENCE_MILLISECONDS } from "./heartbeat.js";
import { me } from "./identity.js";

const UNPARSED = new Set(["bad_message", "too_large"]);

/** The server said no. */
export class Refusal extends Problem {
  /** @param {Wire.Error} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** One websocket. The server takes messages in order, so it is always the oldest question that is being answered. */
export class Socket {
  /** Gets whatever is not the answer to a question. @type {(reply: Wire.ServerMessage) => void} */
  onreply = () => {};
  /** Not called after `close`. @type {() => void} */
  onlost = () => {};
  /** That of the key which the server has been shown. @type {string | undefined} */ fingerprint;
  /** Messages wait here in order, for the key to be shown and for their signatures. @type {Promise<void> | null} */
  #queue = null;
  /** @type {(challenge: string | null) => void} */ #onchallenge = () => {};
  /** @type {Refusal | null} */ #ban = null;
  /**
   * @type {{type: string, reply?: Wire.ServerMessage,
   *   resolve: (reply: any) => void, reject: (problem: Problem) => void}[]}
   */
  #questions = [];
  /** @type {string[]} */ #unsent = [];
  #exported = "";
  #parts = "";
  #asked = 0;
  #websocket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
  #heartbeat = new Heartbeat(
    () => this.#ping(),
    () => this.#lose(),
  );

  /** One that is `keyed` speaks for this browser's key, if it has one. */
  constructor({ keyed = false } = {}) {
    this.#websocket.onopen = () => this.#unsent.splice(0).forEach((frame) => this.#websocket.send(frame));
    this.#websocket.onmessage = ({ data }) => {
      this.#heartbeat.hear();
      this.#join(JSON.parse(data));
    };
    this.#websocket.onclose = () => this.#lose();
    if (keyed && me) this.#queue = this.#identify(me);
  }

  /** @param {Wire.ClientMessage} message @param {Promise<object>} [signature] Fields to add, on a keyed socket. */
  send(message, signature) {
    if (this.#websocket.readyState > WebSocket.OPEN) throw this.#ban ?? new Problem(say("unreachable"));
    if (this.#queue) this.#queue = this.#queue.then(async () => this.#write({ ...message, ...(await signature) }));
    else this.#write(message);
  }

  /** @param {Wire.ClientMessage} message */
  #write(message) {
    const { readyState } = this.#websocket;
    if (readyState === WebSocket.CONNECTING) this.#unsent.push(JSON.stringify(message));
    else if (readyState === WebSocket.OPEN) this.#websocket.send(JSON.stringify(message));
  }

  /** At an address that the server does not know as its own, the player is a guest.
   * @param {import("./identity.js").Identity} identity */
  async #identify({ key, fingerprint, sign }) {
    const host = location.hostname.replace(/^\[|\]$/g, "");
    this.#write({ type: "challenge", host });
    /** @type {string | null} */
    const challenge = await new Promise((resolve) => (this.#onchallenge = resolve));
    if (challenge === null) return;
    this.#write({ type: "identify", key, signature: await sign(["identify", host, challenge]) });
    this.fingerprint = fingerprint;
  }

  /**
   * An export comes back whole.
   * @template {Wire.ServerMessage["type"]} T
   * @param {Wire.ClientMessage} message @param {T} type @param {Promise<object>} [signature]
   * @returns {Promise<ReplyOf<T>>}
   */
  ask(message, type, signature) {
    return new Promise((resolve, reject) => {
      this.send({ ...message, ref: this.#asked++ }, signature);
      this.#questions.push({ type, resolve, reject });
    });
  }

  close() {
    const websocket = this.#websocket;
    this.#heartbeat.stop();
    websocket.onmessage = websocket.onclose = null;
    // Browsers report a socket that is closed during its handshake as an error.
    if (websocket.readyState === WebSocket.CONNECTING) websocket.onopen = () => websocket.close();
    else websocket.close();
  }

  #ping() {
    const atWork = this.#questions.some(({ type }) => type !== "done");
    // Its failure is the link's, which `onlost` tells.
    this.ask({ type: "ping" }, "done").catch(() => {});
    return atWork ? PATIENCE_MILLISECONDS.atWork : PATIENCE_MILLISECONDS.usual;
  }

  #lose() {
    this.close();
    for (const { reject } of this.#questions.splice(0)) reject(this.#ban ?? new Problem(say("unreachable")));
    this.onlost();
  }

  /** @param {Wire.ServerMessage} frame */
  #join(frame) {
    if (frame.type !== "part") return this.#hear(frame);
    this.#parts += frame.text;
    if (!frame.last) return;
    const whole = this.#parts;
    this.#parts = "";
    this.#hear(JSON.parse(whole));
  }

  /** @param {Exclude<Wire.ServerMessage, Wire.Part>} reply */
  #hear(reply) {
    if (reply.type === "challenge") return this.#onchallenge(reply.challenge);
    if (reply.type === "error" && reply.code === "wrong_host") return this.#onchallenge(null);
    if (reply.type === "error" && reply.code === "banned") this.#ban = new Refusal(reply);
    if (reply.type === "synced" && reply.seat !== null) this.#heartbeat.quicken();
    if (reply.type === "exported") {
      this.#exported += reply.text;
      if (!reply.last) return;
      [reply.text, this.#exported] = [this.#exported, ""];
    }
    const [question] = this.#questions;
    // A message that cannot be parsed is refused without its number.
    const refused = reply.type === "error" && (reply.ref != null || UNPARSED.has(reply.code));
    if (reply.type === "done") this.#questions.shift()?.resolve(question.reply);
    else if (question && refused) this.#questions.shift()?.reject(new Refusal(reply));
    else if (reply.type === question?.type) question.reply = reply;
    else this.onreply(reply);
  }
}

/**
 * One question, on a socket of its own.
 * @template {Wire.ServerMessage["type"]} T
 * @param {Wire.ClientMessage} message @param {T} type
 */
export function ask(message, type, { keyed = false } = {}) {
  const socket = new Socket({ keyed });
  return socket.ask(message, type).finally(() => socket.close());
}
