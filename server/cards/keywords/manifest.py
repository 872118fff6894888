"""701.40, 701.58 and 701.62: manifest, cloak and manifest dread."""

from typing import ClassVar, Final, Literal

from events.state import GameObject
from server.cards.notation.objects.groups import taken
from server.cards.notation.objects.references import MOVED, YOU
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import repeatedly, told_to
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.library import look_at, top_cards
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import ask_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle

MANIFEST_DREAD: Final = "manifest dread"


def _face_down(card: GameObject, how: str, seat: int) -> Move:
    return Move(card, "battlefield", how, controller=seat, face_down=how)


class Manifest(Effect, frozen=True):
    """Binds the permanents as `MOVED`."""

    subject: Selector
    how: Literal["manifest", "cloak"] = "manifest"
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return bool(ctx.objects(self.subject))

    def run(self, ctx: Context) -> Play[None]:
        arrived: list[GameObject] = []
        for seat in ctx.players(self.who):
            moves = [_face_down(card, self.how, seat) for card in ctx.objects(self.subject)]
            # 701.40e
            one_by_one = any(each.subject.zone == "library" for each in moves)
            for together in [[each] for each in moves] if one_by_one else [moves]:
                arrived += yield from move(ctx.game, together)
        MOVED.bind(ctx, arrived)

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, self.how, words)} {taken(self.subject, words)}"


class ManifestDread(Effect, frozen=True):
    """Binds the permanents as `MOVED`."""

    scales: ClassVar[str] = "times"
    who: Selector = YOU
    times: Number = 1

    def possible(self, ctx: Context) -> bool | None:
        return True

    def run(self, ctx: Context) -> Play[None]:
        game, arrived = ctx.game, list[GameObject]()
        for seat in ctx.players(self.who):
            for _ in range(min(ctx.count(self.times), game.state.players[seat].library_size + 1)):
                look_at(game, seat, cards := top_cards(game, seat, 2))
                picked = yield from ask_objects(game, seat, "manifest", cards, ctx.source).pick(1, 1)
                arrived += yield from move(game, [_face_down(card, "manifest", seat) for card in picked])
                buried = yield from move_all(game, list(filter(game.exists, cards)), "graveyard", "put")
                note_action(
                    game, seat, MANIFEST_DREAD, next((each.id for each in buried if game.is_public(each.id)), None)
                )
                settle(game)
        MOVED.bind(ctx, arrived)

    def describe(self, words: Words) -> str:
        times = repeatedly(unit(self.times), words) + for_each(self.times, words)
        return f"{told_to(self.who, 'manifest', words)} dread{times}"
