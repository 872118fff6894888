"""608: resolving the top of the stack, and countering."""

from events import vocabulary as ev
from events.state import GameObject
from events.values import Zone
from server.rules.actions.spell_keywords import BESTOW, keyword_replacements
from server.rules.actions.zone_changes import move
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Enchant, Resolving, Triggered
from server.rules.core.model.casting_terms import Arrival
from server.rules.core.model.copying import Merging
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.effects.unlogged_triggers import RESOLVE, set_off
from server.rules.stack.splicing import Spliced, with_spliced
from server.rules.stack.targeting import bind_targets

UNCOUNTERABLE = "can't be countered"
# On a spell that was made so as it was cast: the name of the card that did it.
MADE_UNCOUNTERABLE = Mark(UNCOUNTERABLE, str)


def on_stack(game: Game, each: GameObject) -> tuple[Resolving | None, Context]:
    """What a spell or ability on the stack does, and for whom."""
    ctx = None
    ability: object = None
    if each.kind != "ability":
        ability, ctx = (
            with_spliced(game, game.face(each).spell, (each.choices or NO_CHOICES).paid),
            Context(game, each, each.controller, each.link.values if each.link else {}),
        )
    elif each.link is not None:
        ctx = Context.restore(game, each.source, each.controller, each.link)
        ability = ctx and game.catalogue.ability(each.link.ability)
    ctx = ctx or Context(game, each, each.controller)
    ctx.choices, ctx.itself = each.choices or NO_CHOICES, each.id
    return ability if isinstance(ability, Resolving) else None, ctx


def resolve_top(game: Game) -> Play[None]:
    top = game.state.objects[game.state.stack[-1]]
    ability, ctx = on_stack(game, top)
    if isinstance(ability, Triggered) and ability.only_if is not None and not ability.only_if.holds(ctx):
        game.emit(ev.ResolutionFailed(top.id, top.traits.name, "its condition no longer holds", "608.2a"))
        yield from _leave_stack(game, top, "fizzle", "608.2a")
    elif ability is not None and not bind_targets(ctx, ability) and not _resolves_anyway(top, ability, ctx):
        game.emit(ev.ResolutionFailed(top.id, top.traits.name, "all its targets are illegal", "608.2b"))
        yield from _leave_stack(game, top, "fizzle", "608.2b")
    else:
        game.emit(ev.ResolutionBegan(top.id, top.traits.name))
        game.cause = top.id
        set_off(game, top.controller, RESOLVE, {"it": (top.id,)})
        if isinstance(ability, Merging) and any(ctx.targets.values()):
            yield from ability.effect.run(ctx)  # 608.3d
        elif game.traits(top).is_permanent:
            yield from _enter(game, top, ability, ctx)
        else:
            yield from _follow_instructions(game, top, ability, ctx)
        settle(game)
        game.cause = None


def _resolves_anyway(top: GameObject, ability: Resolving, ctx: Context) -> bool:
    """608.3b: a bestowed or mutating spell resolves even without its target."""
    if not ability.needs_a_target:
        return True
    return isinstance(ability, Merging) or (top.kind != "ability" and BESTOW in ctx.choices.paid)


def _enter(game: Game, spell: GameObject, ability: Resolving | None, ctx: Context) -> Play[None]:
    # 110.2b: a stolen spell's permanent is its caster's by default, and the effect that stole it follows it.
    caster = spell.default_controller
    entering = Move(spell, "battlefield", "resolve", "608.3", caster, spell.face)
    if isinstance(ability, Merging):
        entering.face = 0  # 702.140b
    if spell.face_down is not None:
        entering.face_down = spell.face_down.how  # 708.4
    if game.state.players[caster].left:
        entering.controller = spell.controller
    if isinstance(ability, Enchant):
        entering.attach_to = next(iter(ctx.targets[ability.host]), None)
    for term in game.face(spell).own_terms:
        if isinstance(term, Arrival) and term.keyword in ctx.choices.paid:
            term.amend(ctx, entering)
    yield from move(game, [entering])
    yield from _leave_stack(game, spell, "fizzle", "608.3e")


def _follow_instructions(game: Game, top: GameObject, ability: Resolving | None, ctx: Context) -> Play[None]:
    had = keyword_replacements(game, top)
    if ability is not None:
        for effect in (ability.effect, *(ability.added if isinstance(ability, Spliced) else ())):
            yield from effect.run(ctx)
            settle(game)
    if top.kind == "ability":
        yield from _leave_stack(game, top, "resolve", "608.2n")
    else:
        yield from move(game, [Move(top, "graveyard", "resolve", "608.2n", had=had)])


def _leave_stack(
    game: Game, top: GameObject, reason: str, rule: str, to: Zone = "graveyard", bottom: bool = False
) -> Play[None]:
    if top.kind != "ability":
        yield from move(game, [Move(top, to, reason, rule, bottom=bottom)])
    elif game.exists(top):
        game.emit(ev.ObjectRemoved(top.owner, "stack", top.card, rule, top.id))


class NothingIsCountered(RuleEffect, frozen=True):
    def describe(self, words: Words) -> str:
        return "No spell or ability can be countered."


def counter(game: Game, each: GameObject, to: Zone = "graveyard", *, bottom: bool = False) -> Play[None]:
    if game.standing(NothingIsCountered):
        return
    if each.zone == "stack" and UNCOUNTERABLE not in (*game.traits(each).restrictions, *each.marks):
        game.emit(ev.Countered(each.id, each.traits.name, game.cause))
        yield from _leave_stack(game, each, "counter", "701.6a", to, bottom)
