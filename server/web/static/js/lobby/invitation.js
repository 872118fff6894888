import { ask } from "../net/socket.js";
import { primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { deadEnd, plainPage } from "../ui/frame.js";
import { fragment } from "../ui/links.js";
import { redraw } from "../ui/screen.js";
import { passFor } from "../ui/storage.js";
import { say } from "../words.js";
import { DeckChooser } from "./decks.js";
import { takeSeat } from "./seating.js";
import { cardLists, seatList, termTags } from "./terms.js";

/** A table's terms and commitment are known before the guest joins. A public table needs no `invite`.
 * @param {string} game @param {string} [invite] @returns {Page} */
export function invitationPage(game, invite) {
  const decks = new DeckChooser();
  /** @type {() => Child} */
  let view = () => plainPage(say("loading"));
  /** @param {Wire.Listing} listing */
  const invitation = (listing) => {
    const sit = async () => takeSeat({ game, invite, commitment: listing.commitment }, await decks.playable());
    decks.terms = { ...listing.terms, format: listing.format };
    return plainPage(
      h("h1", {}, say("join.title")),
      termTags(listing),
      cardLists(listing),
      seatList(listing.players),
      passFor(game) && h("a.button", { href: fragment({ game }) }, say("join.return")),
      listing.status === "waiting" && listing.players.includes(null)
        ? [decks.view(), primaryButton(say("join.sit"), sit)]
        : [h("p", {}, say("join.full")), h("a.button", { href: fragment({ watch: game }) }, say("lobby.watch"))],
    );
  };
  ask({ type: "look", game }, "listing")
    .then(
      (listing) => (view = () => invitation(listing)),
      (problem) => (view = () => deadEnd(problem.message)),
    )
    .then(redraw);
  return { view: () => view(), drop: (file) => decks.take(file) };
}
