"""Counterspells that do something more."""

from server.cards.keywords.suspend import GAINED_SUSPEND, TIME
from server.cards.notation.building import choose_one, spell, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, Picked, Picking
from server.cards.notation.effects.choices.search import FindIn
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.library import Shuffle, Surveil
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.mana import LoseMana
from server.cards.notation.effects.moves import exile, to_hand
from server.cards.notation.effects.optional import MayPay, Unless
from server.cards.notation.effects.piles import LookAt, Remaining, TopCards, Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.stack import AimedAt, CounterIt
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.objects.ability_kinds import WithManaAbility
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ABILITY,
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    PERMANENT,
    SORCERY,
    SPELL,
    THIS,
    YOURS,
    ControlledBy,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, spells
from server.cards.notation.objects.qualities import NamedLike, WithKeyword
from server.cards.notation.objects.references import YOU, ControllerOf, Remembered, Together
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.faces import TurnsFaceUp
from server.cards.notation.values.amounts import X, times
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Kinds, Summary
from server.cards.one_offs.casting.selectors import Became
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.model.costs import Cost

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

one_off(
    "Don't Make a Sound",
    "5a30f56d6b94",
    spell(MayPay(Cost("{2}"), told("you surveil 2", Surveil(2)), CounterIt(_spell), _caster)),
)

_top = Remembered("seen", "them")
_kept = Picked("kept", Within(CARD, "library", these=_top), 2, up_to=True)
one_off(
    "Thassa's Intervention",
    "eb8c2d0212ec",
    spell(
        choose_one(
            steps(
                Keeping(LookAt(TopCards(YOU, X)), _top.name),
                Picking(_kept, to_hand(_kept), "take"),
                PutInLibrary(Remaining(_top, _kept.name), (BOTTOM,), YOU, "in a random order"),
            ),
            Unless(CounterIt(_spell), _caster, cost(GenericMana(times(2, X)))),
        )
    ),
)

_threat = target(Each(SPELL & AimedAt(Together((YOU, Each(PERMANENT & YOURS)))), "stack"))
one_off("Hindering Light", "4dc78e65332b 866602d9f423", spell(CounterIt(_threat), DrawCards()))
