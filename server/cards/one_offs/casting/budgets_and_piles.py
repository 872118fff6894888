"""Cards that cast from a pile which is put together in a way of their own."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.building import activated, loyalty, spell, when
from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.choices.search import Find, Sought, search
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.faces.turning import LookAtFaces
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import Put, to_hand
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.sequencing import If, OneOf, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, INSTANT, LAND, Color
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import EACH_PLAYER, SELF, YOU, Remembered
from server.cards.notation.triggers.zone_changes import Leaves
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.mana_spent import ManaSpentOn
from server.cards.notation.values.tallies import SummaryOfThose
from server.cards.one_offs.casting.selectors import THAT_CARD, THEM, top_cards_exiled
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import Told, told
from server.rules.actions.library import shuffle, top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.model.costs import GONE, Claim, CostPart
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters
from server.rules.layers.mana_value import mana_value
from server.rules.stack.casting_in_resolution import offer_cast


class _CastsWithin(Effect, frozen=True):
    total: int

    def run(self, ctx: Context) -> Play[None]:
        left = self.total
        while cards := ctx.objects(THEM):
            fits = partial(Measuring("mana value", Limit("<=", left)).matches, ctx)
            cast = yield from offer_cast(ctx, ctx.controller, [Permit.free(card) for card in cards], fits=fits)
            if cast is None:
                return
            left -= mana_value(ctx.game, cast)

    def describe(self, words: Words) -> str:
        return f"you may cast spells from among them for free, up to a total mana value of {self.total}"


class _ExiledUnlessPaidFor(AsThisEnters, frozen=True):
    commutes: ClassVar[bool] = False

    def applies(self, ctx: Context, proposal: Move) -> bool:
        paid_for = proposal.subject.zone == "stack" and ManaSpentOn(SELF).value(ctx) > 0
        return super().applies(ctx, proposal) and not paid_for

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"
        proposal.cancelled = proposal.subject.id == PROPOSED

    def describe(self, words: Words) -> str:
        return f"Unless mana was spent to cast it, {words.itself} is exiled in place of entering."


one_off("Primeval Spawn", "e623dba149a2", _ExiledUnlessPaidFor())
one_off("Primeval Spawn", "93fb245844d6", when(Leaves(), top_cards_exiled(10), _CastsWithin(10)))


class _ExilesAtWill(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat, exiled = ctx.game, ctx.controller, list[GameObject]()
        while top := top_cards(game, seat, 1):
            so_far = sum(mana_value(game, card) for card in exiled)
            if not (yield from ask_may(game, seat, ctx.source, f"exile another card ({so_far} mana value so far)")):
                break
            exiled += yield from move_all(game, top, "exile", "exile")
        THEM.bind(ctx, exiled)

    def describe(self, words: Words) -> str:
        return "exile cards from the top of your library, one at a time, until you choose to stop"


_modest = Compares(SummaryOfThose("total", "mana value", THEM), Limit("<=", 13))
one_off(
    "Dance with Calamity",
    "4b8db6928b10",
    spell(Shuffle(), _ExilesAtWill(), If(_modest, CastsNow(THEM, terms=FOR_FREE, count=ANY_NUMBER))),
)

_HIDDEN_PILE: Final = Remembered("hidden pile", "the face-down pile")
_RIVAL: Final = Remembered("rival", "that opponent")


def _keeping(lost: Remembered, kept: Remembered) -> Effect:
    chosen = told(f"{lost.phrase} goes to the graveyard", Put(lost, "graveyard"))
    return Told(steps(chosen, LookAtFaces(kept), CastsNow(kept, terms=FOR_FREE), to_hand(kept)), chosen.text)


_OPEN_PILE: Final = Remembered(THEM.name, "the face-up pile")
one_off(
    "Abstract Performance",
    "11c0fe211982",
    spell(
        told(
            "exile four cards from the top of your library face down, and four more face up. An opponent picks the pile"
            " that goes to your graveyard. You may cast one spell of the other for free, and its rest goes to"
            " your hand",
            Keeping(Put(TopCards(YOU, 4), "exile", face_down=True), _HIDDEN_PILE.name),
            top_cards_exiled(4),
            ChooseOpponent(_RIVAL.name),
            OneOf((_keeping(_HIDDEN_PILE, _OPEN_PILE), _keeping(_OPEN_PILE, _HIDDEN_PILE)), _RIVAL),
        )
    ),
)


class _TakesFromEachLibrary(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, exiled = ctx.game, list[GameObject]()
        for owner in ctx.players(EACH_PLAYER):
            found = yield from search(ctx, ctx.controller, owner, Sought(~LAND & CARD))
            exiled += yield from move_all(game, found, "exile", "exile")
            shuffle(game, owner)
        THEM.bind(ctx, exiled)

    def describe(self, words: Words) -> str:
        return "search each library for a nonland card to exile, and have its owner shuffle"


one_off(
    "Jace, Architect of Thought",
    "b26271471416",
    loyalty(-8, _TakesFromEachLibrary(), CastsNow(THEM, terms=FOR_FREE, count=ANY_NUMBER)),
)


class _UnattachThis(CostPart, frozen=True):
    def payable(self, ctx: Context) -> bool:
        return ctx.source.attached_to is not None

    def claims(self, ctx: Context) -> Iterable[Claim]:
        return [((GONE, each), 1, 1) for each in (ctx.source.id, ctx.source.attached_to or 0)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        if ctx.game.exists(ctx.source) and ctx.source.attached_to is not None:
            ctx.game.emit(ev.Unattached(ctx.source.id, "701.3d"))
        yield from ()

    def describe(self, words: Words) -> str:
        return f"unattach {words.itself}"


_forged = (Color("R") | Color("W")) & INSTANT & CARD & Measuring("mana value", Limit("<=", 4))
one_off(
    "Sunforger",
    "a964b63f11fc",
    activated(
        cost("{R}{W}", _UnattachThis()),
        Keeping(Find(_forged), THAT_CARD.name),
        CastsNow(THAT_CARD, terms=FOR_FREE, hidden=True),
        Shuffle(),
    ),
)
