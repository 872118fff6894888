"""400.7: effects that move objects between zones. Most bind what they became as `MOVED`."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.effects.binding import Keeping, Picking
from server.cards.notation.effects.faces.hiding import hide
from server.cards.notation.effects.faces.turning import listed_words
from server.cards.notation.effects.sequencing import MakesMoves
from server.cards.notation.objects.filters import Kind
from server.cards.notation.objects.groups import Each, all_of, owners_zone, taken
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import MOVED
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.words.counting import with_counters
from server.cards.notation.words.english import listed, possessive
from server.rules.actions.attaching import possible_hosts
from server.rules.actions.destroying import destructions
from server.rules.actions.library import shuffle
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.copiable import DOUBLE_FACED

EXILED_WITH: Final = Mark[tuple[int, ...]]("exiled with", tuple)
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
    face_down: bool = False
    # Who has looked at what is exiled face down, and so may go on looking (406.3).
    seen_by: Selector | None = None
    # What a permanent is while it is face down, if not just a 2/2 creature (708.2).
    listed: Continuous | None = None
    # Only the cards that fit it get the counters.
    counters_if: Filter | None = None

    def possible(self, ctx: Context) -> bool | None:
        # An empty hand can be exiled, just as it can be discarded.
        cards = self.subject
        whole_hand = isinstance(cards, Each) and cards.zone == "hand" and isinstance(cards.filter, Kind)
        return whole_hand or bool(ctx.objects(cards))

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
                counters={self.counter: ctx.count(self.counters)} if self._gets_counters(ctx, each) else {},
            )
            for each in ctx.objects(self.subject)
            if not self.transformed or ctx.game.definition(each.own.definition).layout in DOUBLE_FACED
        ]
        if self.face_down:
            hide(ctx, moves, self.seen_by, self.listed)
        return moves if self.host is None else [each for each in moves if _finds_host(ctx, each, self.host)]

    def _gets_counters(self, ctx: Context, card: GameObject) -> bool:
        return bool(self.counters) and (self.counters_if is None or self.counters_if.matches(ctx, card))

    def run(self, ctx: Context) -> Play[None]:
        self.note(ctx, (yield from move(ctx.game, self.moves(ctx))))

    def note(self, ctx: Context, arrived: Sequence[GameObject]) -> None:
        MOVED.bind(ctx, arrived)
        for card in arrived if self.linked else ():
            if card.zone == "exile" and ctx.game.exists(card) and ctx.public_source is not None:
                EXILED_WITH.set(ctx.game, card.id, (ctx.source.id,))

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        from_graveyard = isinstance(target, Targeted) and target.objects and target.objects.zone == "graveyard"
        return "help" if from_graveyard else "harm", None

    def describe(self, words: Words) -> str:
        counters = f" {with_counters(self.counter, self.counters, words)}" if self.counters else ""
        if self.counters_if is not None:
            proviso = f"it is {any_that_is(self.counters_if, words)}".removeprefix("it is a permanent and ")
            counters += f" (those only if {proviso})"
        subject, yours = taken(self.subject, words), self.subject.is_yours(words)
        if self.zone == "exile":
            return f"exile {subject}{' face down' * self.face_down}{counters}"
        if self.zone != "battlefield":
            place = owners_zone(self.subject, self.zone, words)
            returns = self.zone == "hand" and (not yours or " from your graveyard" in subject)
            return f"return {subject} to {place}" if returns else f"put {subject} into {place}"
        state = listed(
            ["tapped"] * self.tapped + ["attacking"] * self.attacking + ["transformed"] * self.transformed, "and"
        )
        state = f"{state} face down{listed_words(self.listed, words)}".strip() if self.face_down else state
        owners = "their owners'" if self.subject.plural else "its owner's"
        whose = "your" if self.yours else owners if self.under is None else possessive(self.under, words)
        control = "" if yours and (self.under is None or whose == "your") else f"under {whose} control"
        host = "" if self.host is None else f"attached to {self.host.describe(words)}"
        return " ".join(filter(None, [f"put {subject} onto the battlefield", state, control, host])) + counters

    def moves_yours(self, words: Words) -> bool:
        return self.subject.is_yours(words)


def _finds_host(ctx: Context, proposal: Move, host: Selector) -> bool:
    """303.4i, 301.5e: without a legal host an Aura stays where it is, and Equipment enters unattached."""
    legal = possible_hosts(ctx.game, proposal.subject, proposal.new_controller)
    proposal.attach_to = next((each for each in host.select(ctx) if each in legal), None)
    return proposal.attach_to is not None or "Aura" not in ctx.game.traits(proposal.subject).subtypes


def exile(subject: Selector) -> Put:
    return Put(subject, "exile")


def to_hand(subject: Selector) -> Put:
    return Put(subject, "hand")


def put_within(effect: Effect) -> Put | None:
    """The `Put` that an effect is, apart from making its choices and keeping its result."""
    while isinstance(effect, Picking | Keeping):
        effect = effect.effect
    return effect if isinstance(effect, Put) else None


class PutTogether(Effect, frozen=True):
    """608.2f: "put one here and the rest there" is one action. Each part has a `put_within` it."""

    parts: tuple[Effect, ...]

    def possible(self, ctx: Context) -> bool | None:
        return self.parts[0].possible(ctx)

    def merged(self) -> Sequence[Effect]:
        return [each for part in self.parts for each in part.walk() if isinstance(each, Effect)]

    def run(self, ctx: Context) -> Play[None]:
        moves: dict[int, Move] = {}
        results: list[tuple[Put, list[str], list[GameObject]]] = []
        for part in self.parts:
            names, arrived = [], list[GameObject]()
            while isinstance(part, Picking | Keeping):
                if isinstance(part, Picking):
                    yield from part.pick(ctx)
                else:
                    names.append(part.name)
                part = part.effect
            assert isinstance(part, Put)
            results.append((part, names, arrived))
            for each in part.moves(ctx):
                each.afterwards.append(arrived.append)
                moves.setdefault(each.subject.id, each)
        yield from move(ctx.game, list(moves.values()))
        for put, names, arrived in results:
            put.note(ctx, arrived)
            ctx.values.update(dict.fromkeys(names, ctx.bound(MOVED.name)))

    def describe(self, words: Words) -> str:
        return listed([part.describe(words) for part in self.parts], "and")


class Destroy(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    regenerable: bool = True

    def run(self, ctx: Context) -> Play[None]:
        moves = yield from destructions(ctx.game, ctx.permanents(self.subject), regenerable=self.regenerable)
        MOVED.bind(ctx, (yield from move(ctx.game, moves)))

    def describe(self, words: Words) -> str:
        text = f"destroy {all_of(self.subject, words)}"
        if self.regenerable:
            return text
        ban = f"{'they' if self.subject.plural else 'it'} can't be regenerated"
        return f"{text} ({ban})" if words.within_sentence else f"{text}. {ban.capitalize()}"


class ShuffleIn(MakesMoves, frozen=True):
    """The libraries of the cards' owners are shuffled, and that of `player`."""

    subject: Selector
    player: Selector | None = None

    def possible(self, ctx: Context) -> bool | None:
        return isinstance(self.subject, Each) or bool(ctx.objects(self.subject))

    def proposed(self, ctx: Context) -> list[Move]:
        return _into_libraries(ctx.objects(self.subject))

    def after_moves(self, ctx: Context) -> None:
        for seat in ctx.players(self.player) if self.player else ():
            shuffle(ctx.game, seat)

    def run(self, ctx: Context) -> Play[None]:
        players = ctx.players(self.player) if self.player else []
        if isinstance(self.player, Target) and not players:
            # 608.2b: an illegal target does nothing.
            MOVED.bind(ctx, [])
            return
        owners = [each.owner for each in ctx.known(self.subject)] + players
        MOVED.bind(ctx, (yield from shuffle_in(ctx.game, ctx.objects(self.subject), owners)))

    def describe(self, words: Words) -> str:
        return f"shuffle {taken(self.subject, words)} into {owners_zone(self.subject, 'library', words)}"


def _into_libraries(objects: Sequence[GameObject]) -> list[Move]:
    return [Move(each, "library", "shuffle", bottom=True) for each in objects]


def shuffle_in(game: Game, objects: Sequence[GameObject], owners: Sequence[int]) -> Play[list[GameObject]]:
    """701.24c-d: the libraries are shuffled even if nothing reaches them."""
    arrived = yield from move(game, _into_libraries(objects))
    for seat in game.apnap():
        if seat in owners:
            shuffle(game, seat)
    return arrived
