"""602, 606: activated abilities, loyalty abilities among them."""

from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Link, Option, Traits
from server.rules.actions.library import reveal
from server.rules.actions.prohibitions import may_activate
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED, Game
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Ability, Activated, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.object_rules import ActivatesMore
from server.rules.core.model.parts import Modal
from server.rules.core.model.rule_changes import AbilityCosts, ActivationTiming, RuleEffect
from server.rules.core.questions import Play, cancellable
from server.rules.effects.revealed import keep_revealed, note_revealed
from server.rules.effects.triggers import settle_announcement
from server.rules.mana.paying import ask_ahead, pay_answered
from server.rules.mana.ways import ability_number
from server.rules.stack.announcing import Announcement
from server.rules.stack.casting import has_sorcery_timing

LOYALTY_AT_ANY_TIME: Final = "can have its loyalty abilities activated whenever an instant could be cast"
LOYALTY_TWICE: Final = "can have its loyalty abilities activated twice each turn"
# For an ability that can be activated only once, by its number.
_USED: Final = MarkFamily("used ability {}", int, int)


class ActivationOffer(RuleEffect, frozen=True):
    """118.9: an alternative cost for an activated ability, which is `proposed` as it would be on the stack."""

    def offer(self, ctx: Context, proposed: GameObject, usual: Cost) -> Cost | None:
        raise NotImplementedError


class ExtraLoyaltyUse(RuleEffect, frozen=True):
    """606.3: its controller may use one more loyalty ability of each of their planeswalkers this turn."""


def times_activated(ctx: Context, ability: Ability) -> int:
    """How often this turn this ability of the source has been activated."""
    return ctx.game.catalogue.uses(ctx.game.state.memory.this_turn.activations, ctx.source.id, ability)


def is_open_to(ability: Activated, owner: Context, seat: int) -> bool:
    """602.2: for an ability that says who may activate it."""
    return ability.activators == "any player" or seat != owner.controller


def _can_be_made(announcement: Announcement) -> bool:
    return announcement.affordable() and announcement.has_targets()


class Activation:
    def __init__(self, ability: Activated, owner: Context, seat: int) -> None:
        self._ability = ability
        self._ctx = Context(owner.game, owner.source, seat)
        self._ctx.activating, self._ctx.ability = True, ability
        changes = owner.game.standing(AbilityCosts)
        offers = owner.game.standing(ActivationOffer)
        proposed = self._proposed() if changes or offers else None
        self._announcement = Announcement(self._ctx, ability, ability.cost, changes, proposed=proposed)
        self._alternative: tuple[Cost, Announcement] | None = None
        for rule, ctx in offers:
            if (price := rule.offer(ctx, proposed, ability.cost)) is not None:
                self._alternative = price, Announcement(self._ctx, ability, price, changes, proposed=proposed)

    def _proposed(self) -> GameObject:
        ctx, name = self._ctx, self._ctx.source.traits.name
        seat, link = ctx.controller, Link(ctx.game.catalogue.key(self._ability))
        proposed = GameObject(PROPOSED, name, "", seat, seat, seat, "stack", Traits(name), 0, "ability")
        proposed.source, proposed.link = ctx.source.id, link
        return proposed

    def is_possible(self) -> bool:
        ability, ctx = self._ability, self._ctx
        loyalty = ability.cost.loyalty is not None
        slow = ability.as_sorcery or (loyalty and LOYALTY_AT_ANY_TIME not in ctx.game.traits(ctx.source).restrictions)
        if slow and not has_sorcery_timing(ctx.game.state, ctx.controller) and not self._is_hastened():
            return False
        if not may_activate(ctx.game, ctx.controller, ctx.source, ability):
            return False
        if (ability.once_a_turn or loyalty) and self._used_this_turn(ctx.game, loyalty):
            return False
        if ability.most_a_turn and times_activated(ctx, ability) >= ability.most_a_turn * self._instances:
            return False
        if ability.only_once and (self._used.get(ctx.source) or 0) >= self._instances:
            return False
        if ability.only_if is not None and not ability.only_if.holds(ctx):
            return False
        return _can_be_made(self._announcement) or (
            self._alternative is not None and _can_be_made(self._alternative[1])
        )

    def _choose_cost(self) -> Play[Announcement]:
        if self._alternative is None:
            return self._announcement
        ctx, (price, other) = self._ctx, self._alternative
        ask: Ask[Announcement] = Ask(ctx.game, ctx.controller, "optional_cost", ctx.source, "alternative")
        if _can_be_made(self._announcement):
            ask.add(Option("times0", "decline", value=0), self._announcement)
        if _can_be_made(other):
            ask.add(Option("times1", "pay", value=1, text=f"{price.as_instruction(ctx.words())} instead"), other)
        with cancellable(ctx.game):
            return (yield from ask.one())

    def _is_hastened(self) -> bool:
        permissions = self._ctx.game.standing(ActivationTiming)
        return any(each.allows(ctx, self._proposed()) for each, ctx in permissions)

    @property
    def _instances(self) -> int:
        """602.5c: an object that has the ability twice may use each up to its limit."""
        return max(1, self._ctx.game.traits(self._ctx.source).parts.count(self._ability))

    @property
    def _used(self) -> Mark[int]:
        return _USED[ability_number(self._ctx.game.traits(self._ctx.source), self._ability)]

    def _used_this_turn(self, game: Game, loyalty: bool) -> bool:
        history = game.state.memory.this_turn.activations
        used = [game.catalogue.ability(key) for source, key in history if source == self._ctx.source.id]
        if loyalty:
            # 606.3: one loyalty ability of a permanent each turn.
            most = 2 if LOYALTY_TWICE in game.traits(self._ctx.source).restrictions else 1
            if "Planeswalker" in game.traits(self._ctx.source).types:
                most += sum(ctx.controller == self._ctx.controller for _, ctx in game.standing(ExtraLoyaltyUse))
            return sum(isinstance(each, Activated) and each.cost.loyalty is not None for each in used) >= most
        traits = game.traits(self._ctx.source)
        more = (held.rule.times(self._ability) for held in traits.rules if isinstance(held.rule, ActivatesMore))
        return times_activated(self._ctx, self._ability) >= self._instances * max(more, default=1)

    def option(self) -> Option:
        game, source = self._ctx.game, self._ctx.source
        traits = game.traits(source)
        number = ability_number(traits, self._ability)
        text = game.catalogue.text(self._ability)
        for keyword in traits.abilities:
            if isinstance(keyword, Keyword) and self._ability in keyword.parts:
                text = f"{keyword.label[0].upper()}{keyword.label[1:]} ({text})"
                break
        return Option(f"activate:{source.id}:{number}", "activate", (source.id,), source.traits.name, number, text)

    def activate(self) -> Play[None]:
        """Raises `Cancelled`, with nothing shown or changed, if the player takes it back."""
        ability, ctx, game = self._ability, self._ctx, self._ctx.game
        payment = yield from (yield from self._choose_cost()).gather()
        payment = yield from ask_ahead(ctx, payment)
        if ctx.source.zone == "hand":
            reveal(game, [ctx.source])  # 602.2a
            keep_revealed(ctx, [ctx.source])
        if ability.only_once:
            self._used.set(game, ctx.source.id, (self._used.get(ctx.source) or 0) + 1)
        watching = game.standing(ev.AbilityActivated)
        game.announcing = True
        yield from pay_answered(ctx, payment)
        game.announcing = False
        name, text, link = ctx.source.traits.name, game.catalogue.text(ability), ctx.link(ability)
        event = ev.AbilityActivated(ctx.controller, name, text, ctx.choices, ctx.public_source, game.next_id, link)
        game.emit(event)
        if isinstance(ability.effect, Modal):
            ability.effect.note(ctx)
        note_revealed(ctx)
        settle_announcement(game, event, watching)
