"""Spells that treat two groups, or two zones, in one sentence."""

from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.effects.hand import Discard, DiscardThese
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.linked_choices import Choose, OfChosenType
from server.cards.notation.effects.moves import Destroy, Put, PutTogether, exile, to_hand
from server.cards.notation.effects.piles import LookAt, Remaining, Reveal, TopCards, Within
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If, OneOf, steps
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    PERMANENT,
    PLANESWALKER,
    YOURS,
    ControlledBy,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measuring, NamedLike
from server.cards.notation.objects.references import OPPONENTS, YOU, ControllerOf, Remembered, Together
from server.cards.notation.objects.targets import target, target_opponent, target_player
from server.cards.notation.statics.stats import Boost
from server.cards.notation.values.amounts import Count, HandSize, LifeOf
from server.cards.notation.values.conditions import Compares, YouControl
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.measures import Half
from server.cards.one_offs.index import one_off
from server.rules.core.model.costs import Cost

one_off(
    "Zealous Persecution",
    "25d9822a6ad9",
    spell(
        until_end_of_turn(Each(CREATURE & YOURS), Boost(1, 1)),
        until_end_of_turn(Each(CREATURE & OPPOSING), Boost(-1, -1)),
    ),
)
one_off(
    "Skulduggery",
    "4a7091e5052b",
    spell(
        until_end_of_turn(target(CREATURE & YOURS), Boost(1, 1)),
        until_end_of_turn(target(CREATURE & OPPOSING), Boost(-1, -1)),
    ),
)

_player = target_player()
_theirs = Each(CREATURE & ControlledBy(_player))
one_off(
    "Marsh Casualties",
    "e162eacae5ca",
    spell(If(Paid("kicker"), until_end_of_turn(_theirs, Boost(-2, -2)), until_end_of_turn(_theirs, Boost(-1, -1)))),
)

_of_the_type = Each(PERMANENT & OfChosenType() & ControlledBy(_player))
one_off(
    "Turnabout",
    "dd45863fb54d",
    spell(Choose("card type", among=("artifact", "creature", "land")), OneOf((Tap(_of_the_type), Untap(_of_the_type)))),
)
one_off(
    "Tsabo's Decree",
    "07a510524fc0",
    spell(
        Choose("creature type"),
        Reveal(Each(CARD, "hand", _player)),
        DiscardThese(Each(CREATURE & CARD & OfChosenType(), "hand", _player), _player),
        Destroy(Each(CREATURE & OfChosenType() & ControlledBy(_player)), False),
    ),
)
one_off(
    "Liliana's Triumph",
    "b10a492c5e64",
    spell(Sacrifice(CREATURE, OPPONENTS), If(YouControl(Subtype("Liliana") & PLANESWALKER), Discard(who=OPPONENTS))),
)

_victim = target(CREATURE & OPPOSING & Measuring("mana value", Limit("<=", 2)))
_its_player = ControllerOf(_victim)
_hand, _graveyard = (Each(CARD & NamedLike(_victim), zone, _its_player) for zone in ("hand", "graveyard"))
one_off(
    "Legion's End",
    "75e038f84107",
    spell(
        exile(Together((_victim, Each(CREATURE & NamedLike(_victim) & ControlledBy(_its_player))))),
        Reveal(Each(CARD, "hand", _its_player)),
        exile(Together((_hand, _graveyard))),
    ),
)

_opponent, _shown = target_opponent(), Remembered("shown", "them")
_held = Picked("held", Within(~LAND & CARD, "hand", these=_shown))
_buried = Picked("buried", Each(CARD, "graveyard", _opponent))
one_off(
    "Agonizing Remorse",
    "945c69ec0ed1",
    spell(
        Keeping(Reveal(Each(CARD, "hand", _opponent)), _shown.name),
        OneOf((Picking(_held, exile(_held), "exile"), Picking(_buried, exile(_buried), "exile"))),
        LosesLife(1),
    ),
)

_first, _second, _third = target_opponent(), target_opponent(), target_opponent()
one_off(
    "Rush of Dread",
    "a8a3ce16272f",
    spell(
        Modes(
            (
                Sacrifice(CREATURE, _first, Half(Count(Each(CREATURE & ControlledBy(_first))), True)),
                Discard(Half(HandSize(_second), True), _second),
                LosesLife(Half(LifeOf(_third), True), _third),
            ),
            most=3,
            costs=(Cost("{1}"), Cost("{2}"), Cost("{2}")),
        )
    ),
)

_seen = Remembered("seen", "them")
_kept = Picked("kept", Within(CARD, "library", these=_seen))
one_off(
    "Wail of the Forgotten",
    "4c3b9ab71623",
    spell(
        Modes(
            (
                to_hand(target(~LAND & PERMANENT)),
                Discard(who=_opponent),
                steps(
                    Keeping(LookAt(TopCards(YOU, 3)), _seen.name),
                    PutTogether(
                        (Picking(_kept, to_hand(_kept), "take"), Put(Remaining(_seen, _kept.name), "graveyard"))
                    ),
                ),
            ),
            other_count_if=Compares(Count(Each(PERMANENT & CARD, "graveyard", YOU)), Limit(">=", 8)),
            other_count=(1, 3),
        )
    ),
)
