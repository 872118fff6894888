"""Turning what a client asked for into a table's plan and its players, or refusing it."""

import asyncio
import secrets
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from events.log import Deck, Seat
from events.values import Clock, Terms
from server.bots import BOTS
from server.cards.decklists import FORMATS, BadRules, DeckReport, DeckRules, check_deck, deck_rules
from server.cards.decklists.report import Remark
from server.cards.starters import STARTERS
from server.limits import Limits
from server.net.replies import DeckProblem
from server.net.requests.tables import BotSeat, Create, TableTerms
from server.rules.projector import Refused
from server.tables.opening import Plan

# Suggesting names for a list full of misspellings is too slow for the event loop.
_DECK_CHECKER: Final = ThreadPoolExecutor(1, "deck-checker")


class BadDeck(Refused):
    def __init__(self, report: DeckReport) -> None:
        super().__init__("bad_deck", "\n".join(map(str, report.problems)))
        self.problems = tuple(DeckProblem(each.line, each.message) for each in report.problems)


def plan_for(asked: TableTerms, seats: int, *, judged: bool) -> Plan:
    try:
        deck_rules(asked.format)
    except BadRules as error:
        raise Refused("bad_table", str(error)) from None
    if asked.best_of > 1 and seats != 2:
        raise Refused("bad_table", "A match of several games is for two players.")
    clock = None if asked.clock is None else Clock(asked.clock.bank, asked.clock.free, asked.clock.idle)
    return Plan(seats, asked.format, asked.auto_pass, Terms(asked.listed, clock, asked.delay, judged, asked.best_of))


async def bots_for(create: Create, limits: Limits) -> list[Seat]:
    if len(create.bots) > create.seats:
        raise Refused("bad_table", f"{create.seats} seats cannot hold {len(create.bots)} bots.")
    return [await _bot(bot, seat, create.format, limits) for seat, bot in enumerate(create.bots)]


async def deck_report(deck: str, format: str, limits: Limits) -> DeckReport:
    _require_one_of(FORMATS, format, "formats")
    rules = DeckRules(format, single_game=False)
    report = await asyncio.get_running_loop().run_in_executor(_DECK_CHECKER, check_deck, deck, rules)
    cards = sum(entry.count for entry in (*report.main, *report.sideboard))
    if not report.problems and cards > limits.deck_cards:
        too_many = Remark(None, f"a deck here has at most {limits.deck_cards} cards, and this has {cards}.")
        return DeckReport(problems=(too_many,))
    return report


async def playable(deck: str, format: str, limits: Limits) -> Deck:
    report = await deck_report(deck, format, limits)
    if report.problems:
        raise BadDeck(report)
    return Deck(report.main, report.sideboard)


async def _bot(bot: BotSeat, seat: int, format: str, limits: Limits) -> Seat:
    _require_one_of(BOTS, bot.kind, "bots")
    deck = bot.deck
    if deck is None:
        starter = secrets.choice(list(STARTERS)) if bot.starter is None else bot.starter
        _require_one_of(STARTERS, starter, "starter decks")
        deck = STARTERS[starter]
    return Seat(seat, f"{bot.kind.capitalize()} bot {seat + 1}", None, bot.kind, await playable(deck, format, limits))


def _require_one_of(known: Collection[str], asked: str, what: str) -> None:
    if asked not in known:
        raise Refused("bad_table", f"The {what} here are: {', '.join(known)}.")
