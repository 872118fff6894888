// A live game, for a player, a spectator, a caster or a judge.

import { byHandButtons, menuFor, takeBackButton } from "../by-hand/live.js";
import { hasStarted, isPlaying } from "../fold/state.js";
import { termTags } from "../lobby/terms.js";
import { Following } from "../net/following.js";
import { Playhead } from "../replay/playhead.js";
import { timeline, timelineKey } from "../replay/timeline.js";
import { log } from "../table/log.js";
import { paymentControl, pickerFor } from "../table/payment.js";
import { focusNextOption, prompt } from "../table/prompt.js";
import { table } from "../table/table.js";
import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plainPage } from "../ui/frame.js";
import { placeShown } from "../ui/links.js";
import { attempt, closeDialog, redraw } from "../ui/screen.js";
import { preferences } from "../ui/storage.js";
import { say } from "../words.js";
import { alerts } from "./alerts.js";
import { chat } from "./chat.js";
import { timeLeft } from "./clock.js";
import { behindTheDelay } from "./delay.js";
import { judgeControls, rewindButton } from "./judge.js";
import { knockedOut } from "./knocked-out.js";
import { gameMenu } from "./menu.js";
import { giveNotice } from "./notices.js";
import { noteNextGame, takeChatAlong } from "./onward.js";
import { passingControls, setStops } from "./passing.js";
import { watching } from "./people.js";
import { result, score } from "./result.js";
import { justSeen } from "./seen.js";
import { shortcutButton } from "./shortcuts.js";
import { awaitIfClocked } from "./summons.js";
import { turnedAway } from "./turned-away.js";
import { whyPaused } from "./upgrade.js";
import { WaitingRoom } from "./waiting-room.js";

const TICK_MILLISECONDS = 1000;

/** @implements {Page} */
export class GamePage {
  /** @type {import("../table/picker.js").Picker | null} */ #picker = null;
  /** Set while the viewer looks back. @type {Playhead | null} */ #playhead = null;
  #resultHidden = false;
  #watchingOn = false;
  #synced = false;
  #stopsSent = false;
  #following;
  #waitingRoom;
  #ticker = setInterval(
    () => (this.#following.clock || this.#following.table.starts_in) && redraw(),
    TICK_MILLISECONDS,
  );

  /** @param {string} game @param {import("../ui/storage.js").Pass?} pass */
  constructor(game, pass) {
    this.#following = new Following(game, pass, (reply) => this.#hear(reply));
    this.#waitingRoom = new WaitingRoom(this.#following);
  }

  /** @param {Wire.ServerMessage} reply */
  #hear(reply) {
    const following = this.#following;
    if (reply.type === "batch" || reply.type === "synced") this.#offer(reply.decision);
    if ((reply.type === "error" || reply.type === "synced") && this.#picker) this.#picker.sent = false;
    if (reply.type === "synced") this.#synced = true;
    if (reply.type === "synced" || (reply.type === "table" && following.live)) {
      this.#waitingRoom.noteStatus();
      noteNextGame(following);
    }
    if (following.live && !this.#stopsSent) this.#sendStops();
    if (following.live) giveNotice(reply, following.history);
  }

  /** A seat that has no stops yet gets those that this browser last used. */
  #sendStops() {
    const {
      seat,
      history: { latest: state },
    } = this.#following;
    if (seat === null || !hasStarted(state)) return;
    this.#stopsSent = true;
    const player = state.players[seat];
    if (!player.passing && isPlaying(player) && !state.over)
      attempt(() => setStops(this.#following, preferences.stops));
  }

  /** A batch that leaves the same decision open keeps what has been picked. @param {Wire.WireDecision?} [decision] */
  #offer(decision) {
    if (!decision) this.#picker = null;
    else if (decision.id !== this.#picker?.decision.id)
      this.#picker = pickerFor(decision, (it) => this.#following.send(it));
    document.title = say(decision ? "game.yourMove" : "rebound");
  }

  view() {
    const following = this.#following;
    const { refusal, history, seat, live, pass } = following;
    if (refusal) return turnedAway(following);
    if (!this.#synced) return plainPage(say("loading"));
    if (following.table.under_way && !hasStarted(history.latest)) return behindTheDelay(following);
    if (!hasStarted(history.latest)) return this.#waitingRoom.view();
    const playhead = this.#playhead;
    const state = playhead?.state ?? history.latest;
    const playing = seat !== null && !state.over && !playhead && !this.#isOut;
    /** @type {Scene} */
    const scene = playhead
      ? { state, seat }
      : {
          state,
          seat,
          picker: live && !state.on_hold ? this.#picker : null,
          seen: justSeen(history.batches, seat),
          away: following.table.away,
          keys: following.table.keys,
          menu: menuFor(following),
          timeLeft: (player) => timeLeft(following, player),
        };
    const lookBack = () => {
      closeDialog();
      this.#playhead = new Playhead(history, history.seq);
    };
    const asides = () => [
      !playhead && button(say("game.lookBack"), lookBack, { class: "quiet" }),
      judgeControls(following),
    ];
    return table(scene, {
      title: [
        score(following),
        h("span.tag", {}, say(`role.${pass?.role ?? "public"}`)),
        watching(following),
        termTags(state),
      ],
      tools: [
        playing && passingControls(following, this.#picker),
        playing && paymentControl(),
        playing ? [h("span.asides", {}, asides()), gameMenu(following, asides)] : asides(),
      ],
      bar: playhead ? this.#timeline(playhead) : this.#bar(scene),
      side: [alerts(following), log(state, history.lines, playhead?.seq ?? history.seq), chat(following)],
      banner: !playhead && this.#banner(),
      setStops: playing ? (stops) => setStops(following, stops) : undefined,
    });
  }

  /** Whether this seat has lost while others play on. */
  get #isOut() {
    const { seat, history } = this.#following;
    return seat !== null && !history.latest.over && !isPlaying(history.latest.players[seat]);
  }

  #banner() {
    const following = this.#following;
    if (this.#isOut) return !this.#watchingOn && knockedOut(following, () => (this.#watchingOn = true));
    return following.history.latest.over && !this.#resultHidden && result(following, () => (this.#resultHidden = true));
  }

  /** @param {Playhead} playhead */
  #timeline(playhead) {
    return timeline(playhead, [
      rewindButton(this.#following, playhead.seq, () => this.#returnToLive()),
      takeBackButton(this.#following, playhead.seq, () => this.#returnToLive()),
      primaryButton(say("game.live"), () => this.#returnToLive()),
    ]);
  }

  /** @param {Scene} scene */
  #bar(scene) {
    const { decision, players, over, on_hold: paused } = scene.state;
    if (scene.picker)
      return prompt(scene, scene.picker, [
        shortcutButton(this.#following, scene.picker.decision),
        byHandButtons(this.#following),
      ]);
    const words = [
      !this.#following.live && say("game.reconnecting"),
      over && say("game.over"),
      paused && whyPaused(this.#following.history),
      decision &&
        say(scene.away?.includes(decision.seat) ? "game.waitingForAway" : "game.waitingFor", {
          player: players[decision.seat].name,
        }),
    ];
    return h(
      "div.prompt",
      {},
      h("p", { role: "status" }, words.find(Boolean)),
      this.#isOut && button(say("game.result"), () => (this.#watchingOn = !this.#watchingOn)),
      over && button(say("game.result"), () => (this.#resultHidden = !this.#resultHidden)),
    );
  }

  /** @param {File} file */
  drop = (file) => hasStarted(this.#following.history.latest) || this.#waitingRoom.take(file);

  #returnToLive() {
    this.#playhead?.pause();
    this.#playhead = null;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const picker = this.#picker;
    if (this.#playhead) return timelineKey(this.#playhead, event);
    if (event.key === "Escape" && picker?.decision.cancellable) attempt(() => picker.cancel());
    else if (event.key === "Escape") attempt(() => picker?.reset());
    if (event.key === "ArrowRight" || event.key === "ArrowLeft") focusNextOption(event.key === "ArrowRight" ? 1 : -1);
    if (event.key !== " ") return;
    // Space only ever passes priority: tapped once too often, it must not skip an attack or turn down a rebound.
    event.preventDefault();
    const pass = picker?.decision.options.find(({ action }) => action === "pass");
    if (pass && !event.repeat) attempt(() => picker?.answer([pass.id]));
  }

  close() {
    this.#returnToLive();
    clearInterval(this.#ticker);
    const { game, seat, refusal, history } = this.#following;
    const { over, terms } = history.latest;
    takeChatAlong(this.#following);
    this.#following.close();
    if (!over && !refusal && placeShown().game !== game) awaitIfClocked({ game, seat, terms });
    document.title = say("rebound");
  }
}
