// Who is at a table, and blocking and reporting them.

import { me } from "../net/identity.js";
import { button, confirmedButton, textForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { spaced } from "../ui/keys.js";
import { closeDialog, notify, openDialog } from "../ui/screen.js";
import { say } from "../words.js";

/** @typedef {import("../net/following.js").Following} Following */

/** @param {Following} following */
export const watching = ({ table: { watching: count = 0 } }) =>
  count > 0 && h("span.tag.watching", {}, say("people.watching", { count }));

/** The other people, with any who spoke and then left a seat that is still free. @param {Following} following */
export function others({ seat: own, names, chat, history }) {
  const people = names.map((name, seat) => ({ seat, name: name || chat.findLast((it) => it.seat === seat)?.name }));
  return people.flatMap(({ seat, name }) =>
    own !== null && seat !== own && name && !history.latest.players[seat]?.bot ? [{ seat, name }] : [],
  );
}

/** @param {Following} following */
export function peopleButton(following) {
  const view = () => [
    h(
      "ul.games.people",
      {},
      others(following).map((person) => row(following, person)),
    ),
    h("p.note", {}, say("people.note")),
  ];
  return others(following).length > 0 && button(say("people.title"), () => openDialog(say("people.title"), view));
}

/** @param {Following} following @param {{seat: number, name: string}} person */
function row(following, { seat, name }) {
  const player = following.table.keys?.[seat];
  const block = async () => {
    await following.ask({ type: "block", player: player ?? "", name }, "blocks");
    notify(say("people.blocked", { name }));
  };
  const report = async (/** @type {string} */ text) => {
    const made = await following.ask({ type: "report", seat, text }, "reported");
    closeDialog();
    notify(say("people.reported", { report: made.report }));
  };
  const form = () => [h("p", {}, say("people.reportNote")), textForm(say("people.why"), say("send"), report)];
  return h(
    "li",
    {},
    h("span", {}, h("bdi", {}, name), h("small.key-tag", {}, player ? spaced(player) : say("key.aGuest"))),
    me &&
      player &&
      player !== me.fingerprint &&
      confirmedButton(say("people.block"), say("people.blockSure", { name }), block),
    button(say("people.report"), () => openDialog(say("people.reportOf", { name }), form)),
  );
}
