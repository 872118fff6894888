"""What anyone may know of a tournament, and the same as spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from events.log import Deck
from events.values import names_only
from server.cards.decklists import DeckReport
from server.tournaments.entries import EventTerms, Registered
from server.tournaments.results import Match
from server.tournaments.standings import Standing
from server.tournaments.state import Tournament


class EventDeck(Struct, frozen=True):
    hash: str
    cards: Deck


class EventPlayer(Struct, frozen=True, omit_defaults=True):
    """Even a deck's hash would tell a well-known list, so all of it is hidden until lists are open."""

    name: str
    consents: bool
    dropped: bool = False
    disqualified: bool = False
    deck: EventDeck | None = None


class EventRound(Struct, frozen=True):
    """Table 1 is the first of the `matches`. The deadlines are null until the tables are made."""

    matches: tuple[Match, ...]
    knockout: bool
    no_show_at: int | None
    ends_at: int | None


class EventReport(Struct, frozen=True):
    """`featured` is a table of the last round. Once it is `played_out`, only finishing it is left."""

    id: str
    terms: EventTerms
    commitment: str
    judges: tuple[str, ...]
    swiss_rounds: int
    cut: int
    players: tuple[EventPlayer, ...]
    rounds: tuple[EventRound, ...]
    standings: tuple[Standing, ...]
    featured: int
    has_caster: bool
    played_out: bool
    finished: bool
    winner: str | None


def report_of(event: str, state: Tournament, *, for_judge: bool = False) -> EventReport:
    lists = for_judge or state.lists_are_open
    return EventReport(
        event,
        state.terms,
        state.opened.commitment,
        tuple(state.judges.values()),
        state.swiss_rounds,
        state.cut,
        tuple(player_of(state, each, with_deck=lists) for each in state.players.values()),
        tuple(EventRound(tuple(each.matches), each.knockout, *state.deadlines(each)) for each in state.rounds),
        tuple(state.standings()) if state.rounds else (),
        state.featured,
        state.caster is not None,
        state.played_out,
        state.finished is not None,
        state.finished.winner if state.finished else None,
    )


def player_of(state: Tournament, registered: Registered, *, with_deck: bool) -> EventPlayer:
    drop, deck = state.dropped.get(registered.player), None
    if with_deck:
        cards = Deck(names_only(registered.deck.main), names_only(registered.deck.sideboard))
        deck = EventDeck(DeckReport(cards.main, cards.sideboard).hash, cards)
    return EventPlayer(registered.player, registered.consents, bool(drop), bool(drop and drop.disqualified), deck)


def standings_csv(report: EventReport) -> str:
    rows = (
        (each.rank, each.player, each.points, each.wins, each.losses, each.draws, each.omw, each.gw, each.ogw)
        for each in report.standings
    )
    return _csv("rank player points wins losses draws omw gw ogw", rows)


def matches_csv(report: EventReport) -> str:
    """A line for each player of each match that has a result."""
    rows = (
        (number, table, player, result.points(seat), result.wins[seat], result.draws, result.reason, match.correction)
        for number, each in enumerate(report.rounds, 1)
        for table, match in enumerate(each.matches, 1)
        if (result := match.result)
        for seat, player in enumerate(match.players)
    )
    return _csv("round table player points games_won games_drawn reason correction", rows)


def _csv(columns: str, rows: Iterable[Sequence[object]]) -> str:
    # Without the mark at its start, Excel reads the file in a legacy encoding.
    (text := io.StringIO()).write("\ufeff")
    csv.writer(text).writerows([columns.split(), *([_inert(cell) for cell in row] for row in rows)])
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run what starts like a formula. In many countries it starts a new cell at a semicolon."""
    return re.sub(r'(^|;)(?=[\s"]*[-=+@])', r"\1'", cell) if isinstance(cell, str) else cell
