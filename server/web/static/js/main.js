import { OverlayPage } from "./event/overlay.js";
import { EventPage } from "./event/page.js";
import { holdToken } from "./event/passes.js";
import { GamePage } from "./live/game.js";
import { InvitationPage } from "./lobby/invitation.js";
import { lobbyPage } from "./lobby/lobby.js";
import { offerToUse } from "./lobby/your-key.js";
import { filePage, openFile } from "./replay/file-page.js";
import { ReplayPage } from "./replay/game-page.js";
import { askFirst } from "./ui/controls.js";
import { placeShown, showAddress } from "./ui/links.js";
import { attempt, currentPage, dialogIsOpen, redraw, showPage } from "./ui/screen.js";
import { holdPass, passFor, tabsPass } from "./ui/storage.js";
import { say } from "./words.js";

/** docs/browser.md lists the addresses. @returns {Page} */
function pageAtAddress() {
  const { token, commitment, judge, caster, ...place } = placeShown();
  const { invite, replay, game = replay } = place;
  const at = Math.trunc(Number(place.at)) || 0;
  if (place.device) {
    showAddress({});
    attempt(() => offerToUse(place.device));
  }
  if (place.file) return filePage(place.file, at);
  // OBS loads its address anew each time, so an overlay's token stays in it.
  if (place.overlay) return new OverlayPage(place.overlay, Number(place.table) || 0, caster);
  if (place.event) {
    if (token || judge) holdToken(place.event, token || judge);
    showAddress({ event: place.event });
    return new EventPage(place.event);
  }
  if (place.watch) return new GamePage(place.watch, null);
  if (!game) return lobbyPage(openFile);
  if (token && token !== passFor(game)?.token) holdPass(game, { role: "seat", token, commitment });
  if (judge || caster) holdPass(game, judge ? { role: "judge", token: judge } : { role: "caster", token: caster });
  if (invite !== undefined && !tabsPass(game)) return new InvitationPage(game, invite || undefined, place.from);
  // What is copied from the address bar must not give a token away.
  showAddress(replay ? place : { game });
  return replay ? new ReplayPage(replay, at, place.view ?? "record") : new GamePage(game, passFor(game));
}

/** @param {File} file */
function openDropped(file) {
  if (tabsPass(placeShown().game)?.role !== "seat") return openFile(file);
  askFirst(say("lobby.openFile"), say("replay.leavesTable"), () => openFile(file));
}

addEventListener("hashchange", () => showPage(pageAtAddress));
// Another tab has changed a deck or the list of games.
addEventListener("storage", redraw);
addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).matches("textarea, select, input:not([type=range])");
  if (!typing && !dialogIsOpen() && !(event.ctrlKey || event.metaKey || event.altKey)) currentPage()?.key?.(event);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const takeDeck = currentPage()?.drop;
  attempt(() => (takeDeck && !/\.(jsonl|gz)$/i.test(file.name) ? takeDeck(file) : openDropped(file)));
});

showPage(pageAtAddress);
