"""An event that is played on paper, as a JSON file of its results."""

import hashlib
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Final, NamedTuple

import msgspec
from msgspec import Meta, Struct

from server.tournaments import swiss
from server.tournaments.results import Match, MatchResult, leader
from server.tournaments.standings import Record, records_of

MOST_PLAYERS: Final = 4096
MOST_ROUNDS: Final = 30
MOST_CHARACTERS: Final = 10_000_000

_Games = Annotated[int, Meta(ge=0, le=99)]
_Row = tuple[str, str | None, _Games, _Games, _Games]


class BadResults(Exception):
    pass


class _File(Struct):
    rounds: Annotated[list[list[msgspec.Raw]], Meta(max_length=MOST_ROUNDS)]
    players: list[str] = []
    dropped: list[str] = []


class PaperEvent(NamedTuple):
    """`playing` are those of the last round, and any who are yet to play, less those who have dropped."""

    records: dict[str, Record]
    playing: list[str]

    def pair(self, seed: str) -> list[tuple[str, ...]]:
        """The same results and seed always give the same pairings."""
        chance = hashlib.sha256(msgspec.json.encode(sorted(self.records.items())) + seed.encode(errors="replace"))
        return swiss.pair({player: self.records[player] for player in self.playing}, chance.digest())


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or the way that an accent is stored are one player's."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def as_registered(players: Iterable[str], typed: str) -> str:
    """The name as it was typed, if it is none of the players'."""
    key = name_key(typed)
    return next((player for player in players if name_key(player) == key), typed)


def read_results(text: str) -> PaperEvent:
    try:
        file = msgspec.json.decode(text, type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadResults(
            f'{error}. It must be one JSON object, like {{"rounds": [[["Ann", "Bob", 2, 1, 0]]]}}.'
        ) from None
    names: dict[str, str] = {}
    listed = [_named(name, names, "players") for name in file.players]
    rounds = [_round(number, rows, names) for number, rows in enumerate(file.rounds, 1) if rows]
    if not 0 < len(names) <= MOST_PLAYERS:
        raise BadResults(f'it has {len(names):,} players, not 1 to {MOST_PLAYERS:,}. List a new event\'s as "players".')
    if unknown := [name for name in file.dropped if name_key(name) not in names]:
        raise BadResults(f'dropped: no player is named "{unknown[0][:80]}".')
    records = records_of(names.values(), (match for matches in rounds for match in matches))
    last = [player for matches in rounds[-1:] for match in matches for player in match.players]
    playing = {*last, *(player for player in listed if not records[player].matches)}
    return PaperEvent(records, sorted(playing - {names[name_key(name)] for name in file.dropped}))


def _round(number: int, rows: list[msgspec.Raw], names: dict[str, str]) -> list[Match]:
    matches, seen = [], set[str]()
    for place, row in enumerate(rows, 1):
        where = f"round {number}, match {place}"
        try:
            player, opponent, wins, losses, draws = msgspec.json.decode(row, type=_Row, strict=False)
        except msgspec.DecodeError as error:
            raise BadResults(f"{where}: {error}. A match is [player, opponent, wins, losses, draws].") from None
        players = tuple(_named(name, names, where) for name in (player, opponent) if name is not None)
        for name in players:
            if name in seen:
                raise BadResults(f'{where}: "{name[:80]}" is in this round twice.')
            seen.add(name)
        winner = leader((wins, losses))
        if opponent is not None:
            result = MatchResult("drawn" if winner is None else "played", (wins, losses), draws, winner)
        elif winner == 0:
            result = MatchResult("bye", (wins, losses), draws, winner)
        else:
            result = MatchResult("no-show", (wins, losses), draws, absent=(0,))
        matches.append(Match(players, result))
    return matches


def _named(name: str, names: dict[str, str], where: str) -> str:
    if not (key := name_key(name)):
        raise BadResults(f"{where}: a name is empty. For a bye, write null as the opponent.")
    return names.setdefault(key, name.strip())
