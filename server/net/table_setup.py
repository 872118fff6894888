"""Turning what a client asked for into a table's plan and its players, or refusing it."""

import asyncio
import secrets
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import Final, NamedTuple, TypeVar

from msgspec.structs import replace

from events.log import Deck, Seat
from events.state import GameState
from events.values import Clock, DeckEntry, PrintedCard, Terms
from server.bots import BOTS
from server.bots.base import bot_name
from server.cards.decklists import FORMATS, BadRules, DeckReport, DeckRules, check_deck, deck_rules
from server.cards.decklists.report import Remark
from server.cards.oracle import compile_carried
from server.cards.pool import POOL
from server.cards.starters import ALL_STARTERS, COMMANDER_STARTERS, STARTERS
from server.limits import Limits
from server.protocol.replies import DeckProblem
from server.protocol.requests.tables import BotSeat, Create, DeckTerms, TableTerms
from server.rules.projector.projector import Refused
from server.tables.storage.creating import Plan
from server.tournaments.entries import EventTerms

T = TypeVar("T")

# Looking cards up and compiling them is too slow for the event loop. A list of 2,000 names takes seconds, so long
# lists queue apart from short ones, and those that are only being checked apart from those that take a seat.
_LONG_LIST_CHARS: Final = 4000
_DECK_CHECKERS: Final = {lane: ThreadPoolExecutor(1, "deck-checker") for lane in product((False, True), repeat=2)}


class BadDeck(Refused):
    def __init__(self, report: DeckReport) -> None:
        super().__init__("bad_deck", "\n".join(map(str, report.problems)))
        self.problems = on_the_wire(report.problems)


class Accepted(NamedTuple):
    """A deck that can be played, and what its player must be told of how the list was read."""

    deck: Deck
    notes: tuple[DeckProblem, ...]


def on_the_wire(remarks: Iterable[Remark]) -> tuple[DeckProblem, ...]:
    return tuple(DeckProblem(each.line, each.message) for each in remarks)


async def rules_for(asked: DeckTerms, *, lookup: bool = False) -> DeckRules:
    try:
        rules = await _off_the_loop(lambda: deck_rules(asked.format, asked.allow, asked.ban, asked.best_of), lookup)
    except BadRules as error:
        raise Refused("bad_table", str(error)) from None
    return rules._replace(by_hand=asked.by_hand)


async def plan_for(asked: TableTerms, seats: int, *, judged: bool) -> Plan:
    if asked.best_of > 1 and seats != 2:
        raise Refused("bad_table", "A match of several games is for two players.")
    rules = await rules_for(asked)
    if fault := rules.too_many_seats(seats):
        raise Refused("bad_table", fault)
    clock = None if asked.clock is None else Clock(asked.clock.bank, asked.clock.free, asked.clock.idle)
    terms = Terms(
        asked.listed, clock, asked.delay, judged, asked.best_of, allow=rules.allow, ban=rules.ban, by_hand=asked.by_hand
    )
    return Plan(seats, rules.format, asked.auto_pass, replace(terms, guests=asked.guests, spectators=asked.spectators))


async def bots_for(create: Create, plan: Plan, limits: Limits) -> tuple[list[Seat], tuple[DeckProblem, ...]]:
    """Gives the notes on their decklists too."""
    if len(create.bots) > create.seats:
        raise Refused("bad_table", f"{create.seats} seats cannot hold {len(create.bots)} bots.")
    # A bot could not carry out a card's text.
    rules = _rules_at(plan.format, plan.terms)._replace(by_hand=False)
    seats: list[Seat] = []
    notes: list[DeckProblem] = []
    for number, bot in enumerate(create.bots):
        name = bot_name(bot.kind, number)
        accepted = _accept(_about(name, await _bots_deck(bot, rules, limits)))
        seats.append(Seat(number, name, None, bot.kind, accepted.deck))
        notes += accepted.notes
    return seats, tuple(notes)


async def deck_report(
    deck: str, rules: DeckRules, limits: Limits, kept: Sequence[DeckEntry] = (), *, lookup: bool = False
) -> DeckReport:
    report = await _off_the_loop(lambda: check_deck(deck, rules, kept), lookup, len(deck) > _LONG_LIST_CHARS)
    cards = sum(entry.count for entry in (*report.main, *report.sideboard))
    if not report.problems and cards > limits.deck_cards:
        too_many = Remark(None, f"a deck here has at most {limits.deck_cards} cards, and this has {cards}.")
        return DeckReport(problems=(too_many,))
    return report


async def describe(report: DeckReport) -> tuple[PrintedCard, ...]:
    """What each card of a list that was understood looks like."""
    texts = {each.name: each.oracle for each in (*report.main, *report.sideboard) if each.name not in report.benched}
    cards = (POOL[name] if oracle is None else compile_carried(oracle) for name, oracle in texts.items())
    return await _off_the_loop(lambda: tuple(card.printed for card in cards), lookup=True)


async def playable(deck: str, state: GameState, limits: Limits, last: Deck | None = None) -> Accepted:
    """`last` is the seat's deck so far. Within a match its cards stay legal, and keep their text."""
    rules = _rules_at(state.format, state.terms)
    if last is None or state.terms.number == 1:
        return _accept(await deck_report(deck, rules, limits))
    return _accept(await deck_report(deck, rules.without_legalities(), limits, (*last.main, *last.sideboard)))


async def registrable(deck: str, terms: EventTerms, limits: Limits) -> Accepted:
    return _accept(await deck_report(deck, _rules_at(terms.format, terms.table), limits))


async def carried_over(seat: Seat, state: GameState, limits: Limits) -> Accepted | None:
    """For a player who sends no deck. A rematch is a new match, so a card may have been banned since the last."""
    if seat.deck is None or seat.status != "reserved" or state.terms.number > 1:
        return None
    return await _checked_again(seat.deck, state, limits)


async def bot_for_rematch(seat: Seat, state: GameState, limits: Limits) -> Seat:
    """A hosted bot cannot bring another deck, so there is no rematch if its own is no longer legal."""
    assert seat.deck is not None
    try:
        accepted = await _checked_again(seat.deck, state, limits)
    except BadDeck as error:
        cause = error.problems[0].message
        raise Refused("no_rematch", f"{seat.name} can no longer play its deck: {cause} Make a new table.") from None
    return seat if accepted is None else replace(seat, deck=accepted.deck)


async def _checked_again(deck: Deck, state: GameState, limits: Limits) -> Accepted | None:
    if FORMATS[state.format].legalities is None:
        return None
    text = DeckReport(deck.main, deck.sideboard).text
    report = await deck_report(text, _rules_at(state.format, state.terms), limits)
    # The player never saw this list, so its line numbers would mean nothing.
    return _accept(_reworded(report, lambda each: Remark(None, each.message)))


def _rules_at(format: str, terms: Terms) -> DeckRules:
    return DeckRules(format, terms.allow, terms.ban, terms.best_of == 1, by_hand=terms.by_hand)


def _accept(report: DeckReport) -> Accepted:
    if report.problems:
        raise BadDeck(report)
    sideboard = tuple(entry for entry in report.sideboard if entry.name not in report.benched)
    return Accepted(Deck(report.main, sideboard), on_the_wire(report.notes))


def _reworded(report: DeckReport, reword: Callable[[Remark], Remark]) -> DeckReport:
    return report._replace(problems=tuple(map(reword, report.problems)), notes=tuple(map(reword, report.notes)))


def _about(name: str, report: DeckReport) -> DeckReport:
    return _reworded(report, lambda each: Remark(each.line, f"{name}: {each.message}"))


async def _bots_deck(bot: BotSeat, rules: DeckRules, limits: Limits) -> DeckReport:
    _require_one_of(BOTS, bot.kind, "bots")
    if bot.starter is not None:
        _require_one_of(ALL_STARTERS, bot.starter, "starter decks")
    text = bot.deck if bot.starter is None else ALL_STARTERS[bot.starter]
    return await _any_starter(rules, limits) if text is None else await deck_report(text, rules, limits)


async def _any_starter(rules: DeckRules, limits: Limits) -> DeckReport:
    left = list(COMMANDER_STARTERS if rules.has_commanders else STARTERS)
    while left:
        left.remove(starter := secrets.choice(left))
        if not (report := await deck_report(ALL_STARTERS[starter], rules, limits)).problems:
            return report
    raise Refused("bad_table", "No starter deck can be played on these terms, so a bot needs a deck of its own.")


async def _off_the_loop(work: Callable[[], T], lookup: bool, long: bool = False) -> T:
    return await asyncio.get_running_loop().run_in_executor(_DECK_CHECKERS[lookup, long], work)


def _require_one_of(known: Collection[str], asked: str, what: str) -> None:
    if asked not in known:
        raise Refused("bad_table", f"The {what} here are: {', '.join(known)}.")
