"""702.16: protection from players and from odd qualities, and other shields for a player."""

from typing import ClassVar

from events.state import GameObject
from events.values import Bound
from server.cards.keywords.evergreen import FLYING, HEXPROOF, INDESTRUCTIBLE, VIGILANCE
from server.cards.keywords.gift import GIFT, PROMISED, gift
from server.cards.keywords.phasing import PhaseOut
from server.cards.keywords.player_keywords import YouHaveHexproof, YouHaveProtection
from server.cards.keywords.protection import EVERYTHING, ProtectionFromTheChosenType, protection
from server.cards.keywords.the_ring import RING_BEARER
from server.cards.keywords.ward import ward
from server.cards.notation.building import activated, spell, static, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.lasting import Lasting, modify, until_end_of_turn
from server.cards.notation.effects.linked_choices import Choose, OfChosenColor
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.players.life_totals import WithTheMostLife
from server.cards.notation.effects.players.naming_players import NamePlayer
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.effects.turns import Owe, TakeExtraTurn
from server.cards.notation.objects.filters import CREATURE, OTHER, PERMANENT, PLANESWALKER, YOURS, ControlledBy, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Adjective, Filter
from server.cards.notation.objects.references import OPPONENTS, SELF, THAT_PLAYER, YOU, Remembered
from server.cards.notation.objects.targets import target, target_opponent
from server.cards.notation.replacements.life_and_draws import CannotGainLife, CannotLoseLife
from server.cards.notation.statics.combat_rules import Evasion
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.costs_paid import Paid
from server.cards.notation.values.history import WasCast
from server.cards.notation.words.english import ORDINALS, agreeing
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.object_rules import Held
from server.rules.core.model.parts import Effect, Layer, Modification, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.subtypes import CREATURE_TYPES
from server.rules.effects.durations import Duration
from server.rules.effects.linked_choices import chosen


class _OfSeat(Adjective, frozen=True):
    """702.16k."""

    seat: int

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.controller(each) == self.seat

    def describe(self, words: Words) -> str:
        return f"the {ORDINALS[self.seat]} player"


class ProtectionFromPlayers(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    who: Selector
    by_seat: tuple[Keyword, ...] = tuple(protection(_OfSeat(seat)) for seat in range(MOST_SEATS))

    def measure(self, ctx: Context) -> Bound:
        return tuple(ctx.players(self.who))

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        assert isinstance(measured, tuple)
        traits.set_abilities((*traits.abilities, *(self.by_seat[seat] for seat in measured)))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('gain', plural)} protection from {self.who.describe(words)}"


one_off(
    "Cliffside Rescuer",
    "35ecf1602ec4",
    activated(
        cost(TAP, SACRIFICE_THIS), until_end_of_turn(target(PERMANENT & YOURS), ProtectionFromPlayers(OPPONENTS))
    ),
)

_rival = target_opponent()
one_off(
    "Eon Frolicker",
    "f7086222b519",
    when(
        Enters(),
        Owe(TakeExtraTurn(), _rival),
        told(
            "until your next turn, you and your planeswalkers have protection from that player",
            Lasting(YouHaveProtection(ControlledBy(THAT_PLAYER)), "your_next_turn", _rival),
            modify(Each(PLANESWALKER & YOURS), ProtectionFromPlayers(_rival), until="your_next_turn"),
        ),
        only_if=WasCast(),
    ),
)


class _ProtectionFromTheChosenTribe(Modification, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    layer: ClassVar[Layer] = Layer.ABILITY
    kinds: ClassVar[list[str]] = sorted(CREATURE_TYPES)
    by_type: tuple[Keyword, ...] = tuple(protection(Subtype(each) & CREATURE) for each in sorted(CREATURE_TYPES))

    def measure(self, ctx: Context) -> Bound:
        return chosen(ctx, "creature type") or ""

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if measured:
            traits.set_abilities((*traits.abilities, self.by_type[self.kinds.index(str(measured))]))

    def predicate(self, words: Words, plural: bool) -> str:
        return "have protection from creatures of the type that was chosen"


one_off(
    "Riders of Gavony",
    "3698f5c45cd0",
    static(Each(Subtype("Human") & CREATURE & YOURS), _ProtectionFromTheChosenTribe()),
)
one_off(
    "Pippin, Guard of the Citadel",
    "95916dc3024a",
    VIGILANCE,
    ward("{1}"),
    activated(
        TAP, Choose("card type"), until_end_of_turn(target(OTHER & CREATURE & YOURS), ProtectionFromTheChosenType())
    ),
)
one_off(
    "Seht's Tiger",
    "877c3c68cb0f",
    when(Enters(), Choose("color"), Lasting(YouHaveProtection(OfChosenColor()), "end_of_turn")),
)


class _RingBearer(Filter, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id in RING_BEARER.select(Context(ctx.game, each, each.controller))

    def describe(self, words: Words) -> str:
        return "Ring-bearer"


one_off("Lord of the Nazgûl", "bf86d0583b02", static(Each(Subtype("Wraith") & YOURS), grant(protection(_RingBearer()))))
one_off(
    "Shalai, Voice of Plenty",
    "2a0b11243c63",
    YouHaveHexproof(),
    static(Each((PLANESWALKER | (OTHER & CREATURE)) & YOURS), grant(HEXPROOF)),
)


def _fixed_life(until: Duration) -> Effect:
    return steps(Lasting(CannotGainLife(YOU), until), Lasting(CannotLoseLife(), until))


one_off(
    "Flare of Fortitude",
    "7f2fee1a9bf0",
    spell(_fixed_life("end_of_turn"), until_end_of_turn(Each(PERMANENT & YOURS), grant(HEXPROOF, INDESTRUCTIBLE))),
)
_sheltered = steps(
    PhaseOut(Each(PERMANENT & YOURS)),
    _fixed_life("your_next_turn"),
    Lasting(YouHaveProtection(EVERYTHING), "your_next_turn"),
)
one_off(
    "Perch Protection",
    "444f27f116e3 e2338521d195 dca0ff0c5e34",
    gift("an extra turn", Owe(TakeExtraTurn(), PROMISED), on_a_permanent=False),
    spell(CreateTokens(token("U", "Creature — Bird", "2/2", FLYING), 4), If(Paid(GIFT), _sheltered), exile(SELF)),
)

_leader = Remembered("leader", "that player")


class _EvadesPlayer(Evasion, frozen=True):
    who: Selector

    def measure(self, ctx: Context) -> Bound:
        return tuple(self.who.select(ctx))

    def forbids_blocker(self, held: Held, blocker: GameObject) -> bool:
        return isinstance(held.measured, tuple) and blocker.controller in held.measured

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't be blocked by the chosen player's creatures"


one_off(
    "The Black Gate",
    "31e4f9b3efbd",
    activated(
        cost("{1}{B}", TAP),
        NamePlayer(_leader.name, WithTheMostLife()),
        until_end_of_turn(target(CREATURE), _EvadesPlayer(_leader)),
    ),
)
