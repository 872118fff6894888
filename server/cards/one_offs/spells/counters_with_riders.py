"""Counterspells that do something more."""

from server.cards.keywords.suspend import GAINED_SUSPEND, TIME
from server.cards.notation.building import spell, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping
from server.cards.notation.effects.choices.search import FindIn
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.mana import LoseMana
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.optional import MayPay, Unless
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import CounterIt
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.objects.ability_kinds import WithManaAbility
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ABILITY,
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    SORCERY,
    SPELL,
    THIS,
    YOURS,
    ControlledBy,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, spells
from server.cards.notation.objects.qualities import NamedLike, WithKeyword
from server.cards.notation.objects.references import YOU, ControllerOf, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.faces import TurnsFaceUp
from server.cards.notation.values.amounts import X
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Kinds, Summary
from server.cards.one_offs.casting.selectors import Became
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told

_spell = target(Each(SPELL, "stack"))
_caster = ControllerOf(_spell)
one_off(
    "Power Sink",
    "2052a0b48552",
    spell(
        MayPay(
            cost(GenericMana(X)),
            who=_caster,
            otherwise=steps(
                CounterIt(_spell), Tap(Each(LAND & WithManaAbility() & ControlledBy(_caster))), LoseMana(_caster)
            ),
        )
    ),
)

_any_spell = target(Each(SPELL, "stack"), up_to=True)
_greatest = DefinedX("greatest power", Summary("greatest", "power", Each(CREATURE & YOURS)))
one_off(
    "Repulsive Mutation",
    "e616f2feb58d",
    spell(
        AddCounters(target(CREATURE & YOURS), "+1/+1", X),
        Defining(Unless(CounterIt(_any_spell), ControllerOf(_any_spell), cost(GenericMana(_greatest))), _greatest),
    ),
)

_sorcery = target(spells(SORCERY))
_found = Remembered("namesakes", "them")
_search = FindIn(
    CARD & NamedLike(_sorcery), ANY_NUMBER, whose=ControllerOf(_sorcery), zones=("graveyard", "hand", "library")
)
one_off(
    "Invasive Surgery",
    "51d805958f72 6bd9fa6facc8",
    spell(
        CounterIt(_sorcery),
        If(
            Compares(Kinds("card types", Each(CARD, "graveyard", YOU)), Limit(">=", 4)),
            steps(Keeping(_search, _found.name), exile(_found), Shuffle(ControllerOf(_sorcery))),
        ),
    ),
)

_exiled = Became(_spell, "exile")
_lacking = Within(CARD & ~WithKeyword("suspend"), "exile", these=_exiled)
one_off(
    "Delay",
    "cb0a60a953f3",
    spell(
        CounterIt(_spell, "exile"),
        told(
            "it is exiled with three time counters on it, and gains suspend if it lacks that",
            AddCounters(_exiled, TIME, 3),
            modify(_lacking, grant(GAINED_SUSPEND), until=""),
        ),
    ),
)
one_off(
    "Kheru Spellsnatcher",
    "ecac12241722",
    when(TurnsFaceUp(THIS), CounterIt(_spell, "exile"), Lasting(MayPlay(False, True), "", _exiled)),
)
one_off("Kadena's Silencer", "04612c34b41b", when(TurnsFaceUp(THIS), CounterIt(Each(ABILITY & OPPOSING, "stack"))))
