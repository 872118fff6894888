"""701.47: amassing."""

from functools import partial
from typing import Final

from events.state import GameObject
from server.cards.notation.building import token
from server.cards.notation.effects.lasting import Modify, modify
from server.cards.notation.objects.filters import CREATURE, Subtype
from server.cards.notation.objects.references import MOVED
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.words.english import figure, pluralised, told_to
from server.rules.actions.counters import put_counters
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.zone_changes import move, proposed_token
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_ARMY: Final = Subtype("Army") & CREATURE


def _armies(ctx: Context, seat: int) -> list[GameObject]:
    return [each for each in ctx.game.permanents(seat) if _ARMY.matches(ctx, each)]


class Amass(Effect, frozen=True):
    """Binds the Army as `MOVED`."""

    subtype: str
    count: Number
    who: Selector
    army: Card
    enlist: Modify

    def run(self, ctx: Context) -> Play[None]:
        game, count = ctx.game, ctx.count(self.count)
        for seat in ctx.players(self.who):
            if not _armies(ctx, seat):
                yield from move(game, [proposed_token(game, game.catalogue.key(self.army), seat)])
            chosen = yield from pick_objects(game, seat, "amass", partial(_armies, ctx, seat), ctx.source)
            MOVED.bind(ctx, chosen)
            for army in chosen:
                yield from put_counters(ctx, army.id, "+1/+1", count)
                if not Subtype(self.subtype).matches(ctx, army):
                    yield from self.enlist.run(ctx)
            note_action(game, seat, "amass")

    def describe(self, words: Words) -> str:
        amasses = told_to(self.who, "amass", words)
        return f"{amasses} {pluralised(self.subtype)} {figure(self.count, words)}"


def amass(subtype: str, count: Number, who: Selector) -> Amass:
    army = token("B", f"Creature — {subtype} Army", "0/0")
    return Amass(subtype, count, who, army, modify(MOVED, AddTypes((), (subtype,)), until=""))
