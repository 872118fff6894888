"""701.23: cards that have several players, or one player several times, search for lands."""

from collections import Counter
from typing import Final

from events.state import GameObject
from server.cards.keywords.stages import Worded
from server.cards.notation.building import spell, when
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.choices.paying_x import PAID_X, JoinForces
from server.cards.notation.effects.choices.search import Find, Search, Sought, may_search, search
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import Destroy, Put, PutTogether, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Remaining, Reveal, Within
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn, ThoseWho
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    BASIC_LAND,
    CARD,
    ENCHANTMENT,
    INSTANT,
    LAND,
    SORCERY,
    YOURS,
    ControlledBy,
    Subtype,
    Supertype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, FOUND, OPPONENTS, YOU
from server.cards.notation.objects.targets import target_player
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Compares, ForSomePlayer
from server.cards.notation.values.measures import Kinds
from server.cards.notation.values.players import MostOfAny
from server.cards.notation.values.tallies import Minus
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.casting.selectors import THAT_CARD, THEM, Described
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import shuffle
from server.rules.actions.zone_changes import move
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play


def _fetch(wanted: Filter, count: Number = 1, who: Selector = YOU, *, tapped: bool = False) -> Effect:
    finding = Keeping(Find(wanted & CARD, count, searcher=who, whose=who), THEM.name)
    return steps(finding, Put(THEM, "battlefield", tapped=tapped, under=who))


def _each_fetches(who: Selector, count: Number) -> Effect:
    return InTurn(who, steps(_fetch(BASIC_LAND, count, ONE_OF_THEM, tapped=True), Shuffle(ONE_OF_THEM)))


one_off("Collective Voyage", "8f1b31461f49", spell(JoinForces(), _each_fetches(EACH_PLAYER, PAID_X)))
_behind = Minus(
    MostOfAny(EACH_PLAYER, Count(Each(LAND & ControlledBy(EACH_ONE)))), Count(Each(LAND & ControlledBy(ONE_OF_THEM)))
)
one_off(
    "Scholarship Sponsor",
    "36c8c2927cfc",
    when(
        Enters(),
        told(
            "each player with fewer lands than another searches for up to as many basic land cards as they are short of"
            " the most, puts them onto the battlefield tapped, and shuffles",
            _each_fetches(ThoseWho(EACH_PLAYER, Compares(_behind, Limit(">=", 1))), _behind),
        ),
    ),
)


class _LandsForLands(Effect, frozen=True):
    """The players search in turn order, and what they all found enters at once (101.4)."""

    lost: Selector
    tapped: bool

    def run(self, ctx: Context) -> Play[None]:
        game, found, searchers = ctx.game, list[GameObject](), list[int]()
        owed = Counter(each.controller for each in ctx.known(self.lost))
        wanted = Sought(BASIC_LAND & CARD & Described(~Among(FOUND), "not yet found"))
        for seat in game.apnap():
            for left in range(owed[seat] * may_search(game, seat, seat), 0, -1):
                if not (yield from ask_may(game, seat, ctx.source, f"search for a basic land card ({left} to go)")):
                    break
                FOUND.bind(ctx, found)
                found += yield from search(ctx, seat, seat, wanted)
                searchers.append(seat)
        yield from move(game, [Move(card, "battlefield", "put", tapped=self.tapped) for card in found])
        for seat in dict.fromkeys(searchers):
            shuffle(game, seat)

    def describe(self, words: Words) -> str:
        enters = f"onto the battlefield{' tapped' * self.tapped}"
        return (
            f"for each land that they lost, a player may search for a basic land card to put {enters}. Those who"
            " did shuffle"
        )


_NONBASIC: Final = ~Supertype("Basic") & LAND
_LOST: Final = ThisWay(LAND, these=THEM, as_they_were=True)
one_off(
    "From the Ashes", "8b6b51117fff", spell(Keeping(Destroy(Each(_NONBASIC)), THEM.name), _LandsForLands(_LOST, False))
)
one_off(
    "Wave of Vitriol",
    "adf0b33496fb",
    spell(
        InTurn(
            EACH_PLAYER,
            Keeping(
                SacrificeIt(Each((ARTIFACT | ENCHANTMENT | _NONBASIC) & ControlledBy(ONE_OF_THEM)), ONE_OF_THEM),
                THEM.name,
            ),
        ),
        _LandsForLands(_LOST, True),
    ),
)

_OUTLANDED: Final = Worded(
    ForSomePlayer(
        OPPONENTS, Compares(Count(Each(LAND & ControlledBy(EACH_ONE))), Limit(">", Count(Each(LAND & YOURS))))
    ),
    "an opponent controls more lands than you",
)


class _StakesClaims(Effect, frozen=True):
    offer: May

    def run(self, ctx: Context) -> Play[None]:
        searched = False
        for _ in range(2):
            if _OUTLANDED.holds(ctx) and (yield from self.offer.is_taken(ctx)):
                searched = True
                yield from self.offer.effect.run(ctx)
        if searched:
            shuffle(ctx.game, ctx.controller)

    def describe(self, words: Words) -> str:
        return f"{self.offer.describe(words)}. You may do so once more if that still holds. Shuffle if you searched"


one_off(
    "Claim Jumper",
    "e69cd1acc185",
    when(Enters(), _StakesClaims(May(_fetch(Subtype("Plains"), tapped=True))), only_if=_OUTLANDED),
)
_gift = Put(THAT_CARD, "battlefield", tapped=True, under=target_player())
one_off(
    "Yavimaya Dryad",
    "5da9a77f9154",
    when(Enters(), May(steps(Keeping(Find(Subtype("Forest") & CARD), THAT_CARD.name), _gift, Shuffle()))),
)


def _pilgrimage(count: int) -> Effect:
    return Keeping(Find(Supertype("Basic") & Subtype("Forest") & CARD, count), THEM.name)


_first = Picked("first", Within(CARD, "library", these=THEM))
one_off(
    "Nissa's Pilgrimage",
    "11be6ad7d092 fc7727bdfb8c",
    spell(
        If(Compares(Count(in_your_graveyard(INSTANT | SORCERY)), Limit(">=", 2)), _pilgrimage(3), _pilgrimage(2)),
        Reveal(THEM),
        PutTogether(
            (
                Picking(_first, Put(_first, "battlefield", tapped=True), "battlefield"),
                to_hand(Remaining(THEM, _first.name)),
            )
        ),
        Shuffle(),
    ),
)
_delirium = Compares(Kinds("card types", Each(CARD, "graveyard", YOU)), Limit(">=", 4))
_anything = steps(Keeping(Find(CARD, must=True), THAT_CARD.name), to_hand(THAT_CARD), Shuffle())
one_off(
    "Demonic Counsel",
    "1bc65dce04fc 1739ca439701",
    spell(If(_delirium, _anything, Search(Subtype("Demon") & CARD, zone="hand"))),
)
