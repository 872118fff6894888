"""Cards about blocking, and about getting past blockers."""

from collections import Counter

from events.state import GameObject
from server.cards.keywords.clash import Clash, WonTheClash
from server.cards.keywords.evergreen import (
    HASTE,
)
from server.cards.notation.building import activated, spell, static, when
from server.cards.notation.combat.declarations import PaysToBlock, YouChooseBlocks
from server.cards.notation.combat.other_players import ForTheirNextTurn
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import DefinedX
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.lasting import Lasting, Modify, modify, until_end_of_turn
from server.cards.notation.effects.moves import ShuffleIn
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tapping import StaysTappedForYou
from server.cards.notation.objects.filters import CREATURE, OPPOSING, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among, Is, WithKeyword
from server.cards.notation.objects.references import ENCHANTED_CREATURE, IT, OPPONENTS, SELF, Remembered
from server.cards.notation.objects.relations import BlockedByThis
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.damage import Prevent, WhichDamage
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.statics.combat_rules import BlocksIfAble, Evades, Evasion
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.statics.stats import Boost, SetOneStat
from server.cards.notation.triggers.combat import BecomesBlocked, Blocks
from server.cards.notation.values.amounts import Count, Tally, X
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.combat.combat_damage import STRIKES_PAST_BLOCKERS
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.object_rules import Held
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_toll = ReplaceFor((), PaysToBlock(DefinedX("toll", X)))
one_off(
    "War Cadence",
    "dfd223c6e0e2",
    activated("{X}{R}", told("this turn, a creature can block only if its controller pays {X} for it", _toll)),
)

one_off(
    "Brutal Hordechief",
    "a99e612a4f31",
    activated(
        "{3}{R/W}{R/W}",
        Lasting(static(Each(CREATURE & OPPOSING), BlocksIfAble()), "end_of_turn"),
        Lasting(YouChooseBlocks(OPPONENTS), "end_of_turn"),
    ),
)

one_off("Indomitable Might", "dd011ec2da1e", static(ENCHANTED_CREATURE, Restrict(STRIKES_PAST_BLOCKERS)))


class _SlipsPastTheLargestArmy(Evasion, frozen=True):
    def forbids_blocker(self, held: Held, blocker: GameObject) -> bool:
        armies = Counter(each.controller for each in held.ctx.objects(Each(CREATURE)))
        return armies[blocker.controller] == max(armies.values())

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't be blocked unless somebody controls more creatures than the defending player"


one_off("Hooded Horror", "1c6108022298", static(SELF, _SlipsPastTheLargestArmy()))

_NEW_POWER = Tally("exchanged power")


class _ExchangePowers(Effect, frozen=True):
    """701.12g."""

    other: Selector
    change: Modify = modify(IT, SetOneStat("power", _NEW_POWER), until="end_of_combat")

    def run(self, ctx: Context) -> Play[None]:
        pair = [*ctx.permanents(SELF), *ctx.permanents(self.other)]
        if len(pair) == 2 and all(CREATURE.matches(ctx, each) for each in pair):
            for each, power in zip(pair, [ctx.game.traits(each).power for each in reversed(pair)], strict=True):
                ctx.values |= {IT.name: (each.id,), _NEW_POWER.name: power}
                yield from self.change.run(ctx)

    def describe(self, words: Words) -> str:
        return f"{words.itself} and {self.other.describe(words)} exchange powers until end of combat"


one_off("Serene Master", "c93e999ee14d", when(Blocks(), _ExchangePowers(target(CREATURE & BlockedByThis()))))

_engulf = ShuffleIn(Each(Among(SELF) | (CREATURE & BlockedByThis())))
one_off(
    "Gomazoa",
    "cd93b5ee2372",
    activated(TAP, told("shuffle ~ and the creatures that it is blocking into their owners' libraries", _engulf)),
)

_attackers = Count(Each(CREATURE & Is("attacking")))
_honor = until_end_of_turn(SELF, Boost(_attackers, _attackers))
_BUSHIDO_X = Keyword("bushido", (when(Blocks(), _honor), when(BecomesBlocked(), _honor)), "X (one for each attacker)")
one_off("Fumiko the Lowblood", "730baaae2918", static(SELF, grant(_BUSHIDO_X)))

_nimble = target(CREATURE & YOURS, count=Count(Each(Subtype("Bobblehead") & YOURS)), up_to=True)
one_off(
    "Agility Bobblehead",
    "619e8b2e22e2",
    activated(
        cost("{3}", TAP), until_end_of_turn(_nimble, grant(HASTE), Evades(CREATURE & WithKeyword("haste"), True))
    ),
)

_rival = Remembered("rival", "that opponent")
_asleep = static(Each(CREATURE & YOURS), StaysTappedForYou())
_lull = ForTheirNextTurn(_rival, _asleep, "your_next_untap", "{}'s creatures don't untap in their next untap step")
one_off(
    "Pollen Lullaby",
    "16e3fe8381b5",
    spell(
        Lasting(Prevent(WhichDamage(True)), "end_of_turn"),
        ChooseOpponent(_rival.name),
        Clash(_rival),
        If(WonTheClash(), _lull),
    ),
)
