"""Cards whose vote decides what is taken, or on what terms."""

from typing import Final

from events.state import GameObject
from server.cards.keywords.designations import THE_MONARCH, Holds
from server.cards.keywords.protection import protection_from
from server.cards.keywords.voting import Vote, Votes
from server.cards.notation.building import spell, when
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.choices.paying_x import PAID_X, JoinForces
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.library import Mill
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.objects.filters import CARD, CREATURE, PERMANENT
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import EACH_PLAYER, SELF, YOU
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import Attacks, Blocks
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.words.counting import for_each
from server.cards.notation.words.english import COLOR_NAMES
from server.cards.one_offs.index import one_off
from server.rules.actions.library import reveal, shuffle, top_cards
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Effect, Number
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_COLORS: Final = {COLOR_NAMES[letter]: letter for letter in "UBRG"}


class _Leads(Condition, frozen=True):
    color: str

    def holds(self, ctx: Context) -> bool:
        return 0 < Votes(self.color).value(ctx) == max(Votes(each).value(ctx) for each in _COLORS)

    def describe(self, words: Words) -> str:
        return f"{self.color} has the most votes or is tied for the most"


_guards = (If(_Leads(name), modify(SELF, grant(protection_from(letter)), until="")) for name, letter in _COLORS.items())
one_off("Council Guardian", "3ef13b957866", when(Enters(), Vote(tuple(_COLORS)), *_guards))


class _Stampede(Effect, frozen=True):
    count: Number

    def run(self, ctx: Context) -> Play[None]:
        game, seat, count = ctx.game, ctx.controller, ctx.count(self.count)
        shown: list[GameObject] = []
        found: list[GameObject] = []
        for card in top_cards(game, seat, game.state.players[seat].library_size):
            if len(found) == count:
                break
            shown.append(card)
            found += [card] * CREATURE.matches(ctx, card)
        reveal(game, shown)
        yield from move(game, [Move(card, "battlefield", "put", controller=seat) for card in found])
        shuffle(game, seat)

    def describe(self, words: Words) -> str:
        revealing = "reveal cards from the top of your library until you reveal a creature card"
        return f"{revealing}{for_each(self.count, words)}. Put those onto the battlefield, then shuffle"


_freed = Picked("freed", Each(PERMANENT & CARD, "hand", YOU), Votes("free"), up_to=True)
one_off(
    "Selvala's Stampede",
    "3f3dee80981b",
    spell(
        Vote(("wild", "free")),
        _Stampede(Votes("wild")),
        Picking(_freed, Put(_freed, "battlefield", yours=True), "battlefield"),
    ),
)

_forces = steps(JoinForces(), until_end_of_turn(SELF, Boost(PAID_X, 0)))
one_off("Mana-Charged Dragon", "1ded8afbf623", when(Attacks(), _forces), when(Blocks(), _forces))

_courtiers = Targeted(None, EACH_PLAYER, ANY_NUMBER, up_to=True)
one_off(
    "Court of Cunning",
    "03aa93eb7ba9",
    when(BeginningOf("upkeep"), If(Holds(YOU, THE_MONARCH), Mill(10, _courtiers), Mill(2, _courtiers))),
)
