import { correctButton } from "../by-hand/live.js";
import { hasStarted, isPlaying } from "../fold/state.js";
import { ask } from "../net/socket.js";
import { plainly } from "../table/names.js";
import { worded } from "../telling/templates.js";
import { askFirst, button, confirmedButton, textForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { goTo } from "../ui/links.js";
import { closeDialog, notify, openDialog, Problem } from "../ui/screen.js";
import { say } from "../words.js";
import { whyPaused } from "./upgrade.js";

/** @typedef {import("../net/following.js").Following} Following */
/** @typedef {import("../ui/links.js").Place} Place */

const ADDED_MILLISECONDS = 120_000;

/** At a judged table: a judge's tools, a spectator's way to them, or a player's call. @param {Following} following */
export function judgeControls(following) {
  const {
    game,
    pass,
    history: { latest: state },
  } = following;
  if (!pass) return judgesEntrance(following, { game });
  if (pass?.role === "seat" && state.terms.judged) {
    const call = (/** @type {string} */ text) => following.act({ type: "call_judge", text }).then(closeDialog);
    const form = () => textForm(say("game.callText"), say("send"), call, false);
    return button(say("game.callJudge"), () => openDialog(say("game.callJudge"), form), { class: "quiet" });
  }
  const pause = state.on_hold ? "unpause" : "pause";
  return (
    pass?.role === "judge" &&
    !state.over && [
      button(say(`judge.${pause}`), () => following.act({ type: pause })),
      correctButton(following),
      button(say("judge.title"), () => openDialog(say("judge.title"), () => tools(following))),
    ]
  );
}

/** @param {Following} following @param {Place} place Where to go as a judge. */
export const judgesEntrance = (following, place) =>
  !following.pass &&
  following.history.latest.terms.judged &&
  button(say("judge.enter"), () => openDialog(say("judge.enter"), () => judgesForm(following, place)), {
    class: "quiet",
  });

/** The token is tried first, so a mistyped one costs nothing. @param {Following} following @param {Place} place */
export const judgesForm = ({ game, history }, place) =>
  textForm(say("judge.token"), say("judge.follow"), async (text) => {
    const token = text.trim();
    await ask({ type: "judge", game, token, after: history.seq }, "synced");
    goTo({ ...place, judge: token });
  });

/** Takes the game back to the last grant of priority up to a batch.
 * @param {Following} following @param {number} seq @param {() => void} done */
export function rewindButton(following, seq, done) {
  const { pass, history } = following;
  if (pass?.role !== "judge" || history.latest.over) return null;
  /** @param {State} state */
  const moment = (state) => plainly(worded(state, "moment", state));
  return button(say("judge.rewind"), () => {
    const earlier = history.anchorAt(seq);
    if (earlier?.priority == null) throw new Problem(say("judge.tooEarly"));
    const way = { from: moment(history.latest), to: moment(earlier), player: earlier.players[earlier.priority].name };
    askFirst(say("judge.rewindTitle"), say("judge.rewindSure", way), () =>
      following.act({ type: "rewind", seq }).then(done),
    );
  });
}

/** The calls, the judges who are present, and what they did while there is no log to tell it.
 * @param {Following} following */
export function judgeAlerts(following) {
  const {
    game,
    table: { judges = [], calls = [] },
    history: { latest: state, lines },
  } = following;
  // Only its caller and the judges are sent a call. The others know of one from the game's events.
  const heardOf = state.calls.filter((seat) => !state.over && !calls.some((each) => each.seat === seat));
  const rulings = lines.filter(({ type }) => type === "ruling_recorded");
  return [
    !hasStarted(state) && [
      state.on_hold && !state.over && h("p", {}, h("b", {}, whyPaused(following.history))),
      rulings.map(({ phrase }) => h("p", {}, plainly(phrase))),
    ],
    [...calls, ...heardOf.map((seat) => ({ game, seat, text: "" }))].map((each) => call(following, each)),
    judges.length > 0 && h("p", {}, say("game.judgesPresent", { judges: judges.join(say("comma")) })),
  ];
}

/** @param {Following} following @param {{game: string, seat: number, text: string}} call */
function call(following, { game, seat, text }) {
  const { pass } = following;
  const player = following.names[seat];
  const here = game === following.game;
  return h(
    "div.buttons",
    {},
    h(
      "p",
      {},
      say(here ? "game.calls" : "game.callsEarlier", { player }),
      text && [" ", h("q", {}, h("bdi", {}, text))],
    ),
    pass?.role === "judge" &&
      (here
        ? button(say("judge.closeCall"), () => following.act({ type: "close_call", seat }))
        : button(say("judge.toEarlierGame"), () => goTo({ game, judge: pass.token }))),
  );
}

/** @param {Following} following */
function tools(following) {
  const {
    table: { reserved },
    history: { latest: state },
  } = following;
  const players = reserved?.length ? reserved : state.players.filter(isPlaying);
  /** @param {string} label @param {number[]} winners */
  const award = (label, winners) =>
    confirmedButton(label, say("judge.sure"), () => following.act({ type: "award", winners }));
  return [
    textForm(say("judge.ruling"), say("judge.record"), (text) =>
      following.act({ type: "record_ruling", text }).then(closeDialog),
    ),
    state.terms.clock &&
      h(
        "div.buttons",
        {},
        players.map(({ seat, name: player }) =>
          button(say("judge.addTime", { player }), () =>
            following.act({ type: "add_time", seat, milliseconds: ADDED_MILLISECONDS }),
          ),
        ),
      ),
    h(
      "div.buttons",
      {},
      players.map(({ seat, name: player }) => award(say("judge.award", { player }), [seat])),
      award(say("judge.draw"), []),
    ),
    h("p.note", {}, say("judge.rewindNote")),
    textForm(say("judge.colleague"), say("judge.add"), (name) => addColleague(following, name.trim())),
  ];
}

/** @param {Following} following @param {string} judge */
async function addColleague({ game, pass }, judge) {
  await ask({ type: "add_judge", token: pass?.token ?? "", judge, game }, "done");
  closeDialog();
  notify(say("judge.added", { judge }));
}
