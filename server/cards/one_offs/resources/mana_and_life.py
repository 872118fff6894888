"""Mana for another player or of another color, devotion, and life totals that change hands."""

from functools import partial
from itertools import permutations

from events.state import GameObject
from events.values import Option
from server.cards.notation.building import spell, taps_for, when
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.linked_choices import choose_word, chosen_color
from server.cards.notation.effects.mana import Fixed
from server.cards.notation.effects.players.life_exchanges import can_have_life, set_totals
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.filters import ENCHANTMENT, LAND, PERMANENT, Subtype, Supertype
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, IT_BEFORE, OPPONENTS, THE_PLAYER, OwnerOf
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.conditions import YouControl
from server.cards.notation.values.measures import MoreDevotion
from server.cards.one_offs.index import one_off
from server.rules.core.asking import Ask
from server.rules.core.ceilings import add_to_pool
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability
from server.rules.core.model.mana_abilities import ManaAbility, ManaReplacement, mana_text
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play, afresh
from server.rules.effects.linked_choices import CHOSEN


class _ManaForAnOpponent(Effect, frozen=True):
    """106.12: the source was still tapped for it."""

    choices: tuple[str, ...]

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        yield from ChooseOpponent(THE_PLAYER.name).run(ctx)
        for seat in ctx.players(THE_PLAYER):
            made = yield from Fixed(self.choices).choose(Context(game, ctx.source, seat))
            for rule, its in game.standing(ManaReplacement):
                made = rule.instead(its, ctx.source, made) or made
            add_to_pool(game, seat, made, ctx.public_source)

    def describe(self, words: Words) -> str:
        return f"an opponent whom you choose adds {mana_text(self.choices)}"


class _ForAnother(ManaAbility, frozen=True):
    def describe(self, words: Words) -> str:
        assert self.rider is not None
        return f"{{T}}: {sentence(self.rider.describe(words))}"


def _for_any_player(*choices: str) -> tuple[Ability, ...]:
    return taps_for(*choices), _ForAnother(Fixed(("",)), TAP, _ManaForAnOpponent(choices), by_hand=True)


one_off("Spectral Searchlight", "529ad0eb0a0b", *_for_any_player(*COLORS))
one_off("Victory Chimes", "43c2ddaff645", *_for_any_player("C"))


class _OnlyTheChosenColor(ManaReplacement, frozen=True):
    def instead(self, ctx: Context, permanent: GameObject, made: str) -> str | None:
        recolored = "".join(each if each == "C" else chosen_color(ctx) for each in made)
        return recolored if recolored != made and LAND.matches(ctx, permanent) else None

    def describe(self, words: Words) -> str:
        return "Colored mana for which a land is tapped is of that color."


class _TheyChooseAColor(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.known_players(THE_PLAYER):
            ctx.values[CHOSEN["color"].name] = yield from choose_word(Context(ctx.game, ctx.source, seat), "color")

    def describe(self, words: Words) -> str:
        return "that player chooses a color"


one_off(
    "Hall of Gemstone",
    "031fce3d5d88",
    when(
        BeginningOf("upkeep", EACH_PLAYER, of_a_player=True),
        _TheyChooseAColor(),
        Lasting(_OnlyTheChosenColor(), "end_of_turn"),
    ),
)

_divine = YouControl(Subtype("God") | Subtype("Demigod") | (Supertype("Legendary") & ENCHANTMENT))
one_off(
    "Altar of the Pantheon",
    "af6834a9f72a 916b8d9eb16b",
    MoreDevotion(),
    taps_for(*COLORS, rider=If(_divine, GainsLife(1))),
)


class _RedistributeLife(Effect, frozen=True):
    """119.7-8: nobody gets a total that they could not reach."""

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        yield from set_totals(game, (yield from afresh(game, partial(self._choose, ctx))))

    def _choose(self, ctx: Context) -> Play[dict[int, int]]:
        game, seats = ctx.game, ctx.game.apnap()
        orders = permutations(game.state.players[seat].life for seat in seats)
        ways = [
            way
            for way in (dict(zip(seats, each, strict=True)) for each in orders)
            if all(can_have_life(game, *each) for each in way.items())
        ]
        for seat in seats:
            ask: Ask[int] = Ask(
                game, ctx.controller, "choose", ctx.source, f"choose a life total for {game.state.players[seat].name}"
            )
            for way in ways:
                ask.add(Option(f"life{way[seat]}", "mode", value=way[seat], text=f"{way[seat]} life"), way[seat])
            total = yield from ask.one()
            ways = [way for way in ways if way[seat] == total]
        return ways[0]

    def describe(self, words: Words) -> str:
        return "deal the players' life totals out among them as you like, one to each"


one_off("Reverse the Sands", "77337d223ae6", spell(_RedistributeLife()))

one_off(
    "Patron of the Nezumi", "5a071faedce2", when(Dies(PERMANENT & OwnedBy(OPPONENTS)), LosesLife(1, OwnerOf(IT_BEFORE)))
)
