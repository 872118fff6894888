// Reading a replay file. docs/replay-format.md is the specification.

import { History } from "../fold/history.js";
import { Problem } from "../ui/screen.js";
import { say } from "../words.js";

const MOST_BYTES = 256 * 2 ** 20;
const GZIP_MAGIC = 0x1f8b;
const VIEWS = ["judge", "public", "caster", "seat"];
const HEX_DIGITS = { secret: 64, key: 64, signature: 128 };

/** @typedef {{format: string, version: number, game: string, view: string, seat?: number, seq: number, hash: string,
 *   finished: boolean, secret?: string, key?: string, signature?: string}} Header */
/** @typedef {{header: Header, history: History, lines: string[], text: string}} Replay */

/** @param {File} file */
export async function textOf(file) {
  const start = new DataView(await file.slice(0, 2).arrayBuffer());
  const zipped = start.byteLength === 2 && start.getUint16(0) === GZIP_MAGIC;
  const reader = (zipped ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const pieces = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { value } = await reader.read().catch(() => Promise.reject(new Problem(say("replay.notAReplay"))));
    if (!value) return new Blob(pieces).text();
    pieces.push(value);
    size += value.length;
  }
  throw new Problem(say("replay.tooLarge"));
}

/** @param {string} text @returns {Replay} */
export function readReplay(text) {
  const [first, ...lines] = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const header = readHeader(first);
  const history = new History();
  for (const line of lines) {
    const seq = history.seq + 1;
    try {
      const batch = JSON.parse(line);
      if (batch.seq !== seq) throw new Problem(say("replay.outOfOrder", { seq }));
      history.append(batch);
    } catch (cause) {
      throw cause instanceof Problem ? cause : new Problem(say("replay.badBatch", { seq }), { cause });
    }
  }
  if (history.seq < header.seq) throw new Problem(say("replay.cutOff", { found: history.seq, expected: header.seq }));
  return { header, history, lines, text };
}

/** @param {string} line @returns {Header} */
function readHeader(line) {
  try {
    const header = JSON.parse(line);
    const sound = [
      header.format === "rebound-replay" && header.version === 1,
      typeof header.game === "string" && VIEWS.includes(header.view),
      Number.isInteger(header.seq) && header.seq > 0,
      header.view === "seat" ? Number.isInteger(header.seat) && header.seat >= 0 : header.seat === undefined,
      ...Object.entries(HEX_DIGITS).map(
        ([name, digits]) => header[name] === undefined || header[name].match(`^[0-9a-f]{${digits}}$`),
      ),
    ];
    if (!sound.every(Boolean)) throw new RangeError();
    return header;
  } catch (cause) {
    throw new Problem(say("replay.notAReplay"), { cause });
  }
}
