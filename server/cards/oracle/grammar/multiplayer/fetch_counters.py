"""Fetch counters, which let the player who exiled a card play it later."""

from server.cards.notation.multiplayer.fetch_counters import FETCH, Fetch
from server.cards.oracle.parser.patterns import rule

rule("action", "put a fetch counter on <those>")(lambda _, cards: Fetch(cards.within("exile"), FETCH))
