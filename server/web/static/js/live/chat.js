import { isPlaying } from "../fold/state.js";
import { checkbox, withInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { namesakeTag } from "../ui/keys.js";
import { attempt } from "../ui/screen.js";
import { say } from "../words.js";
import { peopleButton } from "./people.js";

/** @typedef {import("../net/following.js").Following} Following */

const LONGEST_LINE = 300;

/** Players and judges talk. Spectators neither speak nor hear. @param {Following} following */
export function chat(following) {
  if (following.seat === null && following.pass?.role !== "judge") return null;
  const { unsent, table, history } = following;
  const own = following.seat === null ? undefined : history.latest.players[following.seat];
  const isOut = own !== undefined && !isPlaying(own);
  const heard = following.chat.filter(({ seat }) => seat === null || !table.muted?.includes(seat));
  const lines = [
    ...heard.map(({ seat, name, text }) =>
      h(
        "li",
        {},
        h("bdi", {}, seat === null ? say("chat.judge", { name }) : name),
        seat !== null && namesakeTag(following.names, table.keys, seat),
        " ",
        text,
      ),
    ),
    ...unsent.lines
      .filter((line) => !unsent.arrived(line))
      .map(({ text }) => h("li.unsent", {}, text, " ", h("small", {}, say("chat.unsent")))),
  ];
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Before the next drawing, or fast typing would be added to the line that was sent.
    /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]).value = "";
    attempt(() => unsent.submit());
  };
  return h(
    "div.talk",
    {},
    lines.length > 0 && h("section.chat", { role: "log", "aria-label": say("chat"), tabindex: 0 }, h("ol", {}, lines)),
    h(
      "form.inline",
      { onsubmit },
      h("input", {
        value: unsent.draft,
        "aria-label": say("chat.say"),
        placeholder: say("chat.say"),
        autocomplete: "off",
        maxlength: LONGEST_LINE,
        "data-controlled": true,
        oninput: withInput(({ value }) => unsent.type(value)),
      }),
      h("button", {}, say("send")),
    ),
    // They are in the game's menu, which only one who is still playing has.
    (history.latest.over || !following.started || isOut) && h("div.mutes.buttons", {}, mutes(following)),
  );
}

/** A switch for each other person at the table, and the way to block or report one. @param {Following} following */
export function mutes(following) {
  const { seat: own, names, table, history } = following;
  /** @param {string} player @param {number} seat */
  const mute = (player, seat) =>
    checkbox(say("game.mute", { player }), table.muted?.includes(seat) ?? false, (on) =>
      following.act({ type: "mute", seat, on }),
    );
  const switches = names.map(
    (name, seat) => own !== null && seat !== own && name && !history.latest.players[seat]?.bot && mute(name, seat),
  );
  return [switches, peopleButton(following)];
}
