// What a live game shows of changes by hand: buttons beside a decision, alerts, and the way to a take-back.

import { plainly, withCards } from "../table/names.js";
import { worded } from "../telling/templates.js";
import { askFirst, button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/screen.js";
import { say } from "../words.js";
import { modeOf, openAnnouncing, openForm, openMenu } from "./menus.js";

/** @typedef {import("../net/following.js").Following} Following */

const PLAYS = new Set(["priority", "attackers", "blockers"]);

/** What a click on a card or a player does besides answering. @param {Following} following @returns {Scene["menu"]} */
export function menuFor(following) {
  const mode = following.live && modeOf(following);
  return mode ? { open: (entity) => openMenu(following, entity), onClick: mode.type !== "propose" } : undefined;
}

/** @param {Following} following */
const objectButton = (following) =>
  button(say(following.history.latest.terms.judged ? "byHand.objectToJudge" : "byHand.object"), () =>
    following.act({ type: "object" }),
  );

/** The lines of these events, since the card began to resolve. @param {Following} following @param {string} type */
function linesOf({ history: { batches, lines, latest } }, type) {
  const began = batches.findLast(({ events }) =>
    events.some((it) => it.type === "priority_granted" || it.type === "state_set"),
  );
  const found = lines.filter((line) => line.type === type && line.seq > (began?.seq ?? 0));
  return found.map(({ phrase }) => h("li", {}, withCards(latest, phrase)));
}

/** They go beside the open decision's own buttons. @param {Following} following */
export function byHandButtons(following) {
  const [decision, mode] = [following.history.latest.decision, modeOf(following)];
  if (decision?.kind === "announce") return button(say("byHand.otherCost"), () => openAnnouncing(following, decision));
  if (decision?.kind === "consent") return h("ul.deeds", {}, linesOf(following, "action_proposed").at(-1));
  if (decision?.kind === "approve")
    return [h("ul.deeds", {}, linesOf(following, "acted_by_hand")), objectButton(following)];
  const entering = mode?.entries.find(({ kind }) => kind === "enter");
  return (
    mode?.type === "act" && [
      entering && button(say("byHand.kind.enter"), () => openForm(following, mode, entering)),
      button(say("byHand.actions"), () => openMenu(following)),
    ]
  );
}

/** @param {Following} following */
export function byHandAlerts(following) {
  const { seat, history } = following;
  const { proposal, acting, players, decision } = history.latest;
  const isAsked = decision?.seat === seat && decision?.kind === "approve";
  return [
    proposal && proposalAlert(following, proposal),
    acting !== null &&
      acting !== seat &&
      !isAsked &&
      h(
        "div.buttons",
        {},
        h("p", {}, say("byHand.acting", { player: players[acting].name })),
        seat !== null && objectButton(following),
      ),
  ];
}

/** @param {State} state */
const moment = (state) => plainly(worded(state, "moment", state));

/** Where a take-back leads, with what it undoes. @param {Following} following @param {number} seq */
function wayBack({ history }, seq) {
  const earlier = history.anchorAt(seq);
  const undone = history.lines.find((line) => line.seq > seq && line.style !== "heading");
  return say("byHand.wayBack", { to: earlier ? moment(earlier) : "", first: undone ? plainly(undone.phrase) : "" });
}

/** @param {Following} following @param {Wire.Proposal} proposal */
function proposalAlert(following, { id, seat: proposer, awaited = [], change, seq, text }) {
  const { seat, history } = following;
  const { players } = history.latest;
  const what = change ? `${plainly(worded(history.latest, "change", change))}.` : wayBack(following, seq ?? 0);
  const answer = (/** @type {boolean} */ agrees) => following.act({ type: "answer_proposal", proposal: id, agrees });
  const waiting = awaited.map((each) => players[each].name).join(say("comma"));
  return h(
    "div.buttons.proposal",
    {},
    h(
      "p",
      {},
      say("byHand.proposes", { player: players[proposer].name, what }),
      text && [" ", h("q", {}, h("bdi", {}, text))],
      " ",
      h("small", {}, say("byHand.awaited", { players: waiting })),
    ),
    seat !== null &&
      awaited.includes(seat) && [
        button(say("byHand.refuse"), () => answer(false)),
        primaryButton(say("byHand.agree"), () => answer(true)),
      ],
    seat === proposer && button(say("byHand.withdraw"), () => answer(false)),
  );
}

/** The batch before this seat's last play. @param {Following} following */
function beforeLastPlay({ seat, history }) {
  /** @type {number | undefined} */ let found;
  let isPlay = false;
  for (const { seq, events } of history.batches) {
    for (const event of events) {
      if (event.type === "decision_opened")
        isPlay = event.decision.seat === seat && PLAYS.has(event.decision.kind ?? "");
      if (event.type === "decision_answered" && isPlay && event.choice?.[0] !== "pass") found = seq - 1;
    }
  }
  return found;
}

/** @param {Following} following @param {number | undefined} seq */
function proposeTakeBack(following, seq, done = () => {}) {
  if (seq === undefined || following.history.anchorAt(seq)?.priority == null)
    throw new Problem(say("byHand.nothingBack"));
  askFirst(
    say("byHand.takeBack"),
    `${say("byHand.youPropose", { what: wayBack(following, seq) })} ${say("byHand.proposeNote")}`,
    () => following.act({ type: "take_back", seq }).then(done),
  );
}

/** For the game's menu. @param {Following} following */
export const proposalButtons = (following) =>
  !following.history.latest.terms.judged &&
  h(
    "div.buttons",
    {},
    button(say("byHand.takeBackLast"), () => proposeTakeBack(following, beforeLastPlay(following))),
    modeOf(following)?.type === "propose" && button(say("byHand.title.propose"), () => openMenu(following)),
  );

/** For looking back. @param {Following} following @param {number} seq @param {() => void} done */
export const takeBackButton = (following, seq, done) =>
  modeOf(following)?.type === "propose" &&
  button(say("byHand.takeBackHere"), () => proposeTakeBack(following, seq, done));

/** @param {Following} following */
export const correctButton = (following) =>
  following.started && button(say("byHand.title.correct"), () => openMenu(following));
