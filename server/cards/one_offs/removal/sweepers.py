"""Spells that remove many permanents, and spare a chosen few."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.keywords.kicker import KICKED
from server.cards.keywords.overload import OVERLOAD
from server.cards.notation.building import spell, when
from server.cards.notation.effects.binding import Picked
from server.cards.notation.effects.choices.search import Sought, search
from server.cards.notation.effects.choices.sparing import PickForEachPlayer, all_but
from server.cards.notation.effects.choices.together import EveryKind
from server.cards.notation.effects.choices.two_piles import PickedPile, Separate
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Destroy, exile, to_hand
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import ForEachPlayer, If
from server.cards.notation.objects.filters import (
    ARTIFACT,
    BASIC_LAND,
    CARD,
    CREATURE,
    ENCHANTMENT,
    LAND,
    OPPOSING,
    PERMANENT,
    PLANESWALKER,
    ControlledBy,
    Subtype,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, all_of
from server.cards.notation.objects.joint_limits import AllAlike, AllDifferent
from server.cards.notation.objects.likeness import OfColors
from server.cards.notation.objects.matching import AnyOf
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_ONE,
    EACH_PLAYER,
    OPPONENTS,
    SELF,
    YOU,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.arithmetic import Fraction
from server.cards.notation.values.conditions import Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import shuffle
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle

_four_kinds = EveryKind((ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER))
_one_of_each = Picked("spared", Each(PERMANENT & ControlledBy(EACH_ONE)), 4, jointly=_four_kinds)
one_off(
    "Tragic Arrogance",
    "751a766ac1d4",
    spell(
        PickForEachPlayer(EACH_PLAYER, _one_of_each), SacrificeIt(all_but(~LAND & PERMANENT, _one_of_each), EACH_PLAYER)
    ),
)


class _OneOfEachPower(AllDifferent, frozen=True):
    def completes(self, ctx: Context, chosen: Sequence[GameObject], among: Sequence[GameObject]) -> bool:
        return len(chosen) == len(self.largest(ctx, among))

    def worded(self, so_many: str, among: str, words: Words) -> str:
        return "one creature of each power that any has"


_by_power = Picked("spared", Each(CREATURE), ANY_NUMBER, jointly=_OneOfEachPower("power"))
one_off(
    "Celestial Judgment",
    "e21784db5cca",
    spell(PickForEachPlayer(YOU, _by_power), Destroy(all_but(CREATURE, _by_power))),
)

_their_dead = Count(ThisWay(CREATURE & ControlledBy(EACH_ONE), verb="destroyed", as_they_were=True))
one_off(
    "Deadly Tempest",
    "48804d2a1a01",
    spell(Destroy(Each(CREATURE)), ForEachPlayer(EACH_PLAYER, LosesLife(_their_dead, EACH_ONE))),
)
one_off(
    "Iridian Maelstrom",
    "0abea5539ee5",
    spell(told("destroy all creatures that lack any of the five colors", Destroy(Each(CREATURE & ~OfColors("WUBRG"))))),
)

_SEA_FOLK: Final = AnyOf(tuple(map(Subtype, ("Merfolk", "Kraken", "Leviathan", "Octopus", "Serpent"))))
_flood = told(
    "return each creature that is no Merfolk, Kraken, Leviathan, Octopus, or Serpent to its owner's hand",
    to_hand(Each(CREATURE & ~_SEA_FOLK)),
)
one_off("Slinn Voda, the Rising Deep", "493fc2a740d1", when(Enters(), _flood, only_if=KICKED))
one_off(
    "Ultimate Nullification",
    "6453b8fa7102",
    spell(exile(Together((Each(CREATURE), Each(CARD, "graveyard")))), PutInLibrary(SELF, (BOTTOM,), YOU)),
)

_a_tenth = Fraction(Count(Each(CREATURE & ControlledBy(EACH_ONE))), 10)
one_off(
    "Legate Lanius, Caesar's Ace",
    "ba5858a84177",
    when(
        Enters(),
        told(
            "each opponent sacrifices one in ten of their creatures, rounded up",
            Sacrifice(CREATURE, OPPONENTS, _a_tenth),
        ),
    ),
)


class _SacrificeAPileEach(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        theirs = {seat: Each(CREATURE & ControlledBy(Remembered(f"player {seat}"))) for seat in ctx.players(OPPONENTS)}
        for seat, creatures in theirs.items():
            ctx.values[f"player {seat}"] = (seat,)
            if creatures.select(ctx):
                yield from Separate(creatures, f"pile {seat}", Remembered(f"player {seat}")).run(ctx)
        doomed: list[GameObject] = []
        for seat, creatures in theirs.items():
            doomed += yield from PickedPile("", creatures, first=Remembered(f"pile {seat}")).choose(ctx, "sacrifice")
        CHOSEN.bind(ctx, doomed)
        yield from SacrificeIt(CHOSEN, OPPONENTS).run(ctx)

    def describe(self, words: Words) -> str:
        return "each opponent splits their creatures into two piles. You choose one pile of each, and they sacrifice it"


one_off("Make an Example", "c67a1db69150", spell(_SacrificeAPileEach()))


class _ExileForLands(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    creatures: Selector

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        controllers = {each.id: each.controller for each in ctx.permanents(self.creatures)}
        yield from move_all(game, game.in_zone(list(controllers)), "exile", "exile")
        settle(game)
        owed = Counter(seat for each, seat in controllers.items() if each not in game.state.objects)
        seats, lands = [seat for seat in game.apnap() if owed[seat]], list[GameObject]()
        for seat in seats:
            lands += yield from search(ctx, seat, seat, Sought(BASIC_LAND & CARD, owed[seat]))
        yield from move(game, [Move(land, "battlefield", "put", tapped=True) for land in lands if game.exists(land)])
        for seat in game.apnap():
            if seat in seats:
                shuffle(game, seat)

    def describe(self, words: Words) -> str:
        return (
            f"exile {all_of(self.creatures, words)}. For each creature that a player loses this way, they search for a"
            " basic land card, which enters tapped, and then they shuffle"
        )


_not_yours = Each(CREATURE & OPPOSING)
_plain = Untrue(Paid(OVERLOAD))
one_off(
    "Winds of Abandon",
    "1b59ee76733f",
    spell(If(_plain, _ExileForLands(Targeted(_not_yours, only_if=_plain)), _ExileForLands(_not_yours))),
)
_alike = Targeted(Each(CREATURE), None, ANY_NUMBER, True, jointly=AllAlike("toughness"))
one_off("V.A.T.S.", "dd662f4858da", spell(Destroy(_alike)))
