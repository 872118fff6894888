// What the viewer asks of the server about one of its games.

import { localName } from "../cards/languages.js";
import { button, checkbox, linkToShare, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fragment, linkTo } from "../ui/links.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { say } from "../words.js";

/** @typedef {import("../net/following.js").Following} Following */
/** @typedef {import("./playhead.js").Playhead} Playhead */

/** A dialog that opens at once, and is filled when the server answers.
 * @param {string} title @param {() => Promise<() => Child>} fetchView */
async function whenAnswered(title, fetchView) {
  /** @type {() => Child} */
  let view = () => h("p", { role: "status" }, say("loading"));
  openDialog(title, () => view());
  view = await fetchView().catch((problem) => {
    closeDialog();
    throw problem;
  });
}

/** @param {Following} following @param {string} card @param {(seq: number) => void} seek */
export const explain = (following, card, seek) =>
  whenAnswered(say("explain.title", { card: localName(card) }), async () => {
    const { copies } = await following.ask({ type: "explain", card }, "explained");
    const moved = copies.filter(({ happenings }) => happenings?.length);
    const goTo = (/** @type {number} */ seq) => {
      seek(seq);
      closeDialog();
    };
    return () =>
      moved.length === 0
        ? say("explain.none")
        : moved.map(({ owner_name: player, happenings = [] }) => [
            h("h3", {}, say("explain.copy", { player })),
            h(
              "ol.findings",
              {},
              happenings.map(({ seq, turn, text }) =>
                h(
                  "li",
                  {},
                  button(say("explain.when", { turn }), () => goTo(seq), { class: "quiet" }),
                  h("p", {}, text),
                ),
              ),
            ),
          ]);
  });

/** @param {Following} following @param {Playhead} playhead */
export function playOn(following, { seq, state }) {
  let reshuffle = false;
  /** @type {Wire.Forked | undefined} */
  let forked;
  const bots = new Set(state.players.flatMap((player, seat) => (player.bot ? [seat] : [])));
  const make = async () => (forked = await following.ask({ type: "fork", seq, reshuffle, bots: [...bots] }, "forked"));
  /** @param {Wire.Forked} made */
  const links = ({ game, tokens }) =>
    tokens.map((token, seat) => {
      const player = state.players[seat].name;
      if (!token) return null;
      return h(
        "div.inline",
        {},
        linkToShare(player, linkTo({ game, token })),
        h("a.button", { href: fragment({ game, token }), target: "_blank" }, say("fork.sit", { player })),
      );
    });
  openDialog(say("fork.title"), () =>
    forked
      ? [h("p.note", {}, say("fork.links")), links(forked)]
      : [
          h("p.note", {}, say("fork.about")),
          checkbox(say("fork.reshuffle"), reshuffle, (checked) => (reshuffle = checked)),
          state.players.map(({ name }, seat) =>
            checkbox(say("fork.bot", { player: name }), bots.has(seat), (on) => bots[on ? "add" : "delete"](seat)),
          ),
          primaryButton(say("fork.make"), make),
        ],
  );
}
