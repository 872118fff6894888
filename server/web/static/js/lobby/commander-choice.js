// A Commander list that does not say which card leads it.

import { localName } from "../cards/languages.js";
import { checkbox, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { say } from "../words.js";

const MOST_COMMANDERS = 2;

/** Never settles if the dialog is closed instead. @param {string[]} candidates @returns {Promise<string[]>} */
export const askForCommanders = (candidates) =>
  new Promise((resolve) => {
    /** @type {string[]} */
    let chosen = [];
    const choice = (/** @type {string} */ name) =>
      checkbox(localName(name), chosen.includes(name), (on) => {
        chosen = on ? [...chosen, name] : chosen.filter((each) => each !== name);
      });
    const goOn = () => {
      closeDialog();
      resolve(chosen);
    };
    openDialog(say("commander.which"), () => [
      h("p", {}, say("commander.whichWhy")),
      candidates.map(choice),
      h(
        "div.buttons",
        {},
        primaryButton(say("commander.chosen"), goOn, { disabled: !chosen.length || chosen.length > MOST_COMMANDERS }),
      ),
    ]);
  });
