"""Cards that do something as creatures attack."""

from collections.abc import Sequence

from events.state import GameObject
from server.cards.keywords.evergreen import DOUBLE_STRIKE, VIGILANCE
from server.cards.keywords.exert import ENLISTED, MayExert
from server.cards.notation.building import face, when
from server.cards.notation.combat.attackers import OtherOpponents
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import DefinedX, Defining, Keeping, Later, Picked, Picking, WhenYouDo
from server.cards.notation.effects.counters import GetEnergy, PayEnergy
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.faces.turning import IsFaceDown, TurnFaceUp
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import EachTime, Lasting, until_end_of_turn
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.linked_choices import ChooseName
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May, MayPay
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.effects.turns import AddCombat
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    CARD,
    CREATURE,
    ENCHANTMENT,
    LAND,
    OTHER,
    THIS,
    YOURS,
    Subtype,
    Supertype,
)
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard
from server.cards.notation.objects.joint_limits import AllDifferent
from server.cards.notation.objects.linked_groups import Attacked
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Among, Is
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    IT,
    OPPONENTS,
    SELF,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks, AttacksUnblocked, AttacksWith
from server.cards.notation.triggers.combined import OneOrMore, While
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import Discards
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import THAT_MUCH, HandSize, HowMany, PowerOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.tallies import SummaryOfThose
from server.cards.notation.values.whereabouts import StillThere
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import Told, told
from server.rules.actions.library import arrange, reveal, top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.names import names_of

_LEGEND = Supertype("Legendary") & CREATURE & YOURS
_swoop = Put(SELF, "battlefield", yours=True, attacking=True)
one_off(
    "Senu, Keen-Eyed Protector",
    "fd8832aead57",
    Triggered(_swoop, AttacksUnblocked(_LEGEND), StillThere(SELF, "exile"), "exile"),
)

_RAGAVAN = Card("Ragavan", (face("Ragavan", "", "Legendary Creature — Monkey", "2/1", colors="R"),), "token")
_monkey = Remembered("monkey", "that token")
one_off(
    "Kari Zev, Skyship Raider",
    "41cb1e2d1cbd",
    when(
        Attacks(),
        Keeping(CreateTokens(_RAGAVAN, tapped=True, attacking=True), _monkey.name),
        Later((), when(BeginningOfNext("end_combat", EACH_PLAYER), exile(_monkey))),
    ),
)

_myr = Picked("myr", Each(Is("untapped") & Subtype("Myr") & YOURS), ANY_NUMBER, up_to=True)
_so_many = DefinedX("tapped", HowMany(_myr))
_barrage = steps(until_end_of_turn(SELF, Boost(_so_many, 0)), DealDamage(_so_many, Attacked(SELF)))
one_off(
    "Myr Battlesphere",
    "7c484d1204f9",
    when(
        Attacks(),
        Picking(_myr, Tap(_myr), "tap"),
        told(
            "with X as their number, ~ gets +X/+0 until end of turn "
            "and deals X damage to the player or planeswalker that it attacks",
            Defining(_barrage, _so_many),
        ),
    ),
)


class _MayExertOnce(MayExert, frozen=True):
    def offer(self, ctx: Context, busy: Sequence[int]) -> Play[list[int]]:
        assert self.reward is not None
        if ctx.game.catalogue.uses(ctx.game.state.memory.this_turn.triggers, ctx.source.id, self.reward):
            return []
        return (yield from super().offer(ctx, busy))

    def describe(self, words: Words) -> str:
        return super().describe(words).replace("as it attacks", "as it attacks, once a turn", 1)


_second_wind = when(WhenYouDo(), Untap(Each(OTHER & CREATURE & YOURS)), AddCombat(False))
one_off("Combat Celebrant", "ed911224ff93", _MayExertOnce(_second_wind))

_cards = DefinedX("cards", HandSize(YOU))
_herd = target(CREATURE, count=100, up_to=True)
one_off(
    "Baldin, Century Herdmaster",
    "45f68cfe15aa",
    when(Attacks(), Defining(until_end_of_turn(_herd, Boost(0, _cards)), _cards)),
)


class _WornOrMadeOfMagic(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return (ENCHANTMENT | Is("enchanted")).matches(ctx, each)

    def describe(self, words: Words) -> str:
        return "that is enchanted or an enchantment"


one_off("Kestia, the Cultivator", "5794c61009c7", when(Attacks(CREATURE & YOURS & _WornOrMadeOfMagic()), DrawCards(1)))

_masked = Picked("masked", Each(IsFaceDown(True) & CREATURE & YOURS))
_in_force = Compares(SummaryOfThose("total", "power", Remembered(IT.name, "them")), Limit(">=", 6))
one_off(
    "Ugin's Mastery",
    "4e19616a5fa1",
    when(While(AttacksWith(YOU, CREATURE, Limit(">=", 1)), _in_force), May(Picking(_masked, TurnFaceUp(_masked)))),
)


def _as_it_enters_or_attacks(*effects: Effect) -> list[Triggered]:
    return [when(each, *effects) for each in (Enters(), Attacks())]


_elf = target(in_your_graveyard(Subtype("Elf")))
one_off("Mirkwood Elk", "bf7fbe8a6d17", *_as_it_enters_or_attacks(to_hand(_elf), GainsLife(PowerOf(_elf))))

_unalike = Picked("unalike", Each(CREATURE), ANY_NUMBER, up_to=True, jointly=AllDifferent("power"))
_twice = Picking(_unalike, until_end_of_turn(_unalike, grant(DOUBLE_STRIKE)))
one_off("Sigarda's Vanguard", "d33eca67a894", *_as_it_enters_or_attacks(_twice))
_zeal = DefinedX("zeal", PowerOf(SELF))
_inspire = Defining(until_end_of_turn(_unalike, Boost(_zeal, _zeal), grant(VIGILANCE)), _zeal)
one_off("Sigardian Zealot", "860082ad2b3a", when(BeginningOf("begin_combat"), Picking(_unalike, _inspire)))

_again = MayPay(cost(PayEnergy(8)), steps(Untap(Each(CREATURE & YOURS)), AddCombat(False)))
one_off("Lightning Runner", "0b137976679f", when(Attacks(), GetEnergy(2), _again))

_clue = Picked("clue", in_your_graveyard(Among(Remembered(IT.name, "discarded"))))
_lead = Remembered("lead", "that card")
_follow = May(
    Keeping(Picking(_clue, Told(exile(_clue), "exile one of those cards from your graveyard")), _lead.name),
    Lasting(MayPlay(False), "end_of_turn", _lead),
)
one_off(
    "Conspiracy Theorist",
    "adadd3c81a33 53e5db6e36a0",
    when(Attacks(), MayPay(cost("{1}", DiscardCost(CARD)), DrawCards(1))),
    when(OneOrMore(Discards(YOU, ~LAND & CARD)), _follow),
)


class _GuessTheTopCards(Effect, frozen=True):
    naming: ChooseName = ChooseName()

    def merged(self) -> Sequence[Effect]:
        return (self.naming,)

    def run(self, ctx: Context) -> Play[None]:
        game, guesses = ctx.game, {}
        for seat in game.apnap():
            guesses[seat] = yield from self.naming.pick(Context(game, ctx.source, seat))
        tops = [card for seat in game.apnap() for card in top_cards(game, seat, 1)]
        for card in tops:
            reveal(game, [card])
        right = [card for card in tops if guesses[card.owner] in names_of(game, card)]
        yield from move_all(game, right, "hand", "put")
        for card in tops:
            if card not in right and game.exists(card):
                arrange(game, card.owner, bottom=[card])

    def describe(self, words: Words) -> str:
        return (
            "each player names a card, then reveals the top card of their library. "
            "It goes to their hand if they named it, and otherwise to the bottom"
        )


one_off("Conundrum Sphinx", "cf143b514605", when(Attacks(), _GuessTheTopCards()))


_spread = when(DealsDamage(THIS, True, OPPONENTS), DealDamage(THAT_MUCH, OtherOpponents(THE_PLAYER)))
one_off(
    "Human Torch", "e66352a86c11", when(Attacks(), MayPay(cost("{R}{G}{W}{U}"), EachTime((), _spread, "end_of_turn")))
)


class _HasJustEnlisted(Condition, frozen=True):
    """It is asked as attackers have been declared, when the reward for enlisting has yet to go on the stack."""

    def holds(self, ctx: Context) -> bool:
        waiting = (each for each in ctx.game.state.triggered.values() if each.source in IT.select(ctx))
        return any(each.link is not None and ENLISTED.name in each.link.values for each in waiting)

    def describe(self, words: Words) -> str:
        return "it has enlisted a creature"


one_off(
    "Aradesh, the Founder",
    "9b235433b326",
    when(
        While(Attacks(CREATURE & YOURS), _HasJustEnlisted()),
        until_end_of_turn(IT, grant(DOUBLE_STRIKE)),
        If(Compares(PowerOf(IT), Limit(">=", 4)), DrawCards(1)),
    ),
)
