"""120: damage is proposed, replaced and prevented, dealt all at once, and then has its results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from events import vocabulary as ev
from events.values import Option, is_player
from server.rules.actions.counters import place_counters, remove_counters
from server.rules.actions.life import gain_life, lose_life
from server.rules.core.asking import Ask, filled
from server.rules.core.ceilings import within
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Keyword, Shield
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Damage, LoseLife, PutCounters
from server.rules.core.questions import Play, afresh
from server.rules.core.simultaneous import GiveWay, Simultaneous
from server.rules.effects.replacement import apply_replacements, follow_up
from server.rules.effects.triggers import settle

# A source of damage, and what it would deal that to.
_Pair = tuple[int, int]


class Unpreventable(RuleEffect, frozen=True):
    """615.12."""

    def covers(self, ctx: Context, damage: Damage) -> bool:
        return True

    def describe(self, words: Words) -> str:
        return "Damage can't be prevented."


class DamageToYouInfects(RuleEffect, frozen=True):
    def describe(self, words: Words) -> str:
        return "All damage is dealt to you as though its source had infect."


class AllDamageWithers(RuleEffect, frozen=True):
    def describe(self, words: Words) -> str:
        return "Every source deals its damage as though it had wither."


class _Result(NamedTuple):
    """120.3: counters that the player `by` puts on what was damaged, or with no `counter` a loss of life."""

    target: int
    counter: str = ""
    rule: str | None = None
    by: int = 0


def deal_damage(game: Game, proposals: Sequence[Damage]) -> Play[int]:
    """Tells how much was dealt."""
    proposals = [each for each in proposals if each.amount > 0 and can_be_damaged(game, each.target)]
    if game.standing(Damage):
        proposals += yield from _replace_and_prevent(game, proposals)
    dealt = [(each, game.traits(each.source)) for each in proposals if _still_stands(game, each)]
    lifelinked: Counter[tuple[int, int]] = Counter()
    infected = [ctx.controller for _, ctx in game.standing(DamageToYouInfects)]
    # 120.4c: to an effect that would replace them, the results of all the damage are one event.
    waiting: Counter[_Result] = Counter()
    replaceable = game.standing(PutCounters) or game.standing(LoseLife)
    for each, source in dealt:
        each.amount = within(game, each.source.controller, "damage", each.amount)
        for result, amount in _deal(game, each, source, infected):
            if replaceable:
                waiting[result] += amount
            else:
                yield from _bring_about(game, result, amount)
        if "lifelink" in source.keywords:
            lifelinked[each.source.id, each.source.controller] += each.amount
    # 702.15e: each source is one gain of life.
    gains = Simultaneous(game)
    for (_, seat), amount in lifelinked.items():
        gains.add(seat, partial(gain_life, game, seat, amount, "lifelink", gains.give_way))
    yield from gains.run()
    for result, amount in waiting.items():
        yield from _bring_about(game, result, amount)
    yield from follow_up(game, proposals)
    settle(game)
    return sum(each.amount for each, _ in dealt)


def _replace_and_prevent(game: Game, proposals: Sequence[Damage]) -> Play[list[Damage]]:
    """Gives the damage that is redirected."""
    parts, redirected = Simultaneous(game), list[Damage]()

    def share_out(ctx: Context, shield: Shield, seat: int) -> Play[None]:
        yield from parts.give_way(seat)
        yield from afresh(game, partial(_share_out, ctx, shield, proposals))

    for ability, ctx in game.standing(Damage):
        if isinstance(ability, Shield) and (rivals := _too_much_for(ctx, ability, proposals)):
            seat = _affected_player(game, rivals[0])
            parts.add(seat, partial(share_out, ctx, ability, seat))
    for each in proposals:
        parts.add(_affected_player(game, each), partial(_replace, game, each, parts.give_way, redirected))
    yield from parts.run()
    return redirected


def _replace(game: Game, damage: Damage, give_way: GiveWay, redirected: list[Damage]) -> Play[None]:
    if can_be_damaged(game, damage.target):
        yield from apply_replacements(game, damage, _affected_player(game, damage), game.standing(Damage), give_way)
    for part in damage.redirected:
        redirected.append(part)
        yield from _replace(game, part, give_way, redirected)


def _still_stands(game: Game, damage: Damage) -> bool:
    """800.4a: a player may have left while its replacements were being chosen."""
    if damage.cancelled or damage.amount <= 0 or (damage.combat and not game.exists(damage.source)):
        return False
    return can_be_damaged(game, damage.target)


def _deal(game: Game, damage: Damage, source: Characteristics, infected: list[int]) -> Iterator[tuple[_Result, int]]:
    """120.3."""
    by = damage.source.controller
    target, amount, infects = damage.target, damage.amount, "infect" in source.keywords
    types = () if is_player(target) else game.traits(game.state.objects[target]).types
    withers = "Creature" in types and (infects or "wither" in source.keywords or bool(game.standing(AllDamageWithers)))
    marked = amount if "Creature" in types and not withers else 0
    deadly = "Creature" in types and "deathtouch" in source.keywords
    game.emit(ev.DamageDealt(damage.source.id, source.name, target, amount, marked, damage.combat, deadly, game.cause))
    if withers:
        yield _Result(target, "-1/-1", "120.3d", by), amount
    if "Battle" in types:
        remove_counters(game, target, "defense", amount, "120.3h")
    if "Planeswalker" in types:
        remove_counters(game, target, "loyalty", amount, "120.3c")
    if not is_player(target):
        return
    if damage.combat and damage.source.roles:
        for count in game.variant.tally(damage.source, game.state.players[target], amount):
            game.emit(count)
    if infects or target in infected:
        yield _Result(target, "poison", "120.3b", by), amount
    else:
        yield _Result(target), amount
    if damage.combat and "toxic" in source.keywords:
        toxic = (each for each in source.abilities if isinstance(each, Keyword) and each.name == "toxic")
        yield _Result(target, "poison", "120.3g", by), sum(int(each.detail) for each in toxic)


def _bring_about(game: Game, result: _Result, amount: int) -> Play[object]:
    if not result.counter:
        return lose_life(game, result.target, amount, "damage")
    return place_counters(game, PutCounters(result.target, result.counter, amount, result.by, False), result.rule)


def _affected_player(game: Game, proposal: Damage) -> int:
    return proposal.target if is_player(proposal.target) else game.state.objects[proposal.target].controller


def _too_much_for(ctx: Context, shield: Shield, damage: Sequence[Damage]) -> list[Damage]:
    """The damage that it applies to, if that comes in several parts and is more than it can stop."""
    if ctx.ongoing is None or ctx.ongoing.id not in ctx.game.state.effects:
        return []
    proposals = [each for each in damage if _still_stands(ctx.game, each) and shield.applies(ctx, each)]
    proposals = [each for each in proposals if not shield.prevents or _can_prevent(ctx.game, each)]
    amounts = {(each.source.id, each.target): each.amount for each in proposals}
    return proposals if len(amounts) > 1 and shield.left(ctx) < sum(amounts.values()) else []


def _share_out(ctx: Context, shield: Shield, damage: Sequence[Damage]) -> Play[bool]:
    """615.7: when a shield cannot stop all that several sources deal at once, its player chooses what it stops.

    Tells whether they had to.
    """
    if ctx.ongoing is None or not (proposals := _too_much_for(ctx, shield, damage)):
        return False
    left, by_pair = shield.left(ctx), {(each.source.id, each.target): each for each in proposals}
    ask: Ask[_Pair] = Ask(ctx.game, _affected_player(ctx.game, proposals[0]), "divide", ctx.source, "prevention")
    _offer_pairs(ctx.game, ask, list(by_pair))

    def check(shares: dict[_Pair, int]) -> str | None:
        fits = all(count <= by_pair[pair].amount for pair, count in shares.items())
        return None if fits else "A source cannot have more damage prevented than it would deal."

    default = filled(left, ((pair, each.amount) for pair, each in by_pair.items()))
    shares = yield from ask.divide(left, default, check)
    for pair, each in by_pair.items():
        each.shielded[ctx.ongoing.id] = shares.get(pair, 0)
    return True


def _offer_pairs(game: Game, ask: Ask[_Pair], pairs: Sequence[_Pair]) -> None:
    """Each goes by its source, or else by its recipient. Where neither tells them apart, it goes by both."""
    side = next((side for side in (0, 1) if len({pair[side] for pair in pairs}) == len(pairs)), None)
    for source, target in pairs:
        if side is not None:
            ask.add_entity("assign", (source, target)[side], (source, target))
        elif (dealer := game.state.find(source)) is not None:
            whom = game.state.players[target].name if is_player(target) else game.state.objects[target].traits.name
            ask.add(
                Option(f"{source}to{target}", "assign", (source,), dealer.traits.name, text=f"to {whom}"),
                (source, target),
            )


def prevent(game: Game, proposal: Damage, amount: int) -> int:
    """For a prevention effect that is being applied to the proposal. Tells how much it did prevent."""
    if amount <= 0 or not _can_prevent(game, proposal):
        return 0
    game.emit(ev.DamagePrevented(proposal.source.id, proposal.target, amount, proposal.replaced_by[-1]))
    proposal.amount -= amount
    proposal.cancelled = proposal.amount == 0
    return amount


def _can_prevent(game: Game, damage: Damage) -> bool:
    return not damage.unpreventable and not any(each.covers(ctx, damage) for each, ctx in game.standing(Unpreventable))


def redirect(proposal: Damage, target: int, amount: int) -> None:
    """614.9: that much of it is dealt to the target, which `can_be_damaged`."""
    proposal.redirected += (replace(proposal, target=target, amount=amount, shielded={}, sequels=(), redirected=()),)
    proposal.amount -= amount
    proposal.cancelled = proposal.amount == 0


def can_be_damaged(game: Game, target: int) -> bool:
    if is_player(target):
        return not game.state.players[target].left
    permanent = game.state.objects.get(target)
    if permanent is None or permanent.zone != "battlefield":
        return False
    types = game.traits(permanent).types
    return "Creature" in types or "Planeswalker" in types or "Battle" in types
