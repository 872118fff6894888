"""Cards that count something unusual to see how many tokens they create."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.keywords.coins_and_dice import ResultsTable, RollDice, Row
from server.cards.keywords.evergreen import FLYING, TRAMPLE
from server.cards.keywords.poison import toxic
from server.cards.keywords.predefined_tokens import MUTAGEN, TREASURE
from server.cards.notation.building import spell, token, when
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, Picked, Picking, Reflexive, WhenYouDo
from server.cards.notation.effects.choices.paying_x import PAID_X, MayPayX
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, Put, exile
from server.cards.notation.effects.optional import Unless
from server.cards.notation.effects.piles import StillExiled, TopCards, Within
from server.cards.notation.effects.repeating.for_each import OneForEachPlayer, SeatFromYou
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.effects.turns import Owe, TakeExtraTurn
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    LAND,
    OPPOSING,
    OTHER,
    PERMANENT,
    THIS,
    YOURS,
    ControlledBy,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.joint_limits import AllAlike
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_ONE,
    EACH_PLAYER,
    IT,
    MOVED,
    OPPONENTS,
    SELF,
    YOU,
    ControllerOf,
    Remembered,
)
from server.cards.notation.objects.targets import Targeted, any_target, target
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, X
from server.cards.notation.values.conditions import Compares, Matches, Untrue
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.earlier import TimesResolved
from server.cards.notation.values.history import DamageThisTurn
from server.cards.notation.values.mana_spent import ManaSpentOn
from server.cards.notation.values.measures import PoisonOf
from server.cards.notation.values.players import HowManyPlayers, PlayersWho
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.actions.damage import deal_damage
from server.rules.actions.keyword_actions import note_if_watched
from server.rules.core.asking import ask_objects
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play

one_off(
    "Notorious Throng",
    "c4d518284f05",
    spell(
        CreateTokens(token("B", "Creature — Faerie Rogue", "1/1", FLYING), DamageThisTurn(OPPONENTS)),
        If(Paid("prowl"), Owe(TakeExtraTurn())),
    ),
)


class _YourHitters(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        hits = ctx.game.state.memory.this_turn.hits
        return len({source for source, seat, traits in hits if seat == ctx.controller and "Creature" in traits.types})

    def things(self, words: Words, plural: bool) -> str:
        return f"creature{'s' * plural} of yours that dealt combat damage to a player this turn"


one_off("Excess", "2c238d41108c", spell(CreateTokens(TREASURE, _YourHitters())))

_size = DefinedX("size", ManaSpentOn(SELF))
_wurm = CreateTokens(token("G", "Creature — Phyrexian Wurm", "0/0", TRAMPLE, toxic(1)), size=(_size, _size))
_corrupted = HowManyPlayers(PlayersWho(OPPONENTS, Compares(PoisonOf(EACH_ONE), Limit(">=", 3))))
one_off("Wurmquake", "1fedab848200", spell(Defining(steps(_wurm, replace(_wurm, count=_corrupted)), _size)))


class _AttacksYourSide(Attacks, frozen=True):
    """506.2: you also defend your planeswalkers, and the battles that you protect."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        attacks = tuple(each for each in event.attacks if each.defender == ctx.controller)
        return super().occurrences(ctx, replace(event, attacks=attacks))

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} you, a planeswalker you control, or a battle you protect"


one_off(
    "Kazuul, Tyrant of the Cliffs",
    "ff8350fdaff4",
    when(
        _AttacksYourSide(CREATURE & OPPOSING),
        Unless(CreateTokens(token("R", "Creature — Ogre", "3/3")), ControllerOf(IT), Cost("{3}")),
    ),
)

_blast = Reflexive((), when(WhenYouDo(), DealDamage(PAID_X, any_target())))
one_off(
    "Rose Room Treasurer",
    "bf2483da0471",
    when(
        Enters(OTHER & CREATURE & YOURS),
        If(Compares(TimesResolved(), Limit("<=", 2)), CreateTokens(TREASURE), MayPayX(Cost("{X}"), _blast)),
    ),
)

_wrath = Destroy(Each(CREATURE), regenerable=False)
_spirits = CreateTokens(token("W", "Creature — Spirit", "1/1", FLYING), 2)
_threshold = Compares(Count(Each(CARD, "graveyard", YOU)), Limit(">=", 7))
one_off("Kirtar's Wrath", "075e697f2162 fa6570198f0b", spell(If(_threshold, steps(_wrath, _spirits), _wrath)))

_ROGUE: Final = token("B", "Creature — Rogue", "2/2")
_told = target(Each(CARD, "graveyard"))
one_off(
    "Misfortune Teller",
    "470b2a0aaadc",
    *(
        when(
            trigger,
            exile(_told),
            If(Matches(_told, CREATURE), CreateTokens(_ROGUE)),
            If(Matches(_told, LAND), CreateTokens(TREASURE)),
            If(Matches(_told, ~CREATURE & ~LAND & CARD), GainsLife(3)),
        )
        for trigger in (Enters(), DealsDamage(THIS, True, EACH_PLAYER))
    ),
)

_kicked = Paid("kicker")
_some = Targeted(Each(CARD, "graveyard"), None, 2, True, only_if=Untrue(_kicked), jointly=AllAlike("owner"))
_all = Each(CARD, "graveyard", Targeted(None, EACH_PLAYER, only_if=_kicked))
one_off(
    "Waste Management",
    "a6582a219110",
    spell(If(_kicked, exile(_all), exile(_some)), CreateTokens(_ROGUE, Count(ThisWay(CREATURE & CARD, verb="exiled")))),
)


class _NotingTheHurt(DealDamage, frozen=True):
    """Binds the objects that are dealt damage as `CHOSEN`."""

    def run(self, ctx: Context) -> Play[None]:
        earlier = len(ctx.game.state.memory.this_turn.damage)
        yield from super().run(ctx)
        hurt = (target for _, target, _ in ctx.game.state.memory.this_turn.damage[earlier:] if not is_player(target))
        ctx.values[CHOSEN.name] = tuple(dict.fromkeys(hurt))


_one_each = OneForEachPlayer(
    tuple(target(CREATURE & ControlledBy(SeatFromYou(each)), up_to=True) for each in range(1, MOST_SEATS)), "opponent"
)
one_off(
    "Shellshock",
    "0357daa8aefc",
    spell(
        _NotingTheHurt(X, _one_each), CreateTokens(MUTAGEN, Count(ThisWay(CREATURE, these=CHOSEN, verb="dealt damage")))
    ),
)

_found = Remembered("found", "them")
_land = Picked("land", Within(LAND & CARD, "exile", these=_found), up_to=True)
_pack = steps(
    CreateTokens(token("G", "Creature — Wolf", "2/2")),
    AddCounters(MOVED, PLUS_ONE, Count(ThisWay(CREATURE & CARD, these=_found, verb="exiled"))),
)
_city = steps(
    Put(StillExiled(PERMANENT & CARD, "exile", these=ExiledWithThis()), "battlefield", yours=True), SacrificeIt(SELF)
)
one_off(
    "Journey to the Lost City",
    "91eea1099661",
    when(
        BeginningOf("upkeep"),
        Keeping(exile(TopCards(YOU, 4)), _found.name),
        RollDice(20),
        ResultsTable(
            (Row(1, 9, Picking(_land, Put(_land, "battlefield", yours=True))), Row(10, 19, _pack), Row(20, 20, _city))
        ),
    ),
)


class _Predation(Effect, frozen=True):
    beasts: CreateTokens
    prey: Each

    def run(self, ctx: Context) -> Play[None]:
        game, prey = ctx.game, ctx.objects(self.prey)
        yield from self.beasts.run(ctx)
        free, fights = ctx.permanents(MOVED), list[tuple[GameObject, GameObject]]()
        for victim in prey:
            # Where another effect has made them differ, it matters which fights which.
            unlike = list({(each.definition, each.copy_exceptions): each for each in reversed(free)}.values())
            ask = ask_objects(
                game, ctx.controller, "choose", unlike, ctx.source, f"choose what fights {victim.traits.name}"
            )
            for beast in (yield from ask.pick(1, 1)):
                free.remove(beast)
                fights.append((beast, victim))
        fights = [pair for pair in fights if all(game.exists(each) and CREATURE.matches(ctx, each) for each in pair)]
        sides = [side for one, other in fights for side in ((one, other), (other, one))]
        for each, _ in sides:
            note_if_watched(game, each.controller, "fight", each.id)
        yield from deal_damage(game, [Damage(one, other.id, game.traits(one).power) for one, other in sides])

    def describe(self, words: Words) -> str:
        return f"{self.beasts.describe(words)}. All at once, each fights its own one of those creatures"


_prey = Each(CREATURE & OPPOSING)
one_off(
    "Ezuri's Predation",
    "09c3056260d4",
    spell(_Predation(CreateTokens(token("G", "Creature — Phyrexian Beast", "4/4"), Count(_prey)), _prey)),
)
