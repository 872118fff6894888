"""702.39, 702.105, 702.115, 702.116 and 702.121: provoke, dethrone, ingest, myriad and melee."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.building import when
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.objects.filters import CREATURE, THIS, ControlledBy
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF, THE_PLAYER, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.combat_rules import TowardsAttacker
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import DEFENDER, Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.amounts import THAT_MUCH, ThatMuch
from server.rules.actions.card_types.battles import attackable
from server.rules.actions.zone_changes import move, proposed_token
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.copiable import copiable_values


class _AttacksInMelee(Trigger, frozen=True):
    """Binds the number of opponents who were attacked."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        attacked = {each.defender for each in event.attacks if each.target == each.defender}
        return [{ThatMuch.name: len(attacked)} for each in event.attacks if each.attacker == ctx.source.id]

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} attacks and you attack some number of opponents"


class _AttacksTheLeader(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.AttackersDeclared,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.AttackersDeclared)
        life = {seat: ctx.game.state.players[seat].life for seat in ctx.game.apnap()}
        own = (each.target for each in event.attacks if each.attacker == ctx.source.id)
        return [{} for seat in own if seat is not None and life.get(seat) == max(life.values())]

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} attacks a player who has the most life"


_DOUBLES: Final = Remembered("doubles", "those tokens")


class _AttackTheOthers(Effect, frozen=True):
    cleanup: Later = Later((), when(BeginningOfNext("end_combat", EACH_PLAYER), exile(_DOUBLES)))

    def run(self, ctx: Context) -> Play[None]:
        game, values, tokens = ctx.game, copiable_values(ctx.game, ctx.source), list[Move]()
        for seat in (each for each in ctx.players(OPPONENTS) if each not in DEFENDER.select(ctx)):
            ask: Ask[int] = Ask(game, ctx.controller, "choose", ctx.source, "choose what a copy attacks, if anything")
            for victim in (each for each, defender in attackable(game).items() if defender == seat):
                if is_player(victim) or "Planeswalker" in game.state.objects[victim].traits.types:
                    ask.add_entity("choose", victim, victim)
            for victim in (yield from ask.pick(0, 1)):
                token = proposed_token(game, values.definition, ctx.controller, values.face)
                token.subject.copy_exceptions = values.exceptions
                token.tapped, token.attacking, token.attack_target = True, True, victim
                tokens.append(token)
        if made := (yield from move(game, tokens)):
            _DOUBLES.bind(ctx, made)
            yield from self.cleanup.run(ctx)

    def describe(self, words: Words) -> str:
        return "for each other opponent, you may create a copy of it that attacks their side until end of combat"


_PROVOKED: Final = target(CREATURE & ControlledBy(DEFENDER))
_PROVOKE: Final = steps(modify(_PROVOKED, TowardsAttacker(SELF, True), until="end_of_combat"), Untap(_PROVOKED))

PROVOKE: Final = Keyword("provoke", (when(Attacks(), May(_PROVOKE)),))
DETHRONE: Final = Keyword("dethrone", (when(_AttacksTheLeader(), AddCounters(SELF, PLUS_ONE)),))
INGEST: Final = Keyword("ingest", (when(DealsDamage(THIS, True, EACH_PLAYER), exile(TopCards(THE_PLAYER))),))
MYRIAD: Final = Keyword("myriad", (when(Attacks(), _AttackTheOthers()),))
MELEE: Final = Keyword("melee", (when(_AttacksInMelee(), until_end_of_turn(SELF, Boost(THAT_MUCH, THAT_MUCH))),))
