"""Checking an archive: its log, every pairing, every record, every result and the winner."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple, get_args

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import SealedBatch
from events.fairness import commitment_to
from events.log import Deck
from events.log.matches import EXTRA_GAMES, Abandonment
from events.signing import fingerprint, is_signed
from events.values import Terms
from replays import ReplayError
from replays.reading import ReplayFile
from replays.replay import replay_of
from server.cards import CATALOGUE
from server.judging.verifying import verify
from server.rules.core.refusal import Refused
from server.tournaments import entries
from server.tournaments.allowed import require_allowed
from server.tournaments.archive import Header, read_log
from server.tournaments.chain import BrokenChain, Chain
from server.tournaments.pairing import next_round
from server.tournaments.scoring import EXTRA_TURNS, TIME_IS_CALLED, GameEnd, result_of
from server.tournaments.state import Tournament

_ALIKE_IN_A_RECORD: Final = ({"no-show", "forfeit"}, {"time", "awarded"})


@dataclass
class EventVerdict:
    """`rulings` are what no record proves: no-shows, forfeits, corrections, drops and disqualifications."""

    event: str
    name: str = ""
    fingerprint: str = ""
    rounds: int = 0
    games: int = 0
    winner: str | None = None
    rulings: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)


class _Game(NamedTuple):
    format: str
    terms: Terms
    players: tuple[str, ...]
    decks: tuple[Deck, ...]
    end: GameEnd


def verify_archive(parts: Iterable[bytes], key: str | None = None) -> EventVerdict:
    """`key` is the expected public key or its fingerprint."""
    parts = iter(parts)
    header, log = read_log(next(parts))
    verdict = EventVerdict(header.event)
    try:
        finished = _check_seal(header, log, key)
        state, reports = _replayed(header, log, finished.secret)
    except BrokenChain as error:
        verdict.failed.append(f"The log: {error}.")
        return verdict
    verdict.name, verdict.fingerprint = state.terms.name, fingerprint(header.key)
    games = dict(_games(parts, header.key, verdict))
    verdict.rounds, verdict.games, verdict.winner = len(state.rounds), len(games), finished.winner
    tables = Counter(game for each in state.rounds for match in each.matches for game in match.games)
    verdict.failed += [f"Game {game} counts more than once." for game, count in tables.items() if count > 1]
    named = {*finished.games, *tables}
    verdict.failed += [f"Game {game} has no good record." for game in sorted(named - games.keys())]
    verdict.failed += [f"Game {game} is not of this event." for game in sorted(games.keys() - named)]
    for report in reports:
        if games.keys() >= set(report.games) and (fault := _fault_in(state, report, games)):
            verdict.failed.append(f"Round {report.round}, table {report.table}: {fault}.")
    verdict.rulings = list(_rulings(state))
    return verdict


def _rulings(state: Tournament) -> Iterator[str]:
    for number, each in enumerate(state.rounds, 1):
        for table, match in enumerate(each.matches, 1):
            if match.correction is not None:
                yield f"Round {number}, table {table}: corrected: {match.correction}"
            elif match.result and match.result.absent:
                absent = ", ".join(match.players[seat] for seat in match.result.absent)
                why = "no-show" if match.result.reason == "no-show" else "forfeit"
                yield f"Round {number}, table {table}: {why} by {absent}"
    for drop in state.dropped.values():
        what = "was disqualified" if drop.disqualified else "dropped"
        yield f"{drop.player} {what}" + (f": {drop.reason}" if drop.reason else "")


def _check_seal(header: Header, log: Sequence[SealedBatch], key: str | None) -> entries.Finished:
    chain, last = Chain(header.event), None
    for sealed in log:
        last = chain.open(sealed).entry
        chain.seq, chain.head = sealed.seq, sealed.hash
    if not isinstance(last, entries.Finished) or len(log) != header.entries:
        raise BrokenChain("its last entries are missing")
    if not is_signed(header.key, header.signature, "event", header.event, chain.seq, chain.head):
        raise BrokenChain("its signature does not match")
    if key not in (None, header.key, fingerprint(header.key)):
        raise BrokenChain("it was signed by another key")
    return last


def _replayed(header: Header, log: Sequence[SealedBatch], secret: bytes) -> tuple[Tournament, list[entries.Reported]]:
    chain, reports = Chain(header.event), []
    chain.take(log[0])
    state = chain.state
    if commitment_to(secret) != state.opened.commitment:
        raise BrokenChain("its secret is not the one that was committed to")
    for sealed in log[1:]:
        entry = chain.open(sealed).entry
        try:
            require_allowed(state, entry)
        except Refused as error:
            raise BrokenChain(f"entry {sealed.seq} was not allowed ({error})") from None
        if isinstance(entry, entries.Paired) and entry != next_round(state, secret):
            raise BrokenChain(f"round {len(state.rounds) + 1} is not paired as the secret and the results give it")
        if isinstance(entry, entries.Reported):
            if entry.games[:1] != state.rounds[entry.round - 1].matches[entry.table - 1].games or not entry.games:
                raise BrokenChain(f"entry {sealed.seq} takes its result from another table")
            reports.append(entry)
        chain.take(sealed)
    return state, reports


def _games(records: Iterable[bytes], key: str, verdict: EventVerdict) -> Iterator[tuple[str, _Game]]:
    for number, content in enumerate(records, 1):
        try:
            file = ReplayFile(content)
            checked, game = verify(file, CATALOGUE), file.header.game
            for check, finding in checked.findings.items():
                if finding.status == "failed" or check in checked.unchecked:
                    found = verdict.failed if finding.status == "failed" else verdict.unchecked
                    found.append(f"Game {game}, {check}: {finding.detail}")
            if checked.ok and file.header.finished:
                if file.header.key != key:
                    verdict.unchecked.append(f"Game {game} was signed by another key than the event.")
                yield game, _summary(file)
        except ReplayError as error:
            verdict.failed.append(f"Record {number}: {error}")


def _summary(file: ReplayFile) -> _Game:
    replay = replay_of(file, check_chain=False)
    state, end = replay.state_at(replay.last_seq), replay.batch(replay.last_seq).events[-1]
    assert isinstance(end, ev.GameEnded)
    calls = (batch.seq for batch in replay if ev.RulingRecorded(TIME_IS_CALLED) in batch.events)
    last_turn = next((replay.state_at(seq).turn + EXTRA_TURNS for seq in calls), None)
    return _Game(
        state.format,
        state.terms,
        tuple(player.name for player in state.players),
        tuple(Deck(player.deck, player.sideboard) for player in state.players),
        GameEnd(end.winners, end.reason, bool(state.players), state.turn, last_turn),
    )


def _fault_in(state: Tournament, report: entries.Reported, games: dict[str, _Game]) -> str | None:
    terms, round = state.terms, state.rounds[report.round - 1]
    players, played = round.matches[report.table - 1].players, [games[game] for game in report.games]
    later = sum(game.terms.match == report.games[0] for game in games.values()) > len(played)
    if later or not _is_over([game.end for game in played], terms.table.best_of):
        return "its result leaves out a game"
    for number, game in enumerate(played, 1):
        match = report.games[0] if terms.table.best_of > 1 else None
        chooser = game.terms.chooser if number > 1 else 0 if round.knockout else None
        wanted = replace(terms.table, match=match, number=number, chooser=chooser)
        if (game.format, game.terms) != (terms.format, wanted):
            return f"game {number} was not played on the event's terms"
        if game.end.started and game.players != players:
            return f"game {number} was played by others"
        for player, deck in zip(players, game.decks, strict=False):
            if _cards(deck, number) != _cards(state.players[player].deck, number):
                return f"{player} did not play game {number} with the deck that they registered"
    ends = [*(game.end for game in played[:-1]), played[-1].end._replace(absent=report.result.absent)]
    result = result_of(ends, len(players), terms.table.best_of, knockout=round.knockout)
    if {result.reason, report.result.reason} in _ALIKE_IN_A_RECORD:
        result = replace(result, reason=report.result.reason)
    return None if result == report.result else "the games give another result"


def _is_over(ends: Sequence[GameEnd], best_of: int) -> bool:
    most_wins = max(Counter(seat for end in ends for seat in end.winners).values(), default=0)
    given_up = ends[-1].reason in get_args(Abandonment)
    return given_up or best_of == 1 or most_wins > best_of // 2 or len(ends) >= best_of + EXTRA_GAMES


def _cards(deck: Deck, game: int) -> Counter[tuple[str, bool, str]]:
    """After the first game, a card may be in either part, and another may be the commander."""
    cards: Counter[tuple[str, bool, str]] = Counter()
    for part, aside in ((deck.main, False), (deck.sideboard, game == 1)):
        for entry in part:
            cards[entry.name, aside, entry.role if game == 1 else ""] += entry.count
    return cards
