"""509: declaring blockers, and whether one creature can block another (509.1b)."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import starmap
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Block
from server.rules.actions.attaching import is_protected_from
from server.rules.combat.block_costs import BlockTax, cannot_afford_blocks, pay_to_block
from server.rules.combat.block_limits import Attacker, Blocker, BlockLimits
from server.rules.combat.pairs import AskPairs
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.object_rules import AllOrNoBlockers, BlockerCount, ExtraBlocks, MustBeBlocked, MustBlock
from server.rules.core.model.rule_changes import BlockRestriction, RuleEffect
from server.rules.core.questions import Play, afresh
from server.rules.effects.last_known import note_blocks

CANT_BLOCK: Final = "can't block"
CANT_BLOCK_ALONE: Final = "can't block alone"
UNBLOCKABLE: Final = "can't be blocked"


class BlockerLimit(RuleEffect, frozen=True):
    def left(self, ctx: Context, seat: int) -> int | None:
        """How many creatures the player can still block with, or None if it is not about them."""
        raise NotImplementedError


class BlockChooser(RuleEffect, frozen=True):
    """Its controller chooses how the creatures of other players block. The latest such effect is the one that works."""

    def covers(self, ctx: Context, seat: int) -> bool:
        raise NotImplementedError


def declare_blockers(game: Game) -> Play[None]:
    attacks = game.state.combat.attacks.values()
    # 802.4
    for seat in (declaring := game.apnap()):
        blocks = yield from _paid_blocks(game, seat)
        if any(attack.defender == seat for attack in attacks):
            game.emit(ev.BlockersDeclared(seat, tuple(blocks)))
    # 509.3g: what attacks a player who has left is not blocked either.
    for seat in sorted({attack.defender for attack in attacks}.difference(declaring)):
        game.emit(ev.BlockersDeclared(seat, ()))
    note_blocks(game)


def _paid_blocks(game: Game, seat: int) -> Play[list[Block]]:
    unpaid: list[set[Block]] = []
    while True:
        blocks = yield from afresh(game, partial(_choose_blocks, game, seat, unpaid))
        if not (blocks and game.standing(BlockTax)):
            return blocks
        own = _chooser(game, seat) == seat
        if (yield from pay_to_block(game, seat, len({each.blocker for each in blocks}), willing=own)):
            # 509.1g: paying may have taken one of them.
            left = {each.id for each in game.permanents(seat)}
            return [each for each in blocks if each.blocker in left and each.attacker in game.state.combat.attacks]
        if own:
            return []
        unpaid.append(set(blocks))


def _chooser(game: Game, seat: int) -> int:
    claims = (ctx.controller for each, ctx in reversed(game.standing(BlockChooser)) if each.covers(ctx, seat))
    return next((each for each in claims if not game.has_left(each)), seat)


def _choose_blocks(game: Game, seat: int, unpaid: Sequence[set[Block]]) -> Play[list[Block]]:
    attackers = game.in_zone([each.attacker for each in game.state.combat.attacks.values() if each.defender == seat])
    if not attackers:
        return []
    able = [
        each
        for each in game.permanents(seat)
        if not each.tapped and "Creature" in each.traits.types and CANT_BLOCK not in each.traits.restrictions
    ]
    if not able:
        return []
    limits = _limits(game, attackers, able)
    # 509.1c: nobody has to pay in order to obey a requirement.
    best, partners = () if game.standing(BlockTax) else limits.best(), _attackers_by_blocker(limits)
    chooser = _chooser(game, seat)
    default = [(block.blocker, block.attacker) for block in best]
    ask = AskPairs(game, chooser, "blockers", partners)
    ask.offer("block", ((blocker, attacker) for attacker, able in limits.pairs.items() for blocker in able), default)

    def check(picked: list[tuple[int, int]]) -> str | None:
        blocks = list(starmap(Block, picked))
        broken = limits.broken_restriction(blocks)
        if set(blocks) in unpaid:
            return "Their controller will not pay for those blocks."
        if broken is None and chooser == seat:
            broken = cannot_afford_blocks(game, seat, len({each.blocker for each in blocks}))
        if broken is not None or not best or limits.obeyed(blocks) >= limits.obeyed(best):
            return broken
        missed = next(block for block in best if block not in blocks)
        blocker, attacker = limits.blockers[missed.blocker].name, limits.attackers[missed.attacker].name
        return f"More requirements to block can be obeyed, as by {blocker} blocking {attacker} (509.1c)."

    most = sum(min(len(attackers), limits.blockers[blocker].capacity) for blocker, attackers in partners.items())
    return list(starmap(Block, (yield from ask.pick(len(best), most, default, check))))


def _attackers_by_blocker(limits: BlockLimits) -> dict[int, tuple[int, ...]]:
    """Blockers that can block the same attackers share one tuple."""
    distinct = {id(able): able for able in limits.pairs.values()}.values()
    partners, shared = {}, dict[tuple[bool, ...], tuple[int, ...]]()
    for blocker in limits.blockers:
        if (fits := tuple(blocker in able for able in distinct)) not in shared:
            shared[fits] = tuple(attacker for attacker, able in limits.pairs.items() if blocker in able)
        if shared[fits]:
            partners[blocker] = shared[fits]
    return partners


def _limits(game: Game, attackers: list[GameObject], able: list[GameObject]) -> BlockLimits:
    seat = able[0].controller
    creatures = sum("Creature" in each.traits.types for each in game.permanents(seat))
    allowed = (limit.left(ctx, seat) for limit, ctx in game.standing(BlockerLimit))
    limits = BlockLimits(
        {each.id: _as_attacker(game.traits(each), creatures) for each in attackers},
        {each.id: _as_blocker(game.traits(each), len(attackers)) for each in able},
        {},
        min((each for each in allowed if each is not None), default=None),
    )
    for attacker, blockers in zip(attackers, _blockers_of_each(game, attackers, able), strict=True):
        bounds = limits.attackers[attacker.id]
        if bounds.least <= min(
            len(blockers), bounds.most or len(blockers), len(blockers) if limits.most is None else limits.most
        ):
            limits.pairs[attacker.id] = blockers
    offered = set[int]().union(*limits.pairs.values())
    if len(offered) == 1 and limits.blockers[offered.pop()].timid:
        limits.pairs.clear()
    return limits


def _blockers_of_each(game: Game, attackers: list[GameObject], able: list[GameObject]) -> Iterator[dict[int, int]]:
    """With the requirements that each block obeys. Attackers that come out alike share one result."""
    ruled = bool(game.standing(BlockRestriction)) or any(game.traits(each).rules for each in able)
    by_evasion: dict[Hashable, dict[int, int]] = {}
    by_result: dict[Hashable, dict[int, int]] = {}
    for attacker in attackers:
        traits = game.traits(attacker)
        # With no rule in play, nothing else about an attacker matters.
        evasion = traits.keywords, traits.restrictions, traits.colors, "skulk" in traits.keywords and traits.power
        key = attacker.id if ruled or traits.rules or traits.protections else evasion
        if key not in by_evasion:
            found = {each.id: _requirements(game, each, attacker) for each in able if can_block(game, each, attacker)}
            by_evasion[key] = by_result.setdefault(tuple(found.items()), found)
        yield by_evasion[key]


def _as_attacker(traits: Characteristics, creatures: int) -> Attacker:
    """The defending player controls so many `creatures`."""
    least = 2 if "menace" in traits.keywords else 1
    if not traits.rules:
        return Attacker(traits.name, least, None, 0)
    counts = [held.rule for held in traits.rules if isinstance(held.rule, BlockerCount)]
    least = max([least, *(each.least for each in counts)])
    if any(isinstance(held.rule, AllOrNoBlockers) for held in traits.rules):
        least = max(least, creatures)
    most = min((each.most for each in counts if each.most is not None), default=None)
    return Attacker(traits.name, least, most, sum(isinstance(held.rule, MustBeBlocked) for held in traits.rules))


def _as_blocker(traits: Characteristics, attackers: int) -> Blocker:
    timid = CANT_BLOCK_ALONE in traits.restrictions
    if not traits.rules:
        return Blocker(traits.name, 1, timid, 0)
    extra = sum(held.rule.count or attackers for held in traits.rules if isinstance(held.rule, ExtraBlocks))
    wanted = sum(isinstance(held.rule, MustBlock) for held in traits.rules)
    return Blocker(traits.name, 1 + extra, timid, wanted)


def _requirements(game: Game, blocker: GameObject, attacker: GameObject) -> int:
    lures = sum(held.rule.requires_blocker(held, blocker) for held in game.traits(attacker).rules)
    return lures + sum(held.rule.requires_blocking(held, attacker) for held in game.traits(blocker).rules)


def can_block(game: Game, blocker: GameObject, attacker: GameObject) -> bool:
    attacking, blocking = game.traits(attacker), game.traits(blocker)
    if UNBLOCKABLE in attacking.restrictions or _evades(attacking, blocking):
        return False
    return not (
        is_protected_from(game, attacker, blocker)
        or any(held.rule.forbids_blocker(held, blocker) for held in attacking.rules)
        or any(held.rule.forbids_blocking(held, attacker) for held in blocking.rules)
        or any(ability.forbids(ctx, blocker, attacker) for ability, ctx in game.standing(BlockRestriction))
    )


def _evades(attacker: Characteristics, blocker: Characteristics) -> bool:
    has, artifact = attacker.keywords, "Artifact" in blocker.types
    return (
        ("flying" in has and blocker.keywords.isdisjoint(("flying", "reach")))  # 702.9b
        or ("shadow" in has) != ("shadow" in blocker.keywords)  # 702.28b
        or ("horsemanship" in has and "horsemanship" not in blocker.keywords)  # 702.31b
        or ("fear" in has and not artifact and "B" not in blocker.colors)  # 702.36b
        or ("intimidate" in has and not artifact and set(attacker.colors).isdisjoint(blocker.colors))  # 702.13b
        or ("skulk" in has and blocker.power > attacker.power)  # 702.118b
    )
