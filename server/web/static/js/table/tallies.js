// What a Commander game counts, which it keeps in marks on the players. docs/commander.md names them.

const DAMAGE = /^commander damage from (.+) \(seat (\d+)\)$/;
const CASTS = /^casts of .+ from the command zone$/;
const TAX = 2;

/** @param {string} mark */
export const isTally = (mark) => DAMAGE.test(mark) || CASTS.test(mark);

/** @param {Player} owner @param {string} card */
export const taxOn = ({ marks }, card) => TAX * Number(marks[`casts of ${card} from the command zone`] ?? 0);

/** What the player has been dealt, the most first. @param {Player} player */
export const commanderDamage = ({ marks }) =>
  Object.entries(marks)
    .flatMap(([mark, amount]) => {
      const found = DAMAGE.exec(mark);
      return found ? [{ card: found[1], owner: Number(found[2]), amount: Number(amount) }] : [];
    })
    .sort((one, other) => other.amount - one.amount);

/** Those of an object's cards that are commanders. @param {GameObject} object */
export const commandersIn = (object) =>
  [object, ...object.copiable].flatMap(({ card, role }) => (role === "commander" ? [card ?? ""] : []));
