"""Checking a deck, translating cards and suggesting names, which need no game."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from events.values import names_only
from server.cards.imported.errors import CardDataError
from server.cards.imported.naming import names_beginning
from server.cards.imported.store import imported_cards
from server.net.session import Session
from server.net.table_setup import deck_report, describe, on_the_wire, rules_for
from server.protocol.replies import DeckChecked, NamesSuggested, Translated
from server.protocol.requests import cards as requests
from server.rules.projector.projector import Refused

_CARD_READER: Final = ThreadPoolExecutor(1, "card reader")


async def look_up(session: Session, request: requests.Lookup) -> None:
    session.take_lookup()
    if isinstance(request, requests.CheckDeck):
        rules = await rules_for(request, lookup=True)
        report = await deck_report(request.deck, rules, session.services.limits, lookup=True)
        problems, notes = on_the_wire(report.problems), on_the_wire(report.notes)
        main, sideboard = names_only(report.main), names_only(report.sideboard)
        cards = await describe(report) if request.describe and report.understood else ()
        session.outbox.reply(
            DeckChecked(main, sideboard, problems, notes, report.hash, cards, report.candidates, report.by_hand)
        )
        return
    try:
        reply = await asyncio.get_running_loop().run_in_executor(_CARD_READER, _read_cards, request)
    except CardDataError as error:
        raise Refused("bad_translations", str(error)) from None
    session.outbox.reply(reply)


def _read_cards(request: requests.Translate | requests.SuggestNames) -> Translated | NamesSuggested:
    with imported_cards() as imported:
        if isinstance(request, requests.SuggestNames):
            return NamesSuggested(names_beginning(imported, request.text))
        if imported.fault:
            raise imported.fault
        return Translated(imported.translations(request.language, request.cards))
