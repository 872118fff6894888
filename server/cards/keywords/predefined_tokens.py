"""111.10: the tokens that the rules define, and investigating (701.16)."""

from typing import ClassVar, Final

from msgspec.structs import astuple

from server.cards.keywords.evergreen import INDESTRUCTIBLE
from server.cards.keywords.explore import Explore
from server.cards.notation.building import activated, named_token, token
from server.cards.notation.costs.card_costs import DiscardCost
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.choices.search import Search
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.tokens import PredefinedToken
from server.cards.notation.objects.filters import ARTIFACT, BASIC_LAND, CARD, CREATURE, YOURS
from server.cards.notation.objects.references import MOVED, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.spending import NotToCast
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import repeatedly, told_to
from server.rules.actions.keyword_actions import note_action
from server.rules.actions.zone_changes import move, proposed_token
from server.rules.core.ceilings import room_for_tokens
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


def _predefined(type_line: str, ability: Ability) -> Card:
    return PredefinedToken(*astuple(token("", type_line, ability)))


def _artifact(subtype: str, ability: Ability) -> Card:
    return _predefined(f"Artifact — {subtype}", ability)


def _used_up(mana: str) -> Cost:
    return cost(mana, TAP, SACRIFICE_THIS)


TREASURE: Final = _artifact("Treasure", ManaAbility(tuple("WUBRG"), _used_up("")))
FOOD: Final = _artifact("Food", activated(_used_up("{2}"), GainsLife(3)))
GOLD: Final = _artifact("Gold", ManaAbility(tuple("WUBRG"), cost(SACRIFICE_THIS)))
SHARD: Final = _predefined("Enchantment — Shard", activated(cost("{2}", SACRIFICE_THIS), Scry(1), DrawCards()))
CLUE: Final = _artifact("Clue", activated(cost("{2}", SACRIFICE_THIS), DrawCards()))
BLOOD: Final = _artifact("Blood", activated(cost("{1}", TAP, DiscardCost(CARD), SACRIFICE_THIS), DrawCards()))
POWERSTONE: Final = _artifact("Powerstone", ManaAbility(("C",), restriction=NotToCast(~ARTIFACT)))
MAP: Final = _artifact("Map", activated(_used_up("{1}"), Explore(target(CREATURE & YOURS)), as_sorcery=True))
JUNK: Final = _artifact(
    "Junk",
    activated(_used_up(""), exile(TopCards(YOU)), Lasting(MayPlay(lands=True), "end_of_turn", MOVED), as_sorcery=True),
)
LANDER: Final = _artifact("Lander", activated(_used_up("{2}"), Search(BASIC_LAND, tapped=True)))
MUTAGEN: Final = _artifact(
    "Mutagen", activated(_used_up("{1}"), AddCounters(target(CREATURE), "+1/+1"), as_sorcery=True)
)

VIBRANIUM: Final = PredefinedToken(
    *astuple(token("", "Artifact — Vibranium", INDESTRUCTIBLE, ManaAbility(("C",), restriction=NotToCast(~ARTIFACT))))
)
WALKER: Final = PredefinedToken(*astuple(named_token("Walker", "B", "Creature — Zombie", "2/2")))
PREDEFINED: Final = {
    each.name: each
    for each in (TREASURE, FOOD, GOLD, SHARD, CLUE, BLOOD, POWERSTONE, MAP, JUNK, LANDER, MUTAGEN, VIBRANIUM)
}


class Investigate(Effect, frozen=True):
    """701.16."""

    scales: ClassVar[str] = "count"
    count: Number = 1
    who: Selector = YOU
    clue: Card = CLUE

    def run(self, ctx: Context) -> Play[None]:
        game, count = ctx.game, ctx.count(self.count)
        for seat in ctx.players(self.who):
            for _ in range(room_for_tokens(game, seat, count)):
                yield from move(game, [proposed_token(game, game.catalogue.key(self.clue), seat)])
                note_action(game, seat, "investigate")

    def describe(self, words: Words) -> str:
        verb = told_to(self.who, "investigate", words)
        return verb + repeatedly(unit(self.count), words) + for_each(self.count, words)
