"""Cards that come back from graveyards."""

from functools import partial
from typing import Final

from events.state import GameObject
from server.cards.keywords.foretell import WasForetold
from server.cards.keywords.predefined_tokens import Investigate
from server.cards.keywords.soulbond import Paired, ThePair
from server.cards.notation.building import activated, spell, static, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import Later, Naming, Picked, Picking
from server.cards.notation.effects.choices.search import WasIn
from server.cards.notation.effects.choices.sparing import PickForEachPlayer, WithinTotal, announce_objects
from server.cards.notation.effects.choices.together import OneOfEach
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.faces.turning import Flip
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library import Mill
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.linked_choices import Choose, OfChosenType, choose_word
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If, OneOf
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    LAND,
    OTHER,
    PERMANENT,
    YOURS,
    ControlledBy,
    Subtype,
    Type,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard
from server.cards.notation.objects.origins import CameFrom
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    IT,
    OPPONENTS,
    SELF,
    YOU,
    Host,
    OwnerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.relations import Extreme
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import StandingX
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Dies, Enters, PutIntoGraveyard
from server.cards.notation.values.amounts import Count, PowerOf, times
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.earlier import CardsMovedThisTurn
from server.cards.notation.values.players import HowManyPlayers, PlayersWho
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import PERMANENT_TYPES
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import TriggeredOnceATurn


def _revive(picked: Picked) -> Effect:
    return Picking(picked, Put(picked, "battlefield"), "battlefield")


_FALLEN: Final = in_your_graveyard(CREATURE)
_pair = target(_FALLEN, count=2)
one_off(
    "Victimize",
    "bb11b179a776",
    spell(Naming(_pair), Attempt(Sacrifice(CREATURE), Put(_pair, "battlefield", tapped=True))),
)

_lost = target(in_your_graveyard(~LAND & PERMANENT))
_either_way = May(OneOf((Put(_lost, "battlefield"), to_hand(_lost))))
one_off(
    "Emeria Shepherd",
    "dff4823a6ea9",
    when(
        Enters(LAND & YOURS),
        told(
            "you may return target nonland permanent card from your graveyard to your hand, or to the"
            " battlefield if the land is a Plains",
            If(Matches(IT, Subtype("Plains")), _either_way, May(to_hand(_lost))),
        ),
    ),
)

_unearthed = Picked("unearthed", Each(CARD, "graveyard", YOU), at_random=True)
one_off(
    "Deadbridge Chant",
    "33e257b371d8",
    when(
        BeginningOf("upkeep"),
        Picking(_unearthed, Naming(_unearthed)),
        If(Matches(_unearthed, CREATURE), Put(_unearthed, "battlefield"), to_hand(_unearthed)),
    ),
)

_company = Together((SELF, target(in_your_graveyard(OTHER & CREATURE), up_to=True)))
one_off(
    "Slimefoot and Squee",
    "bdd8180e85cf",
    Activated(
        Put(_company, "battlefield", yours=True),
        cost("{1}{B}{R}{G}", SacrificeCost(Subtype("Saproling"))),
        "graveyard",
        as_sorcery=True,
    ),
)

_later = Later((), when(BeginningOfNext("upkeep"), May(Put(IT, "battlefield"))))
one_off(
    "Breathkeeper Seraph",
    "9866434069cc",
    static(
        ThePair(),
        grant(
            when(
                Dies(),
                _later,
            )
        ),
        as_long_as=Matches(SELF, Paired()),
    ),
)

_theirs = Picked("theirs", Each(CREATURE & CARD, "graveyard", OPPONENTS))
_chooser = Remembered("chooser", "that player")
_yours = Picked("yours", _FALLEN, who=_chooser)


class _NoteOwner(Effect, frozen=True):
    """With no card, any opponent may be named."""

    def run(self, ctx: Context) -> Play[None]:
        ctx.values[_chooser.name] = tuple(card.owner for card in ctx.known(_theirs))
        if not ctx.bound(_chooser.name) and _FALLEN.select(ctx):
            yield from ChooseOpponent(_chooser.name).run(ctx)

    def describe(self, words: Words) -> str:
        return "note its owner"


one_off(
    "Dawnbreak Reclaimer",
    "7e0d09c4e8e0",
    when(
        BeginningOf("end"),
        told(
            "choose a creature card in an opponent's graveyard, and that player chooses one in yours",
            PickForEachPlayer(YOU, _theirs, "choose"),
            _NoteOwner(),
            PickForEachPlayer(YOU, _yours, "choose"),
        ),
        May(
            told(
                "put both onto the battlefield under their owners' control",
                Put(Together((_theirs, _yours)), "battlefield"),
            )
        ),
    ),
)

_rescued = Picked(
    "rescued",
    in_your_graveyard(CREATURE & Besides(IT)),
    ANY_NUMBER,
    True,
    jointly=WithinTotal("power", StandingX(PowerOf(SELF))),
)
one_off("Moorland Rescuer", "5d9301e9682e", when(Dies(), _revive(_rescued), told("exile this card", exile(IT))))

_of_the_type = in_your_graveyard(CREATURE & OfChosenType())
one_off(
    "Haunting Voyage",
    "e9e645a97269",
    spell(
        Choose("creature type"),
        If(WasForetold(), Put(_of_the_type, "battlefield"), _revive(Picked("two", _of_the_type, 2, up_to=True))),
    ),
)

_strongest = Picked("strongest", in_your_graveyard(CREATURE & Extreme("greatest", "power", _FALLEN)))
one_off("Desecrator Hag", "6f0c2cd8cc43", when(Enters(), Picking(_strongest, to_hand(_strongest), "take")))

_robbed = target(Each(CARD, "graveyard", OPPONENTS))
one_off(
    "Nezumi Graverobber",
    "3d4273aa1419",
    activated(
        "{1}{B}", exile(_robbed), If(Compares(Count(Each(CARD, "graveyard", OwnerOf(_robbed))), Limit("==", 0)), Flip())
    ),
)


class _EachTakesAType(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, cards = ctx.game, list[GameObject]()
        for seat in game.apnap():
            theirs = Context(game, ctx.source, seat)
            kind = Subtype((yield from choose_word(theirs, "creature type")))
            among = partial(theirs.objects, in_your_graveyard(kind))
            cards += (
                picked := (yield from pick_objects(game, seat, "take", among, ctx.source, count=ANY_NUMBER, up_to=True))
            )
            announce_objects(ctx, seat, picked)
        yield from move_all(game, list(filter(game.exists, cards)), "hand", "return")

    def describe(self, words: Words) -> str:
        return "each player names a creature type, and takes any cards of it from their graveyard into their hand"


one_off("Grave Sifter", "622fd6196344", when(Enters(), _EachTakesAType()))

_KINDS: Final = OneOfEach(tuple(map(Type, sorted(PERMANENT_TYPES))))
one_off(
    "Revival Experiment",
    "62a2a1896478",
    spell(
        _revive(Picked("one of each", in_your_graveyard(PERMANENT), 6, True, jointly=_KINDS)),
        LosesLife(times(3, Count(ThisWay(CARD, verb="returned", arrived="battlefield")))),
        exile(SELF),
    ),
)

_saved = target(Each(PERMANENT & CARD & CameFrom("battlefield"), "graveyard"), count=3, up_to=True)
_helped = PlayersWho(
    OPPONENTS, Compares(Count(Within(PERMANENT & WasIn("battlefield") & ControlledBy(EACH_ONE))), Limit(">=", 1))
)
one_off(
    "Sudden Salvation",
    "463f114f8066",
    spell(
        Put(_saved, "battlefield", tapped=True),
        told("draw a card for each opponent who controls any of them", DrawCards(HowManyPlayers(_helped))),
    ),
)

one_off(
    "Dennick, Pious Apparition",
    "691d96070737",
    TriggeredOnceATurn(Investigate(), OneOrMore(PutIntoGraveyard(CREATURE & CARD))),
)
_cursed = Host("enchanted player")
one_off(
    "Fraying Sanity",
    "c090632577b2",
    when(BeginningOf("end", EACH_PLAYER), Mill(CardsMovedThisTurn(CARD, _cursed), _cursed)),
)
