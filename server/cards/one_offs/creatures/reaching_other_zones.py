"""Creatures that change, fetch or hold cards outside the battlefield."""

from events.values import Bound
from server.cards.keywords.evergreen import TRAMPLE
from server.cards.notation.building import activated, static, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import Keeping, Later, Naming, Picked, Picking
from server.cards.notation.effects.choices.search import WasIn
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.exile import ComeBack, ExiledWithThis, ExileWhileHere, MayPlay
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library import Mill, Shuffle
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Reveal, StillExiled, TopCards, Within
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    ENCHANTMENT,
    LAND,
    OTHER,
    PERMANENT,
    THIS,
    YOURS,
    ControlledBy,
    Supertype,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, IT, MOVED, SELF, YOU, Remembered, Together
from server.cards.notation.objects.targets import target, target_opponent
from server.cards.notation.statics.modifications import LoseAllAbilities, grant
from server.cards.notation.statics.stats import Boost, SetOneStat, SetStats
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters, PutIntoGraveyardFrom
from server.cards.notation.values.amounts import THAT_MUCH, Plus
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.measures import Kinds
from server.cards.notation.values.this_way import NonePut
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Number

_away = Remembered("away", "that card")
_came_to_you = If(Matches(MOVED, YOURS & WasIn("battlefield")), AddCounters(SELF, "+1/+1"))
_back = told(
    "return that card to the battlefield under its owner's control, and if that is you, put a +1/+1 counter on ~",
    Put(_away, "battlefield"),
    _came_to_you,
)
one_off(
    "Phelia, Exuberant Shepherd",
    "b2555976f032",
    when(
        Attacks(),
        Keeping(exile(target(OTHER & ~LAND & PERMANENT, up_to=True)), _away.name),
        Later((), when(BeginningOfNext("end", EACH_PLAYER), _back)),
    ),
)

_types = Kinds("card types", StillExiled(CARD, "exile", these=ExiledWithThis()))
one_off(
    "Keen-Eyed Curator",
    "d054e1faa319",
    static(SELF, Boost(4, 4), grant(TRAMPLE), as_long_as=Compares(_types, Limit(">=", 4))),
)


class _Blank(LoseAllAbilities, frozen=True):
    """208.2a: with nothing to define it, a star is 0."""

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        super().modify(traits, measured)
        for star in traits.stars:
            if isinstance(star, SetStats):
                traits.power, traits.toughness = _without_star(star.power), _without_star(star.toughness)
            elif isinstance(star, SetOneStat):
                setattr(traits, star.stat, _without_star(star.number))


def _without_star(number: Number) -> int:
    if isinstance(number, Plus):
        return _without_star(number.first) + _without_star(number.second)
    return number if isinstance(number, int) else 0


one_off("Yixlid Jailer", "b1e795b0bec9", static(Each(CARD, "graveyard"), _Blank()))


_foe = target_opponent()
_theirs = target(CREATURE & ControlledBy(_foe), up_to=True)
_held = Picked("held", Within(CARD | PERMANENT, "hand", these=Together((Each(~LAND & CARD, "hand", _foe), _theirs))))
_holding = If(Matches(_held, WasIn("hand")), ExileWhileHere(_held, ComeBack("hand")), ExileWhileHere(_held))
one_off(
    "Cloak and Dagger, Entwined",
    "b9875b4e3e53",
    when(
        Enters(),
        Naming(Together((_foe, _theirs))),
        Reveal(Each(CARD, "hand", _foe)),
        May(
            told(
                "exile that creature or a nonland card from that hand for as long as ~ stays on the battlefield",
                Picking(_held, _holding, "exile"),
            )
        ),
    ),
)

_together = Put(Together((SELF, target(in_your_graveyard(LAND)))), "battlefield", tapped=True)
one_off("Sandman, Shifting Scoundrel", "cefa8db8dc6c", Activated(_together, cost("{3}{G}{G}"), "graveyard"))

one_off(
    "Urza, Lord High Artificer",
    "c6f6abcd5a48",
    activated("{5}", Shuffle(), exile(TopCards(YOU)), Lasting(MayPlay(True, True), "end_of_turn", MOVED)),
)

_gift = Picked("card", in_your_graveyard(~LAND), who=Remembered("opponent", "that player"))
one_off(
    "Tasigur, the Golden Fang",
    "5daa2c0fd74a",
    activated("{2}{G/U}{G/U}", Mill(2), ChooseOpponent("opponent"), Picking(_gift, to_hand(_gift))),
)

_milled = Picked("card", Within(CARD, "graveyard", these=Remembered(IT.name, "them")))
one_off(
    "Colossal Grave-Reaver",
    "04fdedb39c3c",
    when(
        OneOrMore(PutIntoGraveyardFrom(CREATURE & CARD & OwnedBy(YOU))),
        Picking(_milled, Put(_milled, "battlefield"), "battlefield"),
    ),
)

_finds = Picked("cards", Within((Supertype("Legendary") | ENCHANTMENT) & CARD, "graveyard"), ANY_NUMBER, True)
one_off(
    "Nashi, Searcher in the Dark",
    "52b05d96a29a",
    when(
        DealsDamage(THIS, True, EACH_PLAYER),
        Mill(THAT_MUCH),
        May(Picking(_finds, to_hand(_finds), "take")),
        If(NonePut(MOVED, "hand"), AddCounters(SELF, "+1/+1")),
    ),
)
