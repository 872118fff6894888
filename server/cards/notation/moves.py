"""Effects that move objects between zones. Each binds what they became as `MOVED`."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.english import counted, listed, possessive, told_to
from server.cards.notation.filters import Filter
from server.cards.notation.groups import ANY_NUMBER, Each, Targeted
from server.cards.notation.references import MOVED, SACRIFICED, THE_AFFECTED, YOU
from server.rules.attaching import possible_hosts
from server.rules.context import Context
from server.rules.game import Game
from server.rules.lasting import AFFECTED, start_effect
from server.rules.library import shuffle
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.model.rule_effects import EndsWithMoves
from server.rules.moving import destructions, move, move_all
from server.rules.proposals import Move
from server.rules.questions import Play, ask_objects
from server.rules.status import set_mark

EXILED_WITH: Final = "exiled with"
_REASONS: Final[dict[Zone, str]] = {"exile": "exile", "hand": "return"}


class Put(Effect, frozen=True):
    """A permanent enters under its owner's control, unless it is to be `yours` or `under` another's."""

    subject: Selector
    zone: Zone
    yours: bool = False
    tapped: bool = False
    transformed: bool = False
    counter: str = ""
    counters: Number = 0
    attacking: bool = False
    under: Selector | None = None
    host: Selector | None = None
    # Whether another ability of the source comes back to what this exiles (607.2a).
    linked: bool = False

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.objects(self.subject))

    def moves(self, ctx: Context) -> list[Move]:
        controller = ctx.controller if self.yours else None
        if self.under is not None and (controller := next(iter(ctx.players(self.under)), None)) is None:
            return []  # 800.4b
        moves = [
            Move(
                each,
                self.zone,
                _REASONS.get(self.zone, "put"),
                controller=controller if self.zone == "battlefield" else None,
                face=int(self.transformed),
                tapped=self.tapped,
                attacking=self.attacking,
                counters={self.counter: ctx.count(self.counters)} if self.counters else {},
            )
            for each in ctx.objects(self.subject)
            if not self.transformed or ctx.game.definition(each.definition).layout == "transform"
        ]
        return moves if self.host is None else [each for each in moves if _finds_host(ctx, each, self.host)]

    def run(self, ctx: Context) -> Play[None]:
        MOVED.bind(ctx, arrived := (yield from move(ctx.game, self.moves(ctx))))
        for card in arrived if self.linked else ():
            if card.zone == "exile" and ctx.game.exists(card) and ctx.public_source is not None:
                set_mark(ctx.game, card.id, EXILED_WITH, (ctx.source.id,))

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        from_graveyard = isinstance(target, Targeted) and target.objects and target.objects.zone == "graveyard"
        return "help" if from_graveyard else "harm", None

    def describe(self, words: Words) -> str:
        subject = self.subject.describe(words)
        counters = f" with {counted(self.counters, f'{self.counter} counter', words)} on it" if self.counters else ""
        if self.zone == "exile":
            return f"exile {subject}{counters}"
        if self.zone != "battlefield":
            return f"put {subject} into {'their owner' if self.subject.plural else 'its owner'}'s {self.zone}"
        state = listed(
            ["tapped"] * self.tapped + ["attacking"] * self.attacking + ["transformed"] * self.transformed, "and"
        )
        whose = "your" if self.yours else "its owner's" if self.under is None else possessive(self.under, words)
        control = f"under {whose} control"
        host = "" if self.host is None else f"attached to {self.host.describe(words)}"
        return " ".join(filter(None, [f"put {subject} onto the battlefield", state, control, host])) + counters


def _finds_host(ctx: Context, proposal: Move, host: Selector) -> bool:
    """303.4i, 301.5e: without a legal host an Aura stays where it is, and Equipment enters unattached."""
    legal = possible_hosts(ctx.game, proposal.subject, proposal.new_controller)
    proposal.attach_to = next((each for each in host.select(ctx) if each in legal), None)
    return proposal.attach_to is not None or "Aura" not in ctx.game.traits(proposal.subject).subtypes


def exile(subject: Selector) -> Put:
    return Put(subject, "exile")


def to_hand(subject: Selector) -> Put:
    return Put(subject, "hand")


class SacrificeIt(Effect, frozen=True):
    """701.21a: a player can sacrifice only what they control."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    who: Selector = YOU

    def _theirs(self, ctx: Context) -> list[GameObject]:
        seats = ctx.players(self.who)
        return [each for each in ctx.permanents(self.subject) if each.controller in seats]

    def possible(self, ctx: Context) -> bool | None:
        return bool(self._theirs(ctx))

    def run(self, ctx: Context) -> Play[None]:
        SACRIFICED.bind(ctx, chosen := self._theirs(ctx))
        MOVED.bind(ctx, (yield from move_all(ctx.game, chosen, "graveyard", "sacrifice")))

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'sacrifice', words)} {self.subject.describe(words)}"


class Destroy(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    regenerable: bool = True

    def run(self, ctx: Context) -> Play[None]:
        moves = yield from destructions(ctx.game, ctx.permanents(self.subject), regenerable=self.regenerable)
        MOVED.bind(ctx, (yield from move(ctx.game, moves)))

    def describe(self, words: Words) -> str:
        return f"destroy {self.subject.describe(words)}{'' if self.regenerable else ' with no regeneration'}"


def how_many(count: Number, filter: Filter, words: Words, *, up_to: bool) -> str:
    one, many = filter.phrase(words), filter.phrase(words, plural=True)
    if count == ANY_NUMBER:
        return f"any number of {many}" if up_to else f"all {many}"
    if up_to and count == 1:
        return f"up to one {one}"
    return "up to " * up_to + counted(count, one, words, many)


class Sacrifice(Effect, frozen=True):
    """Each player chooses in turn, then all sacrifice at once (101.4). Binds `SACRIFICED`."""

    intent: ClassVar[Intent] = "harm"
    simultaneous: ClassVar[bool] = True
    scales: ClassVar[str] = "count"
    filter: Filter
    who: Selector = YOU
    count: Number = 1
    up_to: bool = False

    def _among(self, ctx: Context, seat: int) -> list[GameObject]:
        return [each for each in ctx.game.permanents(seat) if self.filter.matches(ctx, each)]

    def can(self, ctx: Context, seat: int) -> bool:
        return self.up_to or len(self._among(ctx, seat)) >= ctx.count(self.count)

    def possible(self, ctx: Context) -> bool | None:
        return all(self.can(ctx, seat) for seat in ctx.each_player(self.who))

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        chosen: list[GameObject] = []
        for seat in ctx.each_player(self.who):
            among, count = self._among(ctx, seat), ctx.count(self.count)
            ask = ask_objects(game, seat, "sacrifice", among, ctx.source)
            chosen += yield from ask.pick(0 if self.up_to else count, count)
        SACRIFICED.bind(ctx, chosen)
        MOVED.bind(ctx, (yield from move_all(game, chosen, "graveyard", "sacrifice")))

    def describe(self, words: Words) -> str:
        things = how_many(self.count, self.filter, words, up_to=self.up_to)
        return f"{told_to(self.who, 'sacrifice', words)} {things}"


class ShuffleIn(Effect, frozen=True):
    """The libraries of the cards' owners are shuffled, and that of `player`."""

    subject: Selector
    player: Selector | None = None

    def possible(self, ctx: Context) -> bool | None:
        return isinstance(self.subject, Each) or bool(ctx.objects(self.subject))

    def run(self, ctx: Context) -> Play[None]:
        players = ctx.players(self.player) if self.player else []
        if isinstance(self.player, Target) and not players:
            # 608.2b: an illegal target does nothing.
            MOVED.bind(ctx, [])
            return
        owners = [each.owner for each in ctx.known(self.subject)] + players
        MOVED.bind(ctx, (yield from shuffle_in(ctx.game, ctx.objects(self.subject), owners)))

    def describe(self, words: Words) -> str:
        return f"shuffle {self.subject.describe(words)} into its owner's library"


def shuffle_in(game: Game, objects: Sequence[GameObject], owners: Sequence[int]) -> Play[list[GameObject]]:
    """701.24c-d: the libraries are shuffled even if nothing reaches them."""
    arrived = yield from move(game, [Move(each, "library", "shuffle", bottom=True) for each in objects])
    for seat in game.apnap():
        if seat in owners:
            shuffle(game, seat)
    return arrived


class ComeBack(EndsWithMoves, frozen=True):
    zone: Zone = "battlefield"

    def moves(self, ctx: Context) -> list[Move]:
        return [Move(each, self.zone, "return", "610.3") for each in ctx.objects(THE_AFFECTED)]

    def describe(self, words: Words) -> str:
        return f"It is exiled until {words.itself} leaves the battlefield."


class ExileWhileHere(Effect, frozen=True):
    """610.3: if the source is already gone, nothing moves."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    come_back: ComeBack = ComeBack()

    def run(self, ctx: Context) -> Play[None]:
        if not ctx.game.exists(ctx.source):
            return
        arrived = yield from move_all(ctx.game, ctx.objects(self.subject), "exile", "exile")
        MOVED.bind(ctx, arrived)
        if exiled := tuple(each.id for each in arrived if each.zone == "exile"):
            if ctx.game.exists(ctx.source):
                start_effect(ctx, self.come_back, "source_leaves", {AFFECTED: exiled})
            else:
                yield from move(ctx.game, self.come_back.moves(ctx.with_values({AFFECTED: exiled})))

    def describe(self, words: Words) -> str:
        return f"exile {self.subject.describe(words)} until {words.itself} leaves the battlefield"


class ReturnCommanders(Effect, frozen=True):
    """903.3: only a game of Commander has commanders, and no format here is one."""

    def apply(self, ctx: Context) -> None:
        return

    def describe(self, words: Words) -> str:
        return "put your commanders, of which this game has none, into your hand"
