"""Sorceries that take from every player, or give to every player, alike."""

from collections.abc import Callable

from events.values import Option
from server.cards.notation.building import spell
from server.cards.notation.effects.binding import Naming
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.linked_choices import choose_word
from server.cards.notation.effects.moves import ShuffleIn, exile
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.players.in_turn import ONE_OF_THEM, InTurn
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import ForEachPlayer, OneOf, steps
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, PERMANENT, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, OPPONENTS, YOU, Together
from server.cards.notation.values.amounts import Count, HandSize, LifeOf, X
from server.cards.notation.values.arithmetic import Fraction
from server.cards.notation.values.measures import Half
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.library import top_cards
from server.rules.actions.life import lose_life
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.layers.mana_value import mana_value


def _pox(share: Callable[[Number], Number], *kinds: Filter) -> Effect:
    """Each player loses a share of their life, of their hand, and of each of those kinds of permanent."""
    life, hand = LosesLife(share(LifeOf(ONE_OF_THEM)), ONE_OF_THEM), Discard(share(HandSize(ONE_OF_THEM)), ONE_OF_THEM)
    board = (Sacrifice(kind, ONE_OF_THEM, share(Count(Each(kind & ControlledBy(ONE_OF_THEM))))) for kind in kinds)
    return InTurn(EACH_PLAYER, steps(life, hand, *board))


one_off(
    "Pox Plague",
    "632aae37707a",
    spell(
        told(
            "each player loses half their life, then discards half their hand, then sacrifices half their permanents."
            " Each half is rounded down",
            _pox(lambda whole: Half(whole, False), PERMANENT),
        )
    ),
)

one_off(
    "Pox",
    "8dbb45ce3f52",
    spell(
        told(
            "each player loses a third of their life, then discards a third of their hand, then sacrifices a third"
            " of their creatures, then a third of their lands. Each third is rounded up",
            _pox(lambda whole: Fraction(whole, 3), CREATURE, LAND),
        )
    ),
)
one_off(
    "Decree of Annihilation",
    "909356480b7b",
    spell(exile(Together((Each(ARTIFACT | CREATURE | LAND), Each(CARD, "graveyard"), Each(CARD, "hand"))))),
)

_hand_and_graveyard = Together((Each(CARD, "hand", EACH_ONE), Each(CARD, "graveyard", EACH_ONE)))
_up_to_seven = OneOf(
    (*(DrawCards(count, EACH_ONE) for count in range(7, 0, -1)), told("draw nothing", Naming(EACH_ONE))), EACH_ONE
)
one_off(
    "Diminishing Returns",
    "c4a34e06656a",
    spell(
        told(
            "each player shuffles their hand and graveyard into their library",
            ForEachPlayer(EACH_PLAYER, ShuffleIn(_hand_and_graveyard, EACH_ONE)),
        ),
        exile(TopCards(YOU, 10)),
        told("each player draws up to seven cards", ForEachPlayer(EACH_PLAYER, _up_to_seven)),
    ),
)


class EachRaisesATribe(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, named = ctx.game, set()
        for seat in game.apnap():
            named.add((yield from choose_word(Context(game, ctx.source, seat), "creature type")))
        cards = ctx.objects(Each(CREATURE & CARD, "graveyard"))
        raised = [card for card in cards if not named.isdisjoint(game.traits(card).subtypes)]
        yield from move_all(game, raised, "battlefield", "put")

    def describe(self, words: Words) -> str:
        return (
            "each player chooses a creature type. Return all creature cards of those types from all"
            " graveyards to the battlefield"
        )


one_off("Patriarch's Bidding", "830e69a19fb2", spell(EachRaisesATribe()))


class ExileUpToATotal(Effect, frozen=True):
    total: int

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for seat in ctx.players(OPPONENTS):
            total = 0
            for card in top_cards(game, seat, game.state.players[seat].library_size):
                if total >= self.total:
                    break
                total += sum(mana_value(game, each) for each in (yield from move_all(game, [card], "exile", "exile")))

    def describe(self, words: Words) -> str:
        return (
            "each opponent exiles cards from the top of their library until those have"
            f" a total mana value of {self.total} or more"
        )


one_off("Tasha's Hideous Laughter", "71b4b4123fc8", spell(ExileUpToATotal(20)))


class Torment(Effect, frozen=True):
    """101.4: the opponents choose in turn, and then it happens for all of them at once."""

    def run(self, ctx: Context) -> Play[None]:
        game, moves, unpaid = ctx.game, list[Move](), list[int]()
        ways: dict[str, Sacrifice | Discard] = {"sacrifice": Sacrifice(~LAND & PERMANENT), "discard": Discard()}
        for seat in ctx.players(OPPONENTS):
            ask: Ask[str] = Ask(game, seat, "modes", ctx.source, "what happens")
            ask.add(Option("mode1", "mode", value=1, text="Lose 3 life."), "")
            for number, (verb, way) in enumerate(ways.items(), 2):
                if way.can(ctx, seat):
                    ask.add(
                        Option(f"mode{number}", "mode", value=number, text=sentence(way.describe(ctx.words()))), verb
                    )
            if picked := (yield from ask.one()):
                given = yield from ways[picked].choose(ctx, seat)
                moves += [Move(each, "graveyard", picked, paid_for=ctx.source.id) for each in given]
            else:
                unpaid.append(seat)
        yield from move(game, moves)
        for seat in unpaid:
            if not game.has_left(seat):
                yield from lose_life(game, seat, 3)

    def describe(self, words: Words) -> str:
        return "each opponent loses 3 life unless they sacrifice a nonland permanent or discard a card"


one_off("Torment of Hailfire", "34bfd130ffb5", spell(Repeat(X, Torment())))
