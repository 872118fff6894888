// The organiser's controls, and the calls that judges see.

import { button, checkbox, confirmedButton, linkToShare, primaryButton, select, textForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { goTo, linkTo } from "../ui/links.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { say } from "../words.js";

/** @typedef {import("./feed.js").EventFeed} EventFeed */

const EXTENSION_MINUTES = 5;

/** @param {EventFeed} feed */
const authority = ({ event, token = "" }) => ({ event, token });

/** @param {EventFeed} feed @param {Wire.EventReport} event */
export function organiserPanel(feed, event) {
  const own = authority(feed);
  const round = event.rounds.length + 1;
  const open = event.rounds.at(-1)?.matches.filter(({ result }) => !result).length ?? 0;
  const early = !event.played_out;
  const extend = () => feed.act({ type: "extend_round", milliseconds: EXTENSION_MINUTES * 60_000, ...own });
  return h(
    "section.panel",
    { "data-key": "organiser", "aria-label": say("event.organiser") },
    h("header", {}, h("h2", {}, say("event.organiser")), open > 0 && h("span", {}, say("event.open", { count: open }))),
    h(
      "div.buttons",
      {},
      !open &&
        early &&
        primaryButton(say("event.start", { round }), () => feed.act({ type: "start_round", round, ...own }), {
          disabled: event.players.length < 2,
        }),
      open > 0 && button(say("event.extend", { minutes: EXTENSION_MINUTES }), extend),
      button(say("event.judges"), () => judges(feed)),
      button(say("event.streaming"), () => streaming(feed)),
      !open &&
        confirmedButton(say(early ? "event.finishEarly" : "event.finish"), say("event.finishSure"), () =>
          feed.act({ type: "finish_event", early, ...own }),
        ),
    ),
  );
}

/** @param {EventFeed} feed */
function judges(feed) {
  openDialog(say("event.judges"), () => [
    h("p", {}, feed.shown?.event.judges.join(say("comma"))),
    textForm(say("event.judgeName"), say("event.addJudge"), (judge) =>
      feed.act({ type: "add_event_judge", judge, ...authority(feed) }),
    ),
  ]);
}

/** @param {EventFeed} feed */
function streaming(feed) {
  const own = authority(feed);
  let caster = "";
  const issue = async () => {
    caster = (await feed.ask({ type: "set_caster", on: true, ...own }, "event_token")).token;
    await feed.look();
  };
  const revoke = () => feed.act({ type: "set_caster", on: false, ...own });
  openDialog(say("event.streaming"), () => {
    const { has_caster: issued, terms } = /** @type {Wire.EventShown} */ (feed.shown).event;
    return [
      linkToShare(say("event.overlay"), linkTo({ overlay: own.event })),
      h("p.note", {}, say(terms.table?.delay ? "event.casterNote" : "event.noDelay")),
      issued && caster && linkToShare(say("event.casterLink"), linkTo({ overlay: own.event, caster })),
      Boolean(terms.table?.delay) &&
        h("div.buttons", {}, button(say("event.issue"), issue), issued && button(say("event.revoke"), revoke)),
    ];
  });
}

/** @param {EventFeed} feed @param {Wire.EventReport} event @param {number} round @param {number} table */
export const matchTools = (feed, event, round, table) => [
  round === event.rounds.length &&
    button(say("event.feature"), () => feed.act({ type: "feature_table", table, ...authority(feed) }), {
      class: "quiet",
      "aria-pressed": event.featured === table,
    }),
  button(say("event.setResult"), () => correction(feed, event, round, table), { class: "quiet" }),
];

/** @param {EventFeed} feed @param {Wire.EventReport} event @param {number} round @param {number} table */
function correction(feed, event, round, table) {
  const { players, result } = event.rounds[round - 1].matches[table - 1];
  const wins = players.map((_, seat) => result?.wins[seat] ?? 0);
  const away = new Set(result?.absent);
  let draws = result?.draws ?? 0;
  const upTo = (/** @type {number} */ most) =>
    Array.from({ length: most + 1 }, (_, count) => /** @type {[number, string]} */ ([count, String(count)]));
  const needed = Math.ceil((event.terms.table?.best_of ?? 1) / 2);
  const save = async (/** @type {string} */ reason) => {
    const given = { wins: wins.some(Boolean) ? wins : [], draws, absent: [...away], reason };
    await feed.act({ type: "correct_result", round, table, ...given, ...authority(feed) });
    closeDialog();
  };
  openDialog(say("event.resultOf", { round, table }), () => [
    h(
      "div.terms",
      {},
      players.map((player, seat) =>
        select(say("event.winsOf", { player }), upTo(needed), wins[seat], (value) => (wins[seat] = Number(value))),
      ),
      select(say("event.drawnGames"), upTo(3), draws, (value) => (draws = Number(value))),
    ),
    players.map((player, seat) =>
      checkbox(say("event.didNotCome", { player }), away.has(seat), (on) => (on ? away.add(seat) : away.delete(seat))),
    ),
    textForm(say("event.reason"), say("event.save"), save),
  ]);
}

/** @param {EventFeed} feed @param {Wire.EventReport} event @param {Wire.EventPlayer} player */
export function playerTools(feed, event, { name: player, dropped = false }) {
  const open = () => {
    let disqualify = dropped;
    const remove = async (/** @type {string} */ reason) => {
      await feed.act({ type: "drop", player, disqualify, reason, ...authority(feed) });
      closeDialog();
    };
    openDialog(player, () => [
      h("p", {}, say("event.removeSure")),
      event.rounds.length > 0 && checkbox(say("event.disqualify"), disqualify, (on) => (disqualify = on)),
      textForm(say("event.why"), say("event.remove"), remove, false),
    ]);
  };
  return button(say("event.remove"), open, { class: "quiet", "aria-label": say("event.removePlayer", { player }) });
}

/** A button, since a link that was copied to share a game would give the judge's token away.
 * @param {string} judge @param {import("../ui/links.js").Place} place @param {string} text */
export const judgesLink = (judge, place, text) => button(text, () => goTo({ ...place, judge }), { class: "link" });

/** @param {EventFeed} feed @param {Wire.EventShown} shown */
export const calls = ({ token: judge = "" }, { calls: open = [] }) =>
  open.length > 0 &&
  h(
    "section.panel",
    { "data-key": "calls", role: "alert" },
    h("h2", {}, say("event.calls")),
    open.map(({ game, text }) => judgesLink(judge, { game }, text || say("event.call"))),
  );
