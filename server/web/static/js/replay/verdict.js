// A verification as it is shown: in a line beside the timeline, and check by check in a dialog.

import { byHandNote } from "../by-hand/mark.js";
import { localName } from "../cards/languages.js";
import { button, primaryButton, textForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { say, wordFor } from "../words.js";
import { download } from "./download.js";

/** @typedef {import("./verification.js").Verification} Verification */
/** `ask` has the server check the record. If that `sendsFile`, the viewer is asked first.
 * @typedef {{ask: () => Promise<Wire.Verified>, sendsFile?: boolean}} Checker */

/** @param {Verification} verification @returns {{status: string, words: string}} */
function summary({ findings, firstBadSeq: seq }) {
  if (!findings) return { status: "unchecked", words: say("verdict.checking") };
  const checksThatAre = (/** @type {string} */ status) =>
    Object.keys(findings)
      .filter((check) => findings[check].status === status)
      // Guests have nothing to sign with, so a record lacks nothing for want of their signatures.
      .filter((check) => check !== "answers" || status === "failed" || findings[check].seq)
      .map((check) => wordFor("check", check).toLowerCase())
      .join(say("comma"));
  const [bad, open] = [checksThatAre("failed"), checksThatAre("unchecked")];
  if (bad) return { status: "failed", words: say(seq ? "verdict.failedAt" : "verdict.failed", { seq, checks: bad }) };
  if (open) return { status: "unchecked", words: say("verdict.unchecked", { checks: open }) };
  return { status: "passed", words: say("verdict.passed") };
}

/** @param {Verification} verification @param {Checker} checker @param {(seq: number) => void} seek */
export function verdict(verification, checker, seek) {
  const { status, words } = summary(verification);
  const { fingerprint, wantsServer, replay } = verification;
  const key = fingerprint ?? replay.header.key;
  const open = () => {
    openDialog(say("verify.title"), () => details(verification, checker, seek));
    return wantsServer && !checker.sendsFile && verification.askServer(checker.ask);
  };
  return h(
    "div.verdict",
    { class: status },
    h("b", { role: "status", "aria-label": say("verdict.title") }, words, byHandNote(replay.history)),
    h("code", {}, key ? say("verdict.key", { key }) : say("verdict.unsigned")),
    button(say(wantsServer ? "verify.title" : "verdict.details"), open),
  );
}

/** @param {Verification} verification @param {Checker} checker @param {(seq: number) => void} seek */
function details(verification, checker, seek) {
  const { status, words } = summary(verification);
  const batch = (/** @type {number} */ seq) =>
    button(say("verdict.goTo", { seq }), () => {
      seek(seq);
      closeDialog();
    });
  /** @type {Record<string, Child>} */
  const remedies = { key: keyForm(verification), rules: [offer(verification, checker), settlement(verification)] };
  return [
    h("h3.verdict", { role: "status", class: status }, words),
    h(
      "ul.findings",
      {},
      Object.entries(verification.findings ?? {}).map(([check, finding]) =>
        h(
          "li",
          { "data-key": check },
          h("b", { class: finding.status }, say(`status.${finding.status}`)),
          h(
            "div",
            {},
            h("p", {}, h("b", {}, wordFor("check", check)), finding.detail),
            finding.seq && finding.seq !== finding.differing?.[0]?.seq && batch(finding.seq),
            remedies[check],
            segments(finding, batch),
          ),
        ),
      ),
    ),
  ];
}

/** @param {Verification} verification */
const keyForm = (verification) =>
  textForm(say("signer.label"), say("signer.compare"), (text) => {
    verification.expectedKey = text.replace(/[\s:]/g, "").toLowerCase();
  });

/** @param {Verification} verification @param {Checker} checker */
function offer(verification, { ask, sendsFile }) {
  if (verification.asking) return h("p", { role: "status" }, say("verify.asking"));
  const warning = verification.replay.header.finished ? "verify.consent" : "verify.consentUnfinished";
  return (
    verification.wantsServer && [
      sendsFile && h("p", {}, say(warning, { server: location.host })),
      primaryButton(say(sendsFile ? "verify.send" : "verify.ask"), () => verification.askServer(ask)),
    ]
  );
}

/** @param {Verification} verification */
const settlement = ({ settling, replay }) =>
  settling.length > 0 && [
    h("p", {}, say("settle.how")),
    h("pre.commands", {}, settling.join("\n")),
    button(say("settle.save"), () => download(replay, "game")),
  ];

/** @param {Wire.Finding} finding @param {(seq: number) => Child} batch */
function segments({ segments: count, agreed, differing = [] }, batch) {
  if (!count) return null;
  /** @param {Wire.DifferingSegment} segment */
  const row = ({ seq, cards = [], cause, changes = [], difference }) =>
    h(
      "li",
      {},
      batch(seq),
      h("p", {}, h("b", {}, cards.map(localName).join(say("semicolon"))), cause),
      changes.map((change) => h("p.note", {}, say("segments.change", { change }))),
      difference && events(difference),
    );
  return [
    h("label", {}, h("meter", { max: count, value: agreed }), " ", say("segments.agree", { agreed, count })),
    differing.length > 0 && h("ol.segments", { "aria-label": say("segments.differing") }, differing.map(row)),
  ];
}

/** @param {Wire.Difference} difference */
const events = (difference) =>
  h(
    "div.difference",
    {},
    /** @type {const} */ (["recorded", "expected"]).map((side) => [
      h("span", {}, say(`segments.${side}`)),
      h("code", { tabindex: 0 }, difference[side] ? JSON.stringify(difference[side]) : say("segments.nothing")),
    ]),
  );
