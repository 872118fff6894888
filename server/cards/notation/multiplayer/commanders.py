"""903: what cards ask about commanders. "Your commander" is any that you own (702.124e), and a copy is none."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bound
from server.cards.notation.costs.costs import PayLife
from server.cards.notation.effects.mana import Listed
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Adjective, Filter
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import YOU
from server.cards.notation.replacements.entering import SpellEnters
from server.cards.notation.values.amounts import ThatMuch
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import agreeing, does
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Layer, Modification, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.variants.color_identity import commanders_colors
from server.rules.variants.commander import CASTS, commander_cards, commanders_of


class Commander(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return bool(commander_cards(each))

    def describe(self, words: Words) -> str:
        return "commander"


COMMANDER: Final = Commander()
YOUR_COMMANDER: Final = COMMANDER & OwnedBy(YOU)


class CommandersOf(Each, frozen=True):
    """Those that a player owns, in any zone (903.3e), or if `at_hand` on the battlefield and in the command zone."""

    filter: Filter = COMMANDER
    whose: Selector = YOU
    at_hand: bool = False

    @property
    def sight(self) -> Sight:
        return Sight.STATE

    def scan(self, ctx: Context) -> Iterable[int]:
        owned = (each for seat in ctx.players(self.whose) for each in commanders_of(ctx.game, seat))
        return [each.id for each in owned if not self.at_hand or each.zone in ("battlefield", "command")]

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.scan(ctx)

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        where = " on the battlefield or in the command zone" * self.at_hand
        return f"commander{'s' * plural} {does(self.whose, 'own', words)}{where}"


class OtherThanThisCommander(Adjective, frozen=True):
    """601.2a: for an ability in the command zone, which its card has left by the time that it is a spell."""

    sight: ClassVar[Sight] = Sight.OBJECT

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.owner != ctx.source.owner or ctx.source.card not in commander_cards(each)

    def describe(self, words: Words) -> str:
        return "other"


class CommanderCasts(Counting, frozen=True):
    """Of all of a player's commanders together."""

    sight: ClassVar[Sight] = Sight.STATE
    who: Selector = YOU

    def value(self, ctx: Context) -> int:
        players = [ctx.game.state.players[seat] for seat in ctx.known_players(self.who)]
        return sum(CASTS[card].get(player) or 0 for player in players for card in CASTS.keys_on(player))

    def things(self, words: Words, plural: bool) -> str:
        who = f"{self.who.describe(words)} {agreeing('have', self.who.plural)}"
        return f"time{'s' * plural} {who} cast a commander from the command zone this game"


def times_cast(ctx: Context, commander: GameObject) -> int:
    owner = ctx.game.state.players[commander.owner]
    return sum(CASTS[card].get(owner) or 0 for card in commander_cards(commander))


class TimesCast(Counting, frozen=True):
    """Of one commander."""

    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(times_cast(ctx, each) for each in ctx.known(self.subject))

    def things(self, words: Words, plural: bool) -> str:
        return f"time{'s' * plural} {self.subject.describe(words)} has been cast from the command zone this game"


class EntersByItsCasts(SpellEnters, frozen=True):
    """They are counted as it enters, since the cast that is being paid for is one of them."""

    def amend(self, ctx: Context, proposal: Move) -> None:
        counted = ctx.with_values({ThatMuch.name: times_cast(ctx, proposal.subject)})
        counted.ongoing = ctx.ongoing
        super().amend(counted, proposal)


def _identity(ctx: Context) -> str:
    return commanders_colors(ctx.game, ctx.controller) or ""


class InCommandersIdentity(Listed, frozen=True):
    """903.4f: with no commander, or a colorless one, it is no mana."""

    def options(self, ctx: Context) -> tuple[str, ...]:
        return tuple(_identity(ctx))

    def describe(self, words: Words) -> str:
        return "one mana of any color in your commander's color identity"


class IdentityColors(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def value(self, ctx: Context) -> int:
        return len(_identity(ctx))

    def things(self, words: Words, plural: bool) -> str:
        return f"color{'s' * plural} in your commander's color identity"


class PayLifeByIdentity(PayLife, frozen=True):
    """903.4f: a cost that refers to the identity of no commander cannot be paid."""

    def payable(self, ctx: Context) -> bool:
        return commanders_colors(ctx.game, ctx.controller) is not None


class ProtectionOutsideIdentity(Modification, frozen=True):
    """903.4f: with no commander it is from nothing."""

    sight: ClassVar[Sight] = Sight.OBJECT
    layer: ClassVar[Layer] = Layer.ABILITY
    by_color: tuple[Ability, ...]

    def measure(self, ctx: Context) -> Bound:
        identity = commanders_colors(ctx.game, ctx.controller)
        return "" if identity is None else "".join(color for color in COLORS if color not in identity)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities((*traits.abilities, *(self.by_color[COLORS.index(each)] for each in str(measured))))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} protection from each color that isn't in your commander's color identity"
