"""Digging through a library, and searching it."""

from itertools import combinations
from typing import Final

from events.values import Option
from server.cards.keywords.counter_actions import Proliferate
from server.cards.keywords.mutate import Mutates, TimesMutated
from server.cards.keywords.the_ring import Tempt
from server.cards.notation.building import spell, when
from server.cards.notation.effects.binding import Keeping, Naming, Picked, Picking
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.choices.together import EveryKind
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.library import DigUntil, Shuffle
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put, PutTogether, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import LookAt, Remaining, Reveal, TopCards, Within
from server.cards.notation.effects.players.naming_players import NamePlayer
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.effects.sequencing import If, OneOf, steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, LAND, PERMANENT, THIS, Color, ControlledBy, Subtype
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.likeness import OfColors
from server.cards.notation.objects.matching import AllOf
from server.cards.notation.objects.qualities import Named, WithKeyword
from server.cards.notation.objects.references import (
    EACH_ONE,
    FOUND,
    MOVED,
    OPPONENTS,
    SELF,
    YOU,
    Remembered,
)
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.triggers.zone_changes import Enters, Leaves
from server.cards.notation.values.amounts import Count, HowMany
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.players import PlayersWho
from server.cards.notation.values.tallies import Minus
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.english import counted
from server.cards.one_offs.index import one_off
from server.cards.one_offs.resources.shared_keywords import COMBAT_KEYWORDS
from server.cards.one_offs.wording import told
from server.rules.actions.library import look_at, reveal, top_cards
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import Ask, ask_may, ask_objects
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.names import names_of
from server.rules.effects.triggers import settle


class _TaintedPact(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seen = ctx.game, set[str]()
        while not game.has_left(ctx.controller) and (top := top_cards(game, ctx.controller, 1)):
            for card in (exiled := (yield from move_all(game, top, "exile", "exile"))):
                if not seen.isdisjoint(names := names_of(game, card)):
                    return
                seen.update(names)
                if (yield from ask_may(game, ctx.controller, ctx.source, f"put {card.traits.name} into your hand")):
                    yield from move_all(game, [card], "hand", "put")
                    return
            if not exiled:
                return
            settle(game)

    def describe(self, words: Words) -> str:
        return (
            "exile cards from the top of your library one at a time. You may stop and take the latest into"
            " your hand. A name that comes up twice ends it"
        )


one_off("Tainted Pact", "4c48aae9d47a", spell(_TaintedPact()))


class _Ransom(Effect, frozen=True):
    who: Selector

    def run(self, ctx: Context) -> Play[None]:
        game, cards = ctx.game, top_cards(ctx.game, ctx.controller, 4)
        for seat in ctx.known_players(self.who) if cards else ():
            look_at(game, seat, cards)
            asking = ask_objects(game, seat, "pile", cards, ctx.source, "choose the cards of the face-up pile")
            shown = yield from asking.pick(0, len(cards))
            shown = list(filter(game.exists, shown))
            hidden = [card for card in cards if card not in shown and game.exists(card)]
            if shown:
                reveal(game, shown)
            names = "; ".join(card.card for card in shown) or "nothing"
            ask: Ask[bool] = Ask(game, ctx.controller, "modes", ctx.source, "a pile to put into your hand")
            ask.add(Option("mode1", "mode", value=1, text=f"Face up: {names}"), True)
            ask.add(
                Option("mode2", "mode", value=2, text=f"Face down: {counted(len(hidden), 'card', ctx.words())}"), False
            )
            taken, rest = (shown, hidden) if (yield from ask.one()) else (hidden, shown)
            moves = [*(Move(card, "hand", "put") for card in taken), *(Move(card, "graveyard", "put") for card in rest)]
            yield from move(game, [each for each in moves if game.exists(each.subject)])

    def describe(self, words: Words) -> str:
        return (
            "they split the top four cards of your library into a pile that you see and one that you don't."
            " One pile goes to your hand, and the other to your graveyard"
        )


_opponent = Remembered("opponent", "that player")
one_off("Sauron's Ransom", "56f254f6c6e4", spell(ChooseOpponent(_opponent.name), _Ransom(_opponent), Tempt()))

_gorged = Count(ThisWay(CARD, verb="exiled"))
one_off(
    "Trench Gorger",
    "7395f36a0cb6",
    when(
        Enters(),
        May(
            steps(Find(LAND & CARD, ANY_NUMBER), exile(Remembered(MOVED.name, "them")), Shuffle()),
            modify(SELF, SetStats(_gorged, _gorged), until=""),
        ),
    ),
)

_FOUND: Final = Remembered("cards found", "those cards")


def _lands_of(who: Selector) -> Count:
    return Count(Each(LAND & ControlledBy(who)))


_one_plains = Picked("one", Within(CARD, "library", these=_FOUND))
one_off(
    "Boreas Charger",
    "e6ad10e02411",
    when(
        Leaves(),
        NamePlayer(_opponent.name, PlayersWho(OPPONENTS, Compares(_lands_of(EACH_ONE), Limit(">", _lands_of(YOU))))),
        told(
            "search for up to as many Plains cards as they have more lands, and reveal them. Put one onto"
            " the battlefield tapped and the rest into your hand, then shuffle",
            Keeping(Find(Subtype("Plains") & CARD, Minus(_lands_of(_opponent), _lands_of(YOU))), _FOUND.name),
            Reveal(_FOUND),
            PutTogether(
                (
                    Picking(_one_plains, Put(_one_plains, "battlefield", tapped=True), "battlefield"),
                    to_hand(Remaining(_FOUND, _one_plains.name)),
                )
            ),
            Shuffle(),
        ),
    ),
)

one_off(
    "Nazahn, Revered Bladesmith",
    "808c3c5ffb80",
    when(
        Enters(),
        Find(Subtype("Equipment") & CARD),
        Reveal(MOVED),
        told(
            "if it is Hammer of Nazahn, put it onto the battlefield, and if not, into your hand",
            If(Matches(MOVED, Named("Hammer of Nazahn")), Put(MOVED, "battlefield"), to_hand(MOVED)),
        ),
        Shuffle(),
    ),
)

_REST: Final = PutInLibrary(Remaining(_FOUND), (BOTTOM,), YOU, "in a random order")
_two_lands, _LANDED = Picked("lands", Within(LAND & CARD, "library", these=_FOUND), 2, up_to=True), Remembered("landed")
one_off(
    "Expand the Sphere",
    "3f4da36304ad",
    spell(
        Keeping(LookAt(TopCards(YOU, 6)), _FOUND.name),
        Keeping(Picking(_two_lands, Put(_two_lands, "battlefield", tapped=True), "battlefield"), _LANDED.name),
        _REST,
        told("proliferate once for each land short of two", Repeat(Minus(2, HowMany(_LANDED)), Proliferate())),
    ),
)

_PAIRS: Final = tuple(
    OfColors("".join(pair)) & AllOf(tuple(~Color(each) for each in COLORS if each not in pair))
    for pair in combinations(COLORS, 2)
)


class _OneForEachPair(EveryKind, frozen=True):
    def worded(self, so_many: str, among: str, words: Words) -> str:
        return "one of them for each pair of colors that any is exactly"


_guilds = Picked("guilds", Within(CARD, "library", these=_FOUND), 10, jointly=_OneForEachPair(_PAIRS))
one_off(
    "Niv-Mizzet Reborn",
    "1ea36c0ebee6",
    when(Enters(), Keeping(Reveal(TopCards(YOU, 10)), _FOUND.name), Picking(_guilds, to_hand(_guilds), "take"), _REST),
)

_ADAPTATIONS: Final = EveryKind(tuple(CARD & WithKeyword(each.name) for each in COMBAT_KEYWORDS))
_adapted = Picked("adapted", Within(CARD, "library", these=_FOUND), 7, jointly=_ADAPTATIONS)
_fittest = Picked("fittest", Within(CARD, "library", these=_adapted))
one_off(
    "Selective Adaptation",
    "48219de05a7b",
    spell(
        Keeping(Reveal(TopCards(YOU, 7)), _FOUND.name),
        Picking(_adapted, Naming(_adapted)),
        told(
            "put one of those onto the battlefield, the others into your hand, and the unchosen cards into"
            " your graveyard",
            PutTogether(
                (
                    Picking(_fittest, Put(_fittest, "battlefield"), "battlefield"),
                    to_hand(_adapted),
                    Put(_FOUND, "graveyard"),
                )
            ),
        ),
    ),
)

one_off(
    "Auspicious Starrix",
    "aa55203e7307",
    when(
        Mutates(THIS),
        DigUntil(YOU, "exile", PERMANENT & CARD, TimesMutated()),
        told("put those permanent cards onto the battlefield", Put(FOUND, "battlefield")),
    ),
)
one_off(
    "Illuna, Apex of Wishes",
    "f36aac809ed4",
    when(
        Mutates(THIS),
        DigUntil(YOU, "exile", ~LAND & PERMANENT & CARD),
        OneOf((Put(FOUND, "battlefield"), to_hand(FOUND))),
    ),
)
