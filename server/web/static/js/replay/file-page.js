// A replay file from the viewer's own machine.

import { fileButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { deadEnd, plainPage } from "../ui/frame.js";
import { fragment, placeShown } from "../ui/links.js";
import { showPage } from "../ui/screen.js";
import { say } from "../words.js";
import { readReplay, textOf } from "./file.js";
import { sendToBeVerified, Verification } from "./verification.js";
import { Viewer } from "./viewer.js";

/** That of the last file, so that Back and Forward find it. @type {Verification | null} */
let opened = null;

/** @param {File} file */
export async function openFile(file) {
  const replay = readReplay(await textOf(file));
  const [{ game }, place] = [replay.header, placeShown()];
  opened = new Verification(replay);
  if (place.file !== game) history.pushState(null, "", fragment({ file: game }));
  showPage(() => filePage(game, place.file === game ? Number(place.at) : 0));
}

/** @param {string} game @param {number} at @returns {Page} */
export function filePage(game, at) {
  const verification = opened;
  if (verification?.replay.header.game !== game) return { view: fileWanted };
  const { replay } = verification;
  const viewer = new Viewer(replay, at, { file: game });
  const checker = { ask: () => sendToBeVerified(replay), sendsFile: true };
  return {
    view() {
      try {
        return viewer.view(verification, { checker, note: say("replay.local") });
      } catch {
        // Anyone can write a file, and events that fold can still leave a state that cannot be drawn.
        return deadEnd(say("replay.badBatch", { seq: viewer.playhead.seq }));
      }
    },
    key: (event) => viewer.key(event),
    close: () => viewer.close(),
  };
}

const fileWanted = () =>
  plainPage(
    h("p", {}, say("replay.fileWanted")),
    h("div.buttons", {}, fileButton(say("lobby.openFile"), openFile), h("a.button", { href: "#" }, say("toLobby"))),
  );
