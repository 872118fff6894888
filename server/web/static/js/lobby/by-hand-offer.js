// Whoever makes a table is offered the term that takes a deck's unsupported cards.

import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { say } from "../words.js";
import { checkList } from "./decklist.js";

/** The chosen deck, and whether its table needs `by_hand`.
 * @param {import("./decks.js").DeckChooser} decks @param {import("./decklist.js").DeckTerms} terms */
export async function hostable(decks, terms) {
  const format = terms.format ?? ((await decks.isForCommander()) ? "commander" : undefined);
  const cards = terms.by_hand ? [] : ((await checkList(decks.deck, { ...terms, format })).by_hand ?? []);
  const offerTaken = cards.length > 0 && (await offer(cards));
  const by_hand = offerTaken || Boolean(terms.by_hand);
  /** @param {Wire.DeckProblem} note */
  const wasTold = ({ message }) => offerTaken && cards.some((name) => message.startsWith(name));
  return { by_hand, deck: await decks.playable({ ...terms, by_hand }, wasTold) };
}

/** Never settles if the dialog is closed instead. @param {string[]} cards @returns {Promise<boolean>} */
const offer = (cards) =>
  new Promise((resolve) => {
    const settle = (/** @type {boolean} */ taken) => {
      closeDialog();
      resolve(taken);
    };
    openDialog(say("byHand.offer.title"), () => [
      h("p", {}, say("byHand.offer.cards")),
      h(
        "ul.by-hand-cards",
        {},
        cards.map((name) => h("li", {}, name)),
      ),
      h("p.note", {}, say("byHand.offer.how")),
      h(
        "div.buttons",
        {},
        button(say("byHand.offer.mend"), () => settle(false)),
        primaryButton(say("byHand.offer.take"), () => settle(true)),
      ),
    ]);
  });
