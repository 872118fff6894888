"""401.4: cards that put other cards back into libraries."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import ClassVar, Final

from events.state import GameObject
from server.cards.keywords.clash import Clash, WonTheClash
from server.cards.keywords.upkeep_costs import cumulative_upkeep
from server.cards.notation.building import activated, spell, when
from server.cards.notation.costs.card_costs import ExileTopOfLibrary
from server.cards.notation.costs.costs import TAP, PickedCost, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.binding import Later, Naming, Picked, Picking
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Put, ShuffleIn, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Remaining, Within
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import BASIC_LAND, CARD, CREATURE, LAND, PERMANENT, SPELL
from server.cards.notation.objects.groups import Each, each_of, in_your_graveyard
from server.cards.notation.objects.joint_limits import AllAlike
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import CHOSEN, EACH_PLAYER, SELF, YOU, OwnerOf, Remembered, Together
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.triggers.steps import BeginningInNextTurn
from server.cards.one_offs.casting.selectors import AcrossZones
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import arrange, choose_order
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask, ask_objects
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_detoured = target(AcrossZones(SPELL, "stack", others=(Each(~LAND & PERMANENT), Each(CARD, "graveyard"))))
one_off("Endless Detour", "be7c7754578e", spell(PutInLibrary(_detoured, (0, BOTTOM), OwnerOf(_detoured))))
one_off(
    "Elixir of Immortality",
    "bec4a4be8593",
    activated(cost("{2}", TAP), GainsLife(5), ShuffleIn(Together((SELF, Each(CARD, "graveyard", YOU))), YOU)),
)
_RIVAL: Final = Remembered("rival", "that opponent")
_whelmed = target(CREATURE)
_bounce = to_hand(_whelmed)
one_off(
    "Whirlpool Whelm",
    "ffd6e2e3a296",
    spell(
        ChooseOpponent(_RIVAL.name),
        Clash(_RIVAL),
        told(
            "return target creature to its owner's hand. If you won, you may put it on top of their library instead",
            If(WonTheClash(), May(PutInLibrary(_whelmed, (0,), YOU), otherwise=_bounce), _bounce),
        ),
    ),
)
_dancers = target(in_your_graveyard(CREATURE), count=3)
_two = Picked("two", Within(CARD, "graveyard", these=_dancers), 2, at_random=True)
one_off(
    "Sinister Waltz",
    "8646aae3cb68",
    spell(
        Naming(_dancers),
        Picking(_two, Put(_two, "battlefield", yours=True)),
        PutInLibrary(Remaining(_dancers, _two.name), (BOTTOM,), YOU),
    ),
)


class _ToEitherEnd(Effect, frozen=True):
    """The owners choose in turn order, and then all go at once."""

    subject: Each

    def run(self, ctx: Context) -> Play[None]:
        game, on_top = ctx.game, list[GameObject]()
        for seat in game.apnap():
            own = [each for each in ctx.objects(self.subject) if each.owner == seat]
            text = "choose those that go on top of your library. The others go on the bottom"
            on_top += yield from ask_objects(game, seat, "top", own, ctx.source, text).pick(0, len(own))
        moves = [Move(each, "library", "put", bottom=each not in on_top) for each in ctx.objects(self.subject)]
        arrived: dict[tuple[int, bool], list[GameObject]] = {}
        for each in moves:
            each.afterwards.append(arrived.setdefault((each.subject.owner, each.bottom), []).append)
        yield from move(game, moves)
        for seat, bottom in product(game.apnap(), (False, True)):
            cards = [card for card in arrived.get((seat, bottom), ()) if card.zone == "library" and game.exists(card)]
            if len(cards) > 1:
                cards = yield from choose_order(game, seat, cards, "bottom" if bottom else "top", ctx.source)
                arrange(game, seat, () if bottom else cards, cards if bottom else ())

    def describe(self, words: Words) -> str:
        return (
            f"put {each_of(self.subject, words)} on the top or the bottom of its owner's library, as that player"
            " chooses"
        )


one_off("Aetherspouts", "9e4adc2f5543", spell(_ToEitherEnd(Each(Is("attacking") & CREATURE))))

_WHOSE: Final = Remembered("whose", "that player")


class _NotesWhose(CostPart, frozen=True):
    """With no targets to tell whose graveyard it is, the player says so as the ability is activated."""

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        owners = [card.owner for card in map(ctx.game.state.find, sum(ctx.choices.targets, ())) if card is not None]
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who draws")
        for seat in owners[:1] or ctx.game.apnap(ctx.controller):
            ask.add_entity("choose", seat, seat)
        ctx.values[_WHOSE.name] = tuple((yield from ask.pick(1, 1)))

    def describe(self, words: Words) -> str:
        return "choose a player"


_basics = Targeted(Each(BASIC_LAND & CARD, "graveyard"), count=4, up_to=True, jointly=AllAlike("owner"))
one_off(
    "Lodestone Bauble",
    "0765ca9964b6",
    activated(
        cost("{1}", TAP, _NotesWhose(), SACRIFICE_THIS),
        PutInLibrary(_basics, (0,), YOU, "in any order"),
        Later((), when(BeginningInNextTurn("upkeep", EACH_PLAYER), DrawCards(1, _WHOSE))),
    ),
)


class _TwoToTheBottom(PickedCost, frozen=True):
    verb: ClassVar[str] = "bottom"

    def candidates(self, ctx: Context) -> list[GameObject]:
        return ctx.objects(Each(self.filter, "graveyard"))

    def ways(self, ctx: Context, among: Sequence[GameObject]) -> Iterable[tuple[GameObject, ...]]:
        """Whichever pair is taken, as many pairs are left."""
        most = AllAlike("owner").largest(ctx, among)
        return [tuple(most[:2])] if len(most) > 1 else []

    def objection(self, ctx: Context, picked: Sequence[GameObject]) -> str | None:
        return None if AllAlike("owner").allows(ctx, picked) else "Choose two cards from the same graveyard."

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        CHOSEN.bind(ctx, picked)
        yield from PutInLibrary(CHOSEN, (BOTTOM,), YOU).run(ctx)

    def describe(self, words: Words) -> str:
        return "put two cards of one graveyard on the bottom of that player's library"


one_off("Jötun Grunt", "dd9213ebad9b", cumulative_upkeep(cost(_TwoToTheBottom(CARD, 2))))


class _ExileTopForAge(ExileTopOfLibrary, frozen=True):
    """There is one of these for each age counter, and the library must be enough for them all."""

    def payable(self, ctx: Context) -> bool:
        return ctx.game.state.players[ctx.controller].library_size >= ctx.source.counters.get("age", 0)


one_off("Thought Lash", "fc25a3644966", cumulative_upkeep(cost(_ExileTopForAge(1))))
