"""406.3, 708, 710, 712.4: turning objects face up and face down, looking at them, flipping and melding."""

from functools import partial
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Copiable
from server.cards.notation.effects.faces.copies import exception_keys
from server.cards.notation.objects.groups import Each, all_of
from server.cards.notation.objects.matching import Adjective
from server.cards.notation.words.english import counted, indefinite
from server.rules.actions.faces.face_down import turn_face_down, turn_face_up
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.card import Card
from server.rules.core.model.copying import AsTurnedFaceUp
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.copy_layers import set_layers
from server.rules.effects.face_seers import let_look
from server.rules.layers.copiable import FLIPPED


class IsFaceDown(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    down: bool = True

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.is_face_down == self.down

    def describe(self, words: Words) -> str:
        return "face-down" if self.down else "face-up"


class TurnFaceUp(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector

    def possible(self, ctx: Context) -> bool | None:
        return any(each.is_face_down for each in ctx.objects(self.subject))

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.objects(self.subject):
            yield from turn_face_up(ctx.game, each, ctx.controller)

    def describe(self, words: Words) -> str:
        return f"turn {all_of(self.subject, words)} face up"


def listed_words(listed: Continuous | None, words: Words) -> str:
    return "" if listed is None else f" (while so, it {listed.predicates(words, False)})"


class TurnFaceDown(Effect, frozen=True):
    """`listed` is what it then is, if not just a 2/2 creature (708.2)."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    listed: Continuous | None = None

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(self.subject):
            turn_face_down(ctx.game, each, tuple(exception_keys(ctx, self.listed)))

    def describe(self, words: Words) -> str:
        return f"turn {all_of(self.subject, words)} face down{listed_words(self.listed, words)}"


class LookAtFaces(Effect, frozen=True):
    """A card in exile can be looked at from then on (406.3), and a permanent just this once."""

    subject: Selector

    def apply(self, ctx: Context) -> None:
        game, seat = ctx.game, ctx.controller
        for each in ctx.objects(self.subject) if not game.has_left(seat) else ():
            if each.zone == "exile":
                let_look(game, each, seat)
            elif each.is_face_down:
                game.describe(each.own.definition, seat)
                game.emit(ev.CardsLookedAt(seat, each.owner, each.zone, 1, (each.own.card,), game.cause))

    def describe(self, words: Words) -> str:
        return f"look at {all_of(self.subject, words)}"


class LooksAtWhatItExiles(Ability, frozen=True):
    """The effects that exile cards face down look for it on their source."""

    def describe(self, words: Words) -> str:
        return f"You may look at cards exiled with {words.itself}."


class CountersAsTurnedUp(AsTurnedFaceUp, frozen=True):
    counter: str
    count: Number

    def counters(self, ctx: Context) -> dict[str, int]:
        return {self.counter: ctx.count(self.count)}

    def describe(self, words: Words) -> str:
        return (
            f"As {words.itself} is turned face up, put {counted(self.count, f'{self.counter} counter', words)} on it."
        )


class Flip(Effect, frozen=True):
    """710.4."""

    def possible(self, ctx: Context) -> bool | None:
        return ctx.game.exists(ctx.source) and not FLIPPED.is_on(ctx.source)

    def apply(self, ctx: Context) -> None:
        if self.possible(ctx):
            FLIPPED.set(ctx.game, ctx.source.id, 1)
            set_layers(ctx.game, ctx.source, ctx.source.layers, "flip")

    def describe(self, words: Words) -> str:
        return f"flip {words.itself}"


class Meld(Effect, frozen=True):
    """701.42: exiles its source and one `partner`, and brings them back as `result` if they are the cards of `pair`."""

    partner: Each
    pair: tuple[str, str]
    result: Card

    def run(self, ctx: Context) -> Play[None]:
        game, seat, source = ctx.game, ctx.controller, ctx.source
        if not (game.exists(source) and source.owner == source.controller == seat):
            return
        partners = yield from pick_objects(game, seat, "exile", partial(ctx.objects, self.partner), source)
        exiled = yield from move_all(game, [source, *partners] if partners else [], "exile", "exile")
        cards = [each for each in exiled if each.kind == "card" and each.zone == "exile" and game.exists(each)]
        if sorted(each.card for each in cards) == sorted(self.pair):
            first, second = cards
            layer = Copiable(game.catalogue.key(self.result), how="meld", card=second.card, role=second.role)
            joined = Move(first, "battlefield", "put", "701.42a", seat, layers=(layer,))
            if any(each.zone == "battlefield" for each in (yield from move(game, [joined]))) and game.exists(second):
                game.emit(ev.ObjectRemoved(second.owner, second.zone, second.card, "701.42a", second.id))

    def describe(self, words: Words) -> str:
        (face,) = self.result.faces
        partner, traits = indefinite(self.partner.phrase(words)), face.traits
        result = f'{traits.name}, a {traits.power}/{traits.toughness} with "{face.text.replace(chr(10), ". ")}"'
        return f"if you own and control {words.itself}, exile it and {partner}, and meld them into {result}"
