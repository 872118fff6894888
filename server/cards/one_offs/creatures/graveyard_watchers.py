"""Creatures that act as cards reach a graveyard or leave it."""

from collections.abc import Iterator

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import activated, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeSelf
from server.cards.notation.effects.binding import DefinedX, Defining, Later
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Put, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    OTHER,
    PERMANENT,
    PLANESWALKER,
    SPELL,
    THIS,
    YOURS,
    WithCounters,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Among, Measuring, NamedLike, OwnedBy
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    IT_BEFORE,
    OPPONENTS,
    SELF,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.instead import exile_instead
from server.cards.notation.replacements.would import WouldMove
from server.cards.notation.triggers.faces import TurnsFaceUp
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Dies, LeavesYourGraveyard
from server.cards.notation.values.amounts import CountersOn, ManaValueOf
from server.cards.notation.values.conditions import Matches
from server.cards.notation.values.tallies import Minus
from server.cards.notation.values.whereabouts import StillThere
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.words import Words

_lesser = ARTIFACT & CARD & Measuring("mana value", Limit("<", ManaValueOf(IT_BEFORE)))
_salvage = to_hand(target(Each(_lesser, "graveyard", YOU)))
one_off(
    "Scrap Trawler",
    "722639ce7d92",
    when(Dies(), _salvage),
    when(Dies(OTHER & ARTIFACT & YOURS), _salvage),
)

# On the battlefield, a creature card is a nontoken creature.
one_off("Anafenza, the Foremost", "95bdbced1944", exile_instead(WouldMove(CREATURE & CARD, whose=OPPONENTS)))

_saved = Remembered("saved")
_return = when(Dies(Among(_saved) & OwnedBy(YOU)), Put(IT, "battlefield"))
one_off(
    "Saffi Eriksdotter",
    "d8c404f0d2f5",
    activated(
        cost(SacrificeSelf()),
        told(
            "when target creature is put into your graveyard this turn, return that card to the battlefield",
            Later(((target(CREATURE), _saved),), _return, "end_of_turn"),
        ),
    ),
)

_either_way = OneOf((Put(SELF, "battlefield", under=YOU), Put(SELF, "battlefield", under=YOU, face_down=True)))
one_off(
    "Deathmist Raptor", "a73bee1fdbdf", Triggered(May(_either_way), TurnsFaceUp(PERMANENT & YOURS), zone="graveyard")
)


class _ReturnsToHand(LeavesYourGraveyard, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.ZoneChanged)
        if event.destination == "hand":
            yield from super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return "when this card is put into your hand from your graveyard"


one_off("Golgari Brownscale", "780ac58399ae", Triggered(GainsLife(2), _ReturnsToHand(THIS), zone="graveyard"))


class _NamedInItsCastersGraveyard(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return NamedLike(Each(CARD, "graveyard", YOU)).matches(Context(ctx.game, ctx.source, each.controller), each)

    def describe(self, words: Words) -> str:
        return "with the same name as a card in their graveyard"


one_off(
    "Dragonlord Kolaghan",
    "d4940698e20c",
    when(
        Casts((CREATURE | PLANESWALKER) & SPELL & _NamedInItsCastersGraveyard(), OPPONENTS), LosesLife(10, THE_PLAYER)
    ),
)

_lives = DefinedX("lives left", Minus(CountersOn(IT_BEFORE, "revival"), 1))
_cat = Remembered("cat")
_revived = when(BeginningOfNext("end", EACH_PLAYER), Put(_cat, "battlefield", counter="revival", counters=_lives))
one_off(
    "Nine-Lives Familiar",
    "a22850f03f86",
    when(
        Dies(),
        told(
            "return it to the battlefield with one fewer revival counter on it at the beginning of the next end step",
            Defining(Later(((IT, _cat),), _revived), _lives),
        ),
        only_if=Matches(IT_BEFORE, WithCounters("revival")),
    ),
)

_healing = May(GainsLife(1))
one_off(
    "Firemane Angel",
    "c83bfdd1fa9f",
    *(
        Triggered(_healing, BeginningOf("upkeep"), StillThere(SELF, zone), zone)
        for zone in ("battlefield", "graveyard")
    ),
)
