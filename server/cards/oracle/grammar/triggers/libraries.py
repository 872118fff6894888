"""Triggers about searching, about extra draws, and about cards that are exiled or discarded."""

from typing import Final

from server.cards.notation.objects.filters import CARD
from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.libraries import CardsExiled, DrawsExtra, SearchesOwnLibrary
from server.cards.notation.triggers.players import Discards
from server.cards.notation.values.conditions import TurnOf
from server.cards.oracle.grammar.triggers.triggers import Triggers, mention_player
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope
from server.rules.core.model.parts import Selector


@rule("event", "<anyone> draw(s) a card except the first one (they|you) draw in each of (their|your) draw steps")
def draws_extra(s: Scope, who: Selector) -> Triggers:
    mention_player(s, who)
    return (DrawsExtra(who),)


@rule("event", "<anyone> (search|searches) (their|your) library")
def searches(s: Scope, who: Selector) -> Triggers:
    mention_player(s, who)
    return (SearchesOwnLibrary(who),)


_EXILED: Final = "one or more cards are put into exile from"
meanings("event", {f"{_EXILED} your library and/or your graveyard": (CardsExiled(("library", "graveyard"), YOU),)})
meanings(
    "trigger",
    {
        f"whenever {_EXILED} graveyards and/or the battlefield during your turn": (
            CardsExiled(("graveyard", "battlefield"), EACH_PLAYER, TurnOf(YOU)),
        )
    },
)


meanings("event", {"one or more players discard one or more cards": (OneOrMore(Discards(EACH_PLAYER, CARD)),)})
