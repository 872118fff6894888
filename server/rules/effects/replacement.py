"""614-616: the one loop that applies replacement and prevention effects, and the kinds that it treats apart."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from events import vocabulary as ev
from events.values import Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Replacement, Scope
from server.rules.core.proposals import Move, Proposal, Sequel
from server.rules.core.questions import Play, unless_outdated
from server.rules.core.simultaneous import GiveWay

Candidate = tuple[Replacement, Context]


class Inherent(Replacement, frozen=True):
    """One that the rules supply, and that no card has as an ability."""


class Prohibition(Replacement, frozen=True):
    """614.17: it says that something can't happen, which leaves nothing for other effects to replace."""

    def amend(self, ctx: Context, proposal: Proposal) -> None:
        proposal.cancelled = True


class OwnDeparture(Replacement, frozen=True):
    """One that changes where its own card goes, from whatever zone."""

    @property
    def scope(self) -> Scope:
        return "itself"

    @property
    def slots(self) -> tuple[Hashable, ...]:
        return ()


class AsThisEnters(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    commutes: ClassVar[bool] = True

    @property
    def scope(self) -> Scope:
        return "itself"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "battlefield"


def apply_replacements(
    game: Game, proposal: Proposal, chooser: int, candidates: Sequence[Candidate], give_way: GiveWay | None = None
) -> Play[None]:
    """`chooser` is the affected player, or the affected object's controller. Each effect applies once (614.5)."""
    spent = game.replacing + proposal.applied
    unused = [each for each in candidates if instance(*each) not in spent] if spent else list(candidates)
    while not proposal.cancelled:
        applicable = [(ability, ctx) for ability, ctx in unused if ability.applies(ctx, proposal)]
        if not applicable:
            break
        applicable = [each for each in applicable if isinstance(each[0], Prohibition)][:1] or applicable
        chosen = applicable[0]
        if len(applicable) > 1 and not all(ability.commutes for ability, _ in applicable):
            waited = give_way is not None and (yield from give_way(chooser))  # 616.1
            if waited or (picked := (yield from unless_outdated(game, _choose(game, chooser, applicable)))) is None:
                unused = [each for each in unused if _outlasts_its_players(game, each[1])]
                proposal.cancelled = proposal.went_with_a_player(game.state)
                continue
            chosen = picked
        unused.remove(chosen)
        ability, ctx = chosen
        unused += [each for each in candidates if each[0].again and each != chosen and each not in unused]
        proposal.replaced_by += () if ability.names_itself else (_name(chosen),)
        proposal.applied += (instance(ability, ctx),)
        yield from ability.replace(ctx, proposal)
        proposal.cancelled |= proposal.went_with_a_player(game.state)
    if proposal.sequels and not proposal.with_others:
        yield from follow_up(game, [proposal])


def instance(ability: Replacement, ctx: Context) -> Hashable:
    return ability, ctx.source.id if ctx.ongoing is None else ctx.ongoing.id


def is_prohibited(game: Game, proposal: Proposal) -> bool:
    standing = game.standing(type(proposal))
    return any(isinstance(ability, Prohibition) and ability.applies(ctx, proposal) for ability, ctx in standing)


def tell_applied(ctx: Context, proposal: Proposal, *, forbade: bool = False) -> None:
    if ctx.game.is_public(proposal.affected) and getattr(proposal, "entering", None) is None:
        ctx.game.emit(ev.ReplacementApplied(ctx.source.traits.name, proposal.affected, proposal.doing, forbade))


@contextmanager
def brought_about_by(game: Game, applied: tuple[Hashable, ...]) -> Iterator[None]:
    """614.5: these effects do not apply again to what happens inside."""
    before, game.replacing = game.replacing, game.replacing + applied
    try:
        yield
    finally:
        game.replacing = before


def follow_up(game: Game, proposals: Iterable[Proposal]) -> Play[None]:
    """Runs the sequels of proposals that were one event."""
    merged: dict[Hashable, tuple[Sequel, tuple[Hashable, ...]]] = {}
    for proposal in proposals:
        for sequel in proposal.sequels:
            first, _ = merged.setdefault(sequel.key, (sequel, proposal.applied))
            for name, number in sequel.values.items() if first is not sequel else ():
                if isinstance(number, int) and isinstance(so_far := first.values.get(name), int):
                    first.values[name] = so_far + number
    for sequel, applied in merged.values():
        with brought_about_by(game, applied):
            yield from sequel.run(sequel.values)


def _outlasts_its_players(game: Game, ctx: Context) -> bool:
    """800.4a."""
    if ctx.ongoing is not None:
        return ctx.ongoing.id in game.state.effects
    return game.exists(ctx.source) or not (game.has_left(ctx.source.owner) or game.has_left(ctx.controller))


def _name(candidate: Candidate) -> str:
    ability, ctx = candidate
    return ability.keyword or ctx.source.traits.name


def _choose(game: Game, chooser: int, applicable: list[Candidate]) -> Play[Candidate]:
    ask: Ask[Candidate] = Ask(game, chooser, "replacement")
    offered = set()
    for candidate in applicable:
        ability, ctx = candidate
        text = ability.describe(ctx.words()) if isinstance(ability, Inherent) else game.catalogue.text(ability)
        alike = ability.keyword or (_name(candidate), text, ctx.ongoing and ctx.ongoing.id)
        if alike not in offered:
            offered.add(alike)
            source = () if ctx.public_source is None else (ctx.public_source,)
            ask.add(
                Option(f"effect{len(ask)}", "apply", source, ctx.source.traits.name, ability.keyword, text), candidate
            )
    return (yield from ask.one())
