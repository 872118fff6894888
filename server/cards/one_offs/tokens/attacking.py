"""Tokens that are sent against one player, and creatures that go by who is in combat."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack, Bound, Step, is_player
from server.cards.keywords.evergreen import FLYING, HASTE, LIFELINK
from server.cards.keywords.predefined_tokens import JUNK
from server.cards.notation.building import spell, static, token, when
from server.cards.notation.effects.binding import Keeping, Later
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.doable import Doable
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, OPPOSING, PLANESWALKER
from server.cards.notation.objects.matching import Suffix, fits
from server.cards.notation.objects.qualities import TOKEN, Is
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_PLAYER,
    IT,
    MOVED,
    OPPONENTS,
    SELF,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import RemoveSupertype
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import NotingController, While
from server.cards.notation.triggers.deeds import AttacksPlayer
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Matches
from server.cards.notation.values.history import YouAttacked
from server.cards.notation.words.counting import Counting
from server.cards.one_offs.index import one_off
from server.rules.actions.card_types.battles import attackable
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_MADE: Final = Remembered("made", "them")


class _CopyAgainstEach(CreateCopy, kw_only=True, frozen=True):
    """508.4."""

    players: Selector

    def proposed(self, ctx: Context) -> list[Move]:
        copies = super().proposed
        return [replace(each, attack_target=seat) for seat in ctx.players(self.players) for each in copies(ctx)]

    def describe(self, words: Words) -> str:
        return f"against {self.players.describe(words)}, {super().describe(words)}"


class _OtherOpponents(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in OPPONENTS.select(ctx) if seat not in THE_PLAYER.select(ctx)]

    def describe(self, words: Words) -> str:
        return "each other opponent"


def _for_a_while(copies: CreateCopy, step: Step) -> Effect:
    return steps(Keeping(copies, _MADE.name), Later((), when(BeginningOfNext(step, EACH_PLAYER), SacrificeIt(_MADE))))


_shadows = _CopyAgainstEach(
    SELF, static(SELF, RemoveSupertype("Legendary")), tapped=True, attacking=True, players=_OtherOpponents()
)
one_off(
    "Shredder, Shadow Master", "0422eed89b13", when(Attacks(whom=EACH_PLAYER), _for_a_while(_shadows, "end_combat"))
)


class _AttackingThatPlayer(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        attack = ctx.game.state.combat.attacks.get(each.id)
        return attack is not None and attack.target in THE_PLAYER.select(ctx)

    def describe(self, words: Words) -> str:
        return "that is attacking that player"


_echo = _CopyAgainstEach(
    target(~TOKEN & CREATURE & _AttackingThatPlayer()),
    static(SELF, SetStats(1, 1)),
    tapped=True,
    attacking=True,
    players=THE_PLAYER,
)
one_off("Echoing Assault", "28c37404363d", when(AttacksPlayer(YOU, OPPONENTS), _for_a_while(_echo, "end")))


class _MustAttackThatPlayer(ObjectRule, frozen=True):
    def measure(self, ctx: Context) -> Bound:
        return ctx.bound(THE_PLAYER.name)

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target in held.ids

    def predicate(self, words: Words, plural: bool) -> str:
        return "must attack that opponent if able"


class _FlockAtEach(Effect, frozen=True):
    """Binds all the tokens as `MOVED`."""

    tokens: CreateTokens
    sending: Effect = until_end_of_turn(MOVED, _MustAttackThatPlayer())

    def run(self, ctx: Context) -> Play[None]:
        flocks = {seat: list[GameObject]() for seat in ctx.players(OPPONENTS)}
        moves = [
            replace(each, afterwards=[flock.append]) for flock in flocks.values() for each in self.tokens.proposed(ctx)
        ]
        MOVED.bind(ctx, (yield from move(ctx.game, moves)))
        for seat, flock in flocks.items():
            yield from self.sending.run(
                ctx.with_values({THE_PLAYER.name: (seat,), MOVED.name: tuple(each.id for each in flock)})
            )

    def describe(self, words: Words) -> str:
        return f"for each opponent, {self.tokens.describe(words)} that must attack them this turn if able"


_flock = _FlockAtEach(CreateTokens(token("UR", "Creature — Elemental", "3/3", FLYING), 2))
one_off("Furygale Flocking", "e803399ffb53", spell(Keeping(_flock, _MADE.name), until_end_of_turn(_MADE, grant(HASTE))))


class _PlayersAttacked(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return len({seat for _, seat in ctx.game.state.memory.this_turn.players_attacked})

    def things(self, words: Words, plural: bool) -> str:
        return f"opponent{'s' * plural} you attacked this turn"


one_off(
    "Rose, Cutthroat Raider",
    "54adeabeebfc",
    when(BeginningOf("end_combat"), CreateTokens(JUNK, _PlayersAttacked()), only_if=YouAttacked()),
)


class _ItAttacksYouNow(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        attack = state.combat.attacks.get(ctx.source.id)
        return state.step == "declare_attackers" and attack is not None and attack.target == ctx.controller

    def describe(self, words: Words) -> str:
        return "it is attacking you, in the declare attackers step"


class _AtAnotherPlayer(Effect, frozen=True):
    """508.7."""

    def run(self, ctx: Context) -> Play[None]:
        game, creature = ctx.game, ctx.source.id
        ask: Ask[int] = Ask(game, ctx.controller, "choose", ctx.source, "choose which player it attacks")
        for seat in filter(is_player, attackable(game)) if creature in game.state.combat.attacks else ():
            ask.add_entity("attack", seat, seat)
        for seat in (yield from ask.pick(1, 1)):
            if (old := game.state.combat.attacks.get(creature)) is not None and old.target != seat:
                game.emit(ev.AttackReselected(Attack(creature, seat, seat)))

    def describe(self, words: Words) -> str:
        return "choose anew which player it is attacking"


_bribe = steps(AddCounters(SELF, PLUS_ONE), May(_AtAnotherPlayer()))
one_off(
    "Capricopian", "973a1d32a519", Activated(_bribe, Cost("{2}"), only_if=_ItAttacksYouNow(), activators="any player")
)

_kneel = May(Doable(Tap(IT)), None, CreateTokens(token("W", "Creature — Vampire", "1/1", LIFELINK)), THE_PLAYER)
one_off(
    "Charismatic Conqueror",
    "e906592898e7",
    when(NotingController(While(Enters((ARTIFACT | CREATURE) & OPPOSING), Matches(IT, Is("untapped")))), _kneel),
)


class _MirrorEach(Effect, frozen=True):
    """509.4. Binds the tokens as `MOVED`."""

    copy: CreateCopy = CreateCopy(CHOSEN)

    def run(self, ctx: Context) -> Play[None]:
        moves = []
        for attack in list(ctx.game.state.combat.attacks.values()):
            if attack.defender == ctx.controller and (
                attack.target == ctx.controller or fits(ctx, PLANESWALKER, attack.target)
            ):
                ctx.values[CHOSEN.name] = (attack.attacker,)
                moves += [replace(each, blocking=attack.attacker) for each in self.copy.proposed(ctx)]
        MOVED.bind(ctx, (yield from move(ctx.game, moves)))

    def describe(self, words: Words) -> str:
        return (
            "each creature that is attacking you or your planeswalkers is blocked by a token copy of it that you create"
        )


one_off(
    "Mirror Match",
    "31a64c61fca8",
    spell(
        Keeping(_MirrorEach(), _MADE.name),
        Later((), when(BeginningOfNext("end_combat", EACH_PLAYER), exile(Remembered(_MADE.name, "those tokens")))),
    ),
)
