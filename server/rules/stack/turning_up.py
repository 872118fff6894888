"""116.2b: the special action of turning a face-down permanent face up."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar

from events import vocabulary as ev
from events.values import Choices, Option
from server.rules.actions.faces.face_down import STAYS_FACE_DOWN, traits_if_face_up, turn_face_up
from server.rules.core.context import Context
from server.rules.core.model.copying import Morph
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import SpecialActions
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.mana.paying import pay
from server.rules.stack.announcing import Announcement


class TurnUp(SpecialActions, frozen=True):
    """The rules give it to every face-down permanent, since such a one has no abilities."""

    action: ClassVar[str] = "turn_up"

    def ways(self, ctx: Context) -> Iterator[tuple[Option, Callable[[], Play[object]]]]:
        game, permanent = ctx.game, ctx.source
        if not permanent.is_face_down or STAYS_FACE_DOWN in game.traits(permanent).restrictions:
            return
        for place, (keyword, cost, counter) in enumerate(_costs(ctx)):
            payer = Context(game, permanent, ctx.controller)
            if (announcement := Announcement(payer, None, cost)).affordable():
                text = f"{keyword}: {cost.describe(payer.words())}"
                key = f"{self.action}:{permanent.id}:{place}"
                option = Option(key, self.action, (permanent.id,), permanent.own.card, keyword, text)
                yield option, partial(self._take, announcement, counter)

    def _take(self, announcement: Announcement, counter: str) -> Play[None]:
        ctx = announcement.ctx
        game, permanent, card = ctx.game, ctx.source, ctx.source.card
        yield from pay(ctx, (yield from announcement.gather()))
        if game.exists(permanent):
            yield from turn_face_up(game, permanent, ctx.controller, (ctx.choices or Choices()).x, counter)
        game.emit(ev.SpecialActionTaken(ctx.controller, card, self.action))

    def describe(self, words: Words) -> str:
        return "You may turn it face up for its morph or disguise cost, or as a manifested creature card."


def _costs(ctx: Context) -> Iterator[tuple[str, Cost, str]]:
    """Each with the word that it goes by, and any counter that comes with it."""
    game, permanent = ctx.game, ctx.source
    for term in traits_if_face_up(game, permanent).parts:
        if isinstance(term, Morph):
            yield term.keyword, term.cost, term.counter
    assert permanent.face_down is not None
    card = game.printed_face(permanent)
    # 701.40b, 701.58b, 107.3b
    if permanent.face_down.how in ("manifest", "cloak") and "Creature" in card.traits.types and card.cost is not None:
        yield permanent.face_down.how, Cost(card.traits.mana_cost.replace("{X}", "") or "{0}"), ""
