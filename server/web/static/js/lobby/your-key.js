// A player's key: adding a device, using a recovery code, and the players whom it blocks.

import { adopt, identityIn, me } from "../net/identity.js";
import { ask } from "../net/socket.js";
import { askFirst, button, linkToShare, textForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { spaced } from "../ui/keys.js";
import { linkTo } from "../ui/links.js";
import { notify, openDialog } from "../ui/screen.js";
import { say } from "../words.js";

export async function showKey() {
  const own = me;
  if (!own) return openDialog(say("key.title"), () => h("p", {}, say("key.guest")));
  /** @type {Wire.Blocked[]} */ let blocked = [];
  /** @param {Wire.AskBlocks | Wire.SetBlock} message */
  const blocks = async (message) => ({ blocked } = await ask(message, "blocks", { keyed: true }));
  /** @param {Wire.Blocked} block */
  const row = ({ player, name }) =>
    h(
      "li",
      { "data-key": player },
      h("span", {}, h("bdi", {}, name), h("small.key-tag", {}, spaced(player))),
      button(say("key.unblock"), () => blocks({ type: "block", player, on: false })),
    );
  openDialog(say("key.title"), () => [
    h("p", {}, say("key.about")),
    h("code.secret", {}, spaced(own.fingerprint)),
    h(
      "div.buttons",
      {},
      button(say("key.addDevice"), () => showCode(own)),
    ),
    textForm(say("key.codeLabel"), say("key.use"), offerToUse),
    blocked.length > 0 && [h("h3", {}, say("key.blocked")), h("ul.games.long", {}, blocked.map(row))],
  ]);
  await blocks({ type: "blocks" });
}

/** @param {import("../net/identity.js").Identity} identity */
const showCode = ({ code }) =>
  openDialog(say("key.addDevice"), () => [
    h("p", {}, say("key.secret")),
    linkToShare(say("key.link"), linkTo({ device: code })),
    h("p", {}, say("key.code")),
    h("code.secret", {}, code),
  ]);

/** Anyone can send a link, so it changes nothing unasked. @param {string} typed */
export async function offerToUse(typed) {
  const identity = await identityIn(typed);
  if (identity.key === me?.key) return notify(say("key.same"));
  const warning = [say("key.replace", { key: spaced(identity.fingerprint) }), h("code.secret", {}, me?.code)];
  askFirst(say("key.use"), warning, () => {
    adopt(identity);
    location.reload();
  });
}
