import { sit } from "../net/signing.js";
import { ask, Socket } from "../net/socket.js";
import { hexOf } from "../replay/checks/formulas.js";
import { goTo } from "../ui/links.js";
import { keepPass } from "../ui/storage.js";
import { playerName } from "./decks.js";

/** @typedef {{game: string, invite?: string, commitment: string}} Invitation */

export const newEntropy = () => hexOf(crypto.getRandomValues(new Uint8Array(16)));

/** The entropy is made only once the commitment is known, and both are kept to check against the log.
 * @param {Invitation} invitation @param {string} deck */
export async function takeSeat({ game, invite, commitment }, deck) {
  const [entropy, name, socket] = [newEntropy(), playerName(), new Socket({ keyed: true })];
  const joining = sit(socket, { type: "join", game, invite, name, deck, entropy }, "joined", {
    game,
    commitment,
    name,
  });
  const { reply, key } = await joining.finally(() => socket.close());
  keepPass(game, { role: "seat", token: reply.token, key, invite, commitment, entropy });
  goTo({ game });
}

/** @param {Omit<Wire.Create, "type">} table @param {string} deck */
export async function hostTable(table, deck) {
  await takeSeat(await ask({ type: "create", ...table }, "created", { keyed: true }), deck);
}
