"""Cards that goad, or keep others from attacking."""

from events.state import GameObject
from server.cards.keywords.designations import THE_MONARCH, Holds
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import spell, static, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.mana_costs import GenericMana
from server.cards.notation.effects.binding import DefinedX, Defining, Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.optional import MayPay
from server.cards.notation.effects.players.naming_players import NamePlayer
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tapping import StaysTapped, Untap
from server.cards.notation.multiplayer.attacked_players import AttacksSide, Side
from server.cards.notation.multiplayer.goad import IsGoaded
from server.cards.notation.objects.filters import (
    CREATURE,
    LAND,
    OPPOSING,
    PERMANENT,
    PLANESWALKER,
    SPELL,
    THIS,
    YOURS,
    ControlledBy,
    Subtype,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    ENCHANTED_CREATURE,
    IT,
    MOVED,
    OPPONENTS,
    THAT_SPELL,
    THE_PLAYER,
    YOU,
    ControllerOf,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.statics.combat_rules import CantAttackYou, goad
from server.cards.notation.statics.modifications import UnderYourControl, grant
from server.cards.notation.triggers.combined import NotingController, OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import CastsNth
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import HandSize, ManaValueOf
from server.cards.notation.values.conditions import Matches, Untrue
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.counters import can_get_counters, put_counters
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _CantBlockIfGoaded(ObjectRule, frozen=True):
    """It is asked as blocks are declared, when every effect that goads has been applied."""

    def forbids_blocking(self, held: Held, attacker: GameObject) -> bool:
        holders = (each for each in held.ctx.game.permanents() if IsGoaded().matches(held.ctx, each))
        return any(rule is held for each in holders for rule in held.ctx.game.traits(each).rules)

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't block while goaded"


one_off("Bothersome Quasit", "fb59bcf42fd8", static(Each(CREATURE & OPPOSING), _CantBlockIfGoaded()))


class _Agitate(Effect, frozen=True):
    """Each puts their own counters, and a creature that gets none after all is not goaded."""

    goading: Effect = goad(MOVED)

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        chosen: list[tuple[Context, GameObject]] = []
        for seat in game.apnap():
            theirs = Context(game, ctx.source, seat)

            def able(theirs: Context = theirs) -> list[GameObject]:
                creatures = theirs.objects(Each(CREATURE & YOURS))
                return [each for each in creatures if can_get_counters(theirs, each.id, PLUS_ONE)]

            picked = yield from pick_objects(game, seat, "counters", able, ctx.source, up_to=True)
            chosen += [(theirs, each) for each in picked]
        grown = []
        for theirs, creature in chosen:
            had = creature.counters.get(PLUS_ONE, 0)
            yield from put_counters(theirs, creature.id, PLUS_ONE, 2)
            grown += [creature] * (creature.counters.get(PLUS_ONE, 0) > had)
        MOVED.bind(ctx, grown)
        yield from self.goading.run(ctx)

    def describe(self, words: Words) -> str:
        return "each player may put two +1/+1 counters on a creature they control. Goad each that gets any"


one_off("Agitator Ant", "fe45a6d1c45a", when(BeginningOf("end"), _Agitate()))

_toll = DefinedX("toll", HandSize(THE_PLAYER))
_peace = Lasting(Continuous(Each(CREATURE), (CantAttackYou(False),)), "end_of_combat")
one_off(
    "Champions of Minas Tirith",
    "7a3fb03a6246",
    when(
        BeginningOf("begin_combat", OPPONENTS),
        Defining(MayPay(cost(GenericMana(_toll, written_as_x=True)), otherwise=_peace, who=THE_PLAYER), _toll),
        only_if=Holds(YOU, THE_MONARCH),
    ),
)

_dragon = Remembered("dragon", "that Dragon")
one_off(
    "Sarkhan the Masterless",
    "8b3c3ca693b9",
    when(
        AttacksSide(CREATURE, Side(YOU, planeswalkers=True)),
        ForEach(Each(Subtype("Dragon") & YOURS), _dragon, DealDamage(1, IT, _dragon)),
    ),
)


class _VictimsTarget(Targeted, frozen=True):
    def chooser(self, ctx: Context) -> int:
        return next(iter(ctx.known_players(THE_PLAYER)), ctx.controller)

    def describe(self, words: Words) -> str:
        chosen = " (that player chooses)" * (self not in words.mentioned)
        return super().describe(words) + chosen


one_off(
    "Bladegriff Prototype",
    "0bcb19c51c45",
    when(DealsDamage(THIS, True, EACH_PLAYER), Destroy(_VictimsTarget(Each(~LAND & PERMANENT & OPPOSING)))),
)

_dupe = target(CREATURE)
one_off(
    "Besmirch",
    "e33c539818d2",
    spell(
        until_end_of_turn(_dupe, UnderYourControl()), until_end_of_turn(_dupe, grant(HASTE)), Untap(_dupe), goad(_dupe)
    ),
)
one_off(
    "Nelly Borca, Impulsive Accuser",
    "9af9f6a387c1",
    when(
        OneOrMore(NotingController(DealsDamage(CREATURE & OPPOSING, True, OPPONENTS)), (THE_PLAYER.name,)),
        told("you and their controller each draw a card", DrawCards(1, Together((YOU, THE_PLAYER)))),
    ),
)

_unlucky = Remembered("unlucky", "that player")
_stand_in = Picked("stand-in", Each(PLANESWALKER & ControlledBy(_unlucky)), up_to=True)
_smash = If(
    Matches(_stand_in, PLANESWALKER),
    DealDamage(ManaValueOf(THAT_SPELL), _stand_in),
    DealDamage(ManaValueOf(THAT_SPELL), _unlucky),
)
one_off(
    "Vial Smasher the Fierce",
    "45486afc9853",
    when(
        CastsNth(SPELL, YOU, 1),
        NamePlayer(_unlucky.name, OPPONENTS, at_random=True),
        told(
            "~ deals damage equal to that spell's mana value to that player or a planeswalker that they control",
            Picking(_stand_in, _smash),
        ),
    ),
)

_out_of_favor = Untrue(Holds(ControllerOf(ENCHANTED_CREATURE), THE_MONARCH))
one_off(
    "Fall from Favor",
    "bcc5650c81cb",
    static(ENCHANTED_CREATURE, StaysTapped(), as_long_as=_out_of_favor),
)
