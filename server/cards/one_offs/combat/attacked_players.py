"""Cards that watch which players are attacked."""

from collections.abc import Sequence
from typing import ClassVar

from server.cards.keywords.evergreen import MENACE
from server.cards.keywords.stages import Worded
from server.cards.notation.building import static, when
from server.cards.notation.combat.attackers import OpponentAttacking
from server.cards.notation.combat.other_players import DoesTheSame
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn
from server.cards.notation.effects.players.life_totals import ExtremeLife
from server.cards.notation.effects.sequencing import OneOf, steps
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.effects.turns import AddCombat
from server.cards.notation.multiplayer.attacked_players import AttackingSide, AttacksSide, PlayerAttacks, Side
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, LAND, OPPOSING, PERMANENT, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    IT,
    OPPONENTS,
    SELF,
    THE_PLAYER,
    YOU,
    Host,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.replacements.as_it_enters import CHOSEN_PLAYER
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks, AttacksWith
from server.cards.notation.triggers.combined import NotingController, OneOrMore
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.first_times import FirstAttack
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import LifeOf
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.players import ACTIVE_PLAYER, PlayersWho
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_YOUR_SIDE = Side(YOU, True, True, whole=True)
_ANY_ATTACK = Limit(">=", 1)


class _TwoComeAtYou(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return sum(AttackingSide(_YOUR_SIDE).matches(ctx, each) for each in ctx.known(IT)) >= 2

    def describe(self, words: Words) -> str:
        return "at least two of them are attacking you or your planeswalkers"


one_off(
    "Mangara, the Diplomat",
    "b5e604d4299f",
    when(AttacksWith(OPPONENTS, CREATURE, _ANY_ATTACK), DrawCards(1), only_if=_TwoComeAtYou()),
)
one_off("Ever-Watching Threshold", "433e06089f32", when(PlayerAttacks(OPPONENTS, _YOUR_SIDE), DrawCards(1)))


class _APoisonedPlayerIsAttacked(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        attacked = {each.target for each in state.combat.attacks.values()}
        return any(seat in attacked and "poison" in state.players[seat].counters for seat in ctx.game.apnap())

    def describe(self, words: Words) -> str:
        return "a poisoned player is being attacked"


_reward = DrawCards(1, ACTIVE_PLAYER)
one_off(
    "Norn's Decree",
    "b1051e1824c0",
    when(AttacksWith(EACH_PLAYER, CREATURE, _ANY_ATTACK), _reward, only_if=_APoisonedPlayerIsAttacked()),
)

_CURSED_IS_ATTACKED = PlayerAttacks(EACH_PLAYER, Side(Host("enchanted player")))
_refresh = Untap(Each(~LAND & PERMANENT & YOURS))
one_off(
    "Curse of Bounty",
    "fac13bc40b08",
    when(_CURSED_IS_ATTACKED, _refresh, DoesTheSame(OpponentAttacking(THE_PLAYER), _refresh)),
)


class _AttackersTarget(Targeted, frozen=True):
    def chooser(self, ctx: Context) -> int:
        return ctx.game.state.active

    def _phrase(self, words: Words) -> str:
        return f"{super()._phrase(words)} (the active player chooses)"


_twiddled = _AttackersTarget(Each(PERMANENT))
_twiddle = May(OneOf((Tap(_twiddled), Untap(_twiddled)), ACTIVE_PLAYER), who=ACTIVE_PLAYER)
one_off("Curse of Inertia", "311e83dec468", when(_CURSED_IS_ATTACKED, _twiddle))

_churn = steps(DrawCards(1, ONE_OF_THEM), Discard(1, ONE_OF_THEM, at_random=True))
one_off(
    "Zurzoth, Chaos Rider",
    "227feebbd0b7",
    when(
        OneOrMore(AttacksSide(Subtype("Devil") & YOURS, Side(EACH_PLAYER))),
        InTurn(Together((YOU, Remembered(THE_PLAYER.name, "those players"))), _churn),
    ),
)

_on_the_throne = Side(PlayersWho(EACH_PLAYER, Compares(LifeOf(EACH_ONE), Limit(">=", ExtremeLife("highest")))))
one_off(
    "Scourge of the Throne",
    "369fd4217ce7",
    when(
        FirstAttack(Attacks()),
        Untap(Each(CREATURE & Is("attacking"))),
        AddCombat(False),
        only_if=Worded(Matches(SELF, AttackingSide(_on_the_throne)), "it is attacking a player with the most life"),
    ),
)


class _MarkAnOpponent(ChooseOpponent, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        yield from super().run(ctx)
        if ctx.game.exists(ctx.source):
            CHOSEN_PLAYER.set(ctx.game, ctx.source.id, ctx.bound(self.name))


class _LastChosen(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return CHOSEN_PLAYER.get(ctx.source) or ()

    def describe(self, words: Words) -> str:
        return "the player last chosen"


one_off(
    "Triarch Stalker",
    "db189e44267f 5e8ddf36a5a0",
    when(BeginningOf("begin_combat"), _MarkAnOpponent("marked")),
    static(Each(CREATURE & AttackingSide(Side(_LastChosen()))), grant(MENACE)),
)


_venom = OneOrMore(NotingController(DealsDamage(CREATURE & OPPOSING, True, YOU)), (THE_PLAYER.name,))
one_off(
    "Norn's Decree",
    "97d85d71d2f8",
    when(_venom, AddCounters(Remembered(THE_PLAYER.name, "their controller"), "poison", 1)),
)

one_off(
    "Beckoning Will-o'-Wisp",
    "db189e44267f a89c5964b9cd",
    when(BeginningOf("begin_combat"), _MarkAnOpponent("marked")),
    static(Each(CREATURE & AttackingSide(Side(_LastChosen()))), Boost(1, 0)),
)
