"""What a tournament's entries add up to."""

from dataclasses import dataclass, field
from typing import Final

from msgspec.structs import replace

from server.tournaments import entries, knockout
from server.tournaments.results import BYE, Match
from server.tournaments.standings import Record, Standing, records_of, standings

# The most players for which the tournament rules give each number of rounds, from five on.
_FIELDS: Final = (32, 64, 128, 226, 409)
_SMALL_FIELD: Final = 8


@dataclass
class Round:
    """Its deadlines count from `began`, which an extension puts back."""

    began: int
    matches: list[Match]
    knockout: bool
    seated: bool = False
    extended_at: int = 0

    @property
    def over(self) -> bool:
        return all(match.result is not None for match in self.matches)


@dataclass
class Tournament:
    opened: entries.Opened
    judges: dict[bytes, str] = field(default_factory=dict)
    players: dict[str, entries.Registered] = field(default_factory=dict)
    dropped: dict[str, entries.Dropped] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    seeds: tuple[str, ...] = ()
    featured: int = 1
    caster: bytes | None = None
    finished: entries.Finished | None = None

    def __post_init__(self) -> None:
        self.judges[self.opened.token_hash] = self.opened.organiser

    @property
    def terms(self) -> entries.EventTerms:
        return self.opened.terms

    @property
    def swiss_rounds(self) -> int:
        count = len(self.players)
        usual = max(1, (count - 1).bit_length()) if count <= _SMALL_FIELD else 5 + sum(count > n for n in _FIELDS)
        return self.terms.rounds or usual

    @property
    def cut(self) -> int:
        count = len(self.players)
        usual = 0 if count <= _SMALL_FIELD else 4 if count <= 16 or self.terms.seats > 2 else 8
        return usual if self.terms.cut is None else self.terms.cut

    @property
    def still_in(self) -> list[str]:
        """Those who would be paired next."""
        last = self.rounds[-1] if self.seeds else None
        players = self.players if last is None else map(knockout.goes_on, last.matches)
        return [player for player in players if player is not None and player not in self.dropped]

    @property
    def played_out(self) -> bool:
        if not (self.rounds and self.rounds[-1].over):
            return False
        return len(self.still_in) < 2 or (not self.cut and len(self.rounds) >= self.swiss_rounds)

    @property
    def winner(self) -> str | None:
        return next((each.player for each in self.standings()), None) if self.played_out else None

    @property
    def lists_are_open(self) -> bool:
        """Even open lists wait for the start, or the last to register could choose a deck to beat them."""
        return self.finished is not None or (self.terms.open_lists and bool(self.rounds))

    def player_with(self, token_hash: bytes) -> entries.Registered | None:
        return next((each for each in self.players.values() if each.token_hash == token_hash), None)

    def consents(self, player: str) -> bool:
        return player in self.players and self.players[player].consents

    def deadlines(self, round: Round) -> tuple[int | None, int | None]:
        """When a player who has not come loses, and when time is called."""
        if not round.seated:
            return None, None
        limit = self.terms.round_time
        return round.began + self.terms.no_show_wait, round.began + limit if limit else None

    def records(self) -> dict[str, Record]:
        return records_of(self.players, (match for each in self.rounds if not each.knockout for match in each.matches))

    def standings(self) -> list[Standing]:
        """The figures are those of the Swiss rounds. Whoever got further in the knockout comes first."""
        reached = dict.fromkeys(self.seeds, 1)
        for match in (match for each in self.rounds if each.knockout for match in each.matches):
            if (player := knockout.goes_on(match)) is not None:
                reached[player] += 1
        if self.cut and self.played_out:
            # Whoever is left has a bye in every round that remains.
            reached |= dict.fromkeys(self.still_in, len(self.rounds) + 2)
        barred = {player for player, drop in self.dropped.items() if drop.disqualified}
        rows = [each for each in standings(self.records()) if each.player not in barred]
        rows.sort(key=lambda each: -reached.get(each.player, 0))
        return [replace(each, rank=rank) for rank, each in enumerate(rows, 1)]

    def apply(self, entry: entries.Entry, time: int) -> None:
        match entry:
            case entries.JudgeAdded():
                self.judges[entry.token_hash] = entry.name
            case entries.Registered():
                self.players[entry.player] = entry
            case entries.ConsentChanged():
                self.players[entry.player] = replace(self.players[entry.player], consents=entry.consents)
            case entries.Dropped() if not self.rounds:
                # The name is free again, so a player can change decks before the start.
                del self.players[entry.player]
            case entries.Dropped():
                self.dropped[entry.player] = entry
            case entries.Paired():
                self.seeds, self.featured = entry.seeds or self.seeds, 1
                matches = [Match(players, BYE if len(players) == 1 else None) for players in entry.tables]
                self.rounds.append(Round(time, matches, bool(self.seeds)))
            case entries.TablesOpened():
                self.rounds[-1].began, self.rounds[-1].seated = time, True
                for table, game in enumerate(entry.games, 1):
                    self._change(len(self.rounds), table, games=() if game is None else (game,))
            case entries.Extended():
                self.rounds[-1].began += entry.milliseconds
                self.rounds[-1].extended_at = time
            case entries.Reported():
                self._change(entry.round, entry.table, result=entry.result, games=entry.games)
            case entries.Corrected():
                self._change(entry.round, entry.table, result=entry.result, correction=entry.reason)
            case entries.Featured():
                self.featured = entry.table
            case entries.CasterSet():
                self.caster = entry.token_hash
            case entries.Finished():
                # From here on nobody could revoke it, or withdraw their consent.
                self.finished, self.caster = entry, None

    def _change(self, round: int, table: int, **changes: object) -> None:
        matches = self.rounds[round - 1].matches
        matches[table - 1] = replace(matches[table - 1], **changes)
