"""The five checks of a replay file, together."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Batch
from events.state import GameState
from events.views import JUDGE
from replays import Replay, ReplayError
from replays.checks.answers import check_answers
from replays.checks.chain import Break, check_chain, first_break
from replays.checks.fairness import check_fairness
from replays.checks.finding import Finding
from replays.checks.receipts import SignedReceipt, check_receipts
from replays.reading import ReplayFile
from replays.telling.by_hand import DoneByHand, done_by_hand
from server.judging.audit import audit
from server.judging.audit.comparing import Comparer
from server.judging.forking import starting_position
from server.judging.old_releases import OldRelease, old_releases
from server.judging.positions import Start, first_false_position, is_as_stored, start_of
from server.rules.core.catalogue import Catalogue
from server.rules.projector.upgrading import catch_up
from server.rules.versions import added_since, current_version, stored_by


class Verdict(NamedTuple):
    """`findings` are by check: `chain`, `receipts`, `fairness`, `answers` and `rules`.

    `old_releases` can settle the last.
    """

    findings: dict[str, Finding]
    receipts_given: bool
    old_releases: Sequence[OldRelease] = ()
    by_hand: DoneByHand = DoneByHand()

    @property
    def ok(self) -> bool:
        return all(finding.status != "failed" for finding in self.findings.values())

    @property
    def unchecked(self) -> list[str]:
        """A receipt that nobody gave, or an answer of one who has no key, is not something that the file lacks."""
        left = [check for check, finding in self.findings.items() if finding.status == "unchecked"]
        owed = {"receipts": self.receipts_given, "answers": self.findings["answers"].seq is not None}
        return [check for check in left if owed.get(check, True)]

    @property
    def complete(self) -> bool:
        return not self.unchecked

    @property
    def first_bad_seq(self) -> int | None:
        failed = [finding for finding in self.findings.values() if finding.status == "failed"]
        # With the chain broken, what the other checks make of the remains says less.
        return self.findings["chain"].seq or min((finding.seq for finding in failed if finding.seq), default=None)


def verify(
    file: ReplayFile,
    catalogue: Catalogue,
    *,
    key: str | None = None,
    receipts: Sequence[str | SignedReceipt] = (),
    parent: Replay | None = None,
    players: Sequence[str] = (),
) -> Verdict:
    """`key` and `players` are the expected public keys or fingerprints, and `parent` the game that a fork names."""
    broken = first_break(file)
    batches = _readable_batches(file, broken)
    if file.header.view != "judge":
        fairness = Finding("unchecked", "A view does not hold the order of any library.")
        rules = Finding("unchecked", "A view holds neither every card nor every answer.")
    elif not batches:
        fairness = rules = Finding("unchecked", "No batch can be read.", 1)
    else:
        fairness, rules = _fairness_and_rules(file, batches, catalogue, parent)
    by_hand = done_by_hand(batches)
    if by_hand.summary and rules.status != "failed":
        rules = replace(rules, detail=f"{rules.detail} {by_hand.summary}")
    findings = {
        "chain": check_chain(file.header, broken, batches, key),
        "receipts": check_receipts(file, broken, receipts),
        "fairness": fairness,
        "answers": check_answers(file, batches, players),
        "rules": rules,
    }
    return Verdict(findings, bool(receipts), old_releases(batches, rules), by_hand)


def _readable_batches(file: ReplayFile, broken: Break | None) -> list[Batch]:
    """A batch that makes no sense is evidence if the chain is broken by then, and otherwise an unusable file."""
    batches: list[Batch] = []
    try:
        for batch in file.batches():
            batches.append(batch)
    except ReplayError:
        if broken is None or broken.seq > len(batches) + 1:
            raise
    return batches


def _fairness_and_rules(
    file: ReplayFile, batches: Sequence[Batch], catalogue: Catalogue, parent: Replay | None
) -> tuple[Finding, Finding]:
    fairness, rules = check_fairness(file, batches), audit(batches, catalogue)
    start = start_of(batches)
    if parent is not None and start.kind != "fork":
        raise ReplayError("the game is not a fork, so it has no parent to compare.")
    if seq := first_false_position(batches):
        forged = Finding("failed", "The position was replaced, and not by a rewind to where the game once was.", seq)
        return _worse(fairness, forged), _worse(rules, forged)
    if len(batches) < len(file.lines):
        rules = _worse(rules, Finding("unchecked", "The batch cannot be read, so the rules stop.", len(batches) + 1))
    if start.kind == "scenario" and rules.status == "passed":
        rules = replace(rules, detail=f"{rules.detail} Play began from a position that a scenario's author set.")
    if start.kind == "fork":
        origin = _fork_origin(start, parent, catalogue)
        together = replace(rules, status=origin.status, detail=f"{rules.detail} {origin.detail}", seq=origin.seq)
        rules = together if rules.status == "passed" else _worse(rules, origin)
    return fairness, rules


def _fork_origin(start: Start, parent: Replay | None, catalogue: Catalogue) -> Finding:
    opened, forked, position, *_ = start.given
    assert isinstance(opened, ev.TableOpened)
    assert isinstance(forked, ev.GameForked)
    assert isinstance(position, ev.StateSet)
    claim = f"game {forked.parent} at batch {forked.seq}"
    if parent is None:
        return Finding("unchecked", f"The starting position is said to be {claim}: give --parent to check that.", 1)
    if parent.game != forked.parent or parent.audience != JUDGE:
        raise ReplayError(f"the parent given is not the whole record of game {forked.parent}.")
    bots = {player.seat: player.bot for player in position.state.players if player.bot}
    if not (
        1 <= forked.seq <= parent.last_seq
        and parent.hash_at(forked.seq) == forked.hash
        and is_as_stored(
            position.state, starting_position(parent, forked.seq, opened.commitment, opened.rules_version, bots)
        )
    ):
        return Finding("failed", f"The starting position is not that of {claim}.", 1)
    if _is_caught_up(start, position.state.copy(), parent.state_at(forked.seq).rules_version, catalogue):
        return Finding("passed", f"The starting position is that of {claim}.")
    # Only the rules that made the fork can say what they made of its cards.
    certain = opened.rules_version == current_version() or "keys_renamed" in added_since(opened.rules_version)
    detail = f"The fork's cards or abilities are not what today's rules make of those of {claim}."
    return Finding("failed" if certain else "unchecked", detail, 1)


def _is_caught_up(start: Start, position: GameState, parents_version: str, catalogue: Catalogue) -> bool:
    """Whether what the fork says of renamed keys and changed cards is true. Wording is not judged."""
    notices = [each for each in start.given if isinstance(each, ev.KeysRenamed | ev.CardChanged)]
    if position.rules_version != current_version():
        return not notices
    cards, stored = catalogue.of_game(position), stored_by(position.rules_version)
    renamed = [each for each in catch_up(position, catalogue, parents_version) if isinstance(each, ev.KeysRenamed)]
    changed = [each for each in notices if isinstance(each, ev.CardChanged)]
    return renamed == [each for each in notices if isinstance(each, ev.KeysRenamed)] and all(
        each.definition in position.cards
        and Comparer().same(each.printed, cards.definition(each.definition).printed, stored)
        for each in changed
    )


def _worse(first: Finding, second: Finding) -> Finding:
    """A failure before a gap, and the earlier of two alike. The first's segments are kept."""
    ranks = ("failed", "unchecked", "passed")
    worse = min(first, second, key=lambda finding: (ranks.index(finding.status), finding.seq or 0))
    return replace(worse, segments=first.segments, agreed=first.agreed, differing=first.differing)
