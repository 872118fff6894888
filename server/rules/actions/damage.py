"""120: damage is proposed, replaced and prevented, dealt all at once, and then has its results."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from events import vocabulary as ev
from events.values import is_player
from server.rules.actions.counters import change_counters
from server.rules.actions.life import gain_life, lose_life
from server.rules.core.asking import Ask, filled
from server.rules.core.ceilings import within
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Keyword, Replacement, Shield
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage
from server.rules.core.questions import Play, afresh
from server.rules.core.simultaneous import GiveWay, Simultaneous
from server.rules.effects.replacement import apply_replacements
from server.rules.effects.triggers import settle


class Unpreventable(RuleEffect, frozen=True):
    """615.12."""

    def describe(self, words: Words) -> str:
        return "Damage can't be prevented."


class PreventionWithRider(Replacement, frozen=True):
    """615.5: a lasting effect that notes what it prevents in `shielded`, and does more once the damage is dealt."""

    def afterwards(self, ctx: Context, prevented: int) -> Play[None]:
        raise NotImplementedError


def deal_damage(game: Game, proposals: Sequence[Damage]) -> Play[int]:
    """Tells how much was dealt."""
    proposals = [each for each in proposals if each.amount > 0 and _can_be_damaged(game, each.target)]
    standing = game.standing(Damage)
    if standing:
        yield from _replace_and_prevent(game, proposals)
    dealt = [(each, game.traits(each.source)) for each in proposals if _still_stands(game, each)]
    lifelinked: Counter[tuple[int, int]] = Counter()
    for each, source in dealt:
        each.amount = within(game, each.source.controller, "damage", each.amount)
        _deal(game, each, source)
        if "lifelink" in source.keywords:
            lifelinked[each.source.id, each.source.controller] += each.amount
    # 702.15e: each source is one gain of life.
    gains = Simultaneous(game)
    for (_, seat), amount in lifelinked.items():
        gains.add(seat, partial(gain_life, game, seat, amount, "lifelink", gains.give_way))
    yield from gains.run()
    for ability, ctx in standing:
        if isinstance(ability, PreventionWithRider) and ctx.ongoing is not None:
            yield from ability.afterwards(ctx, sum(each.shielded.get(ctx.ongoing.id, 0) for each in proposals))
    settle(game)
    return sum(each.amount for each, _ in dealt)


def _replace_and_prevent(game: Game, proposals: Sequence[Damage]) -> Play[None]:
    parts = Simultaneous(game)

    def share_out(ctx: Context, shield: Shield, seat: int) -> Play[None]:
        yield from parts.give_way(seat)
        yield from afresh(game, partial(_share_out, ctx, shield, proposals))

    for ability, ctx in () if game.standing(Unpreventable) else game.standing(Damage):
        if isinstance(ability, Shield) and (rivals := _too_much_for(ctx, ability, proposals)):
            seat = _affected_player(game, rivals[0])
            parts.add(seat, partial(share_out, ctx, ability, seat))
    for each in proposals:
        parts.add(_affected_player(game, each), partial(_replace, game, each, parts.give_way))
    yield from parts.run()


def _replace(game: Game, damage: Damage, give_way: GiveWay) -> Play[None]:
    if _can_be_damaged(game, damage.target):
        yield from apply_replacements(game, damage, _affected_player(game, damage), game.standing(Damage), give_way)


def _still_stands(game: Game, damage: Damage) -> bool:
    """800.4a: a player may have left while its replacements were being chosen."""
    if damage.cancelled or (damage.combat and not game.exists(damage.source)):
        return False
    return _can_be_damaged(game, damage.target)


def _deal(game: Game, damage: Damage, source: Characteristics) -> None:
    """120.3."""
    target, amount, infects = damage.target, damage.amount, "infect" in source.keywords
    types = () if is_player(target) else game.traits(game.state.objects[target]).types
    withers = "Creature" in types and (infects or "wither" in source.keywords)
    marked = amount if "Creature" in types and not withers else 0
    deadly = "Creature" in types and "deathtouch" in source.keywords
    game.emit(ev.DamageDealt(damage.source.id, source.name, target, amount, marked, damage.combat, deadly, game.cause))
    if withers:
        change_counters(game, target, "-1/-1", amount, "120.3d")
    if "Planeswalker" in types:
        change_counters(game, target, "loyalty", -amount, "120.3c")
    if not is_player(target):
        return
    if infects:
        change_counters(game, target, "poison", amount, "120.3b")
    else:
        lose_life(game, target, amount, "damage")
    if damage.combat and "toxic" in source.keywords:
        toxic = (each for each in source.abilities if isinstance(each, Keyword) and each.name == "toxic")
        change_counters(game, target, "poison", sum(int(each.detail) for each in toxic), "120.3g")


def _affected_player(game: Game, proposal: Damage) -> int:
    return proposal.target if is_player(proposal.target) else game.state.objects[proposal.target].controller


def _too_much_for(ctx: Context, shield: Shield, damage: Sequence[Damage]) -> list[Damage]:
    """The damage that it applies to, if that is from several sources and more than it can stop."""
    if ctx.ongoing is None or ctx.ongoing.id not in ctx.game.state.effects:
        return []
    proposals = [each for each in damage if _still_stands(ctx.game, each) and shield.applies(ctx, each)]
    amounts = {each.source.id: each.amount for each in proposals}
    return proposals if len(amounts) > 1 and shield.left(ctx) < sum(amounts.values()) else []


def _share_out(ctx: Context, shield: Shield, damage: Sequence[Damage]) -> Play[bool]:
    """615.7: when a shield cannot stop all that several sources deal at once, its player chooses what it stops.

    Tells whether they had to.
    """
    if ctx.ongoing is None or not (proposals := _too_much_for(ctx, shield, damage)):
        return False
    left, by_source = shield.left(ctx), {each.source.id: each for each in proposals}
    ask: Ask[int] = Ask(ctx.game, _affected_player(ctx.game, proposals[0]), "divide", ctx.source, "prevention")
    for source in by_source:
        ask.add_entity("assign", source, source)

    def check(shares: dict[int, int]) -> str | None:
        fits = all(count <= by_source[source].amount for source, count in shares.items())
        return None if fits else "A source cannot have more damage prevented than it would deal."

    default = filled(left, ((source, each.amount) for source, each in by_source.items()))
    shares = yield from ask.divide(left, default, check)
    for source, each in by_source.items():
        each.shielded[ctx.ongoing.id] = shares.get(source, 0)
    return True


def prevent(game: Game, proposal: Damage, amount: int) -> int:
    """For a prevention effect that is being applied to the proposal. Tells how much it did prevent."""
    if game.standing(Unpreventable):
        return 0
    game.emit(ev.DamagePrevented(proposal.source.id, proposal.target, amount, proposal.replaced_by[-1]))
    proposal.amount -= amount
    proposal.cancelled = proposal.amount == 0
    return amount


def _can_be_damaged(game: Game, target: int) -> bool:
    if is_player(target):
        return not game.state.players[target].left
    permanent = game.state.objects.get(target)
    if permanent is None or permanent.zone != "battlefield":
        return False
    types = game.traits(permanent).types
    return "Creature" in types or "Planeswalker" in types
