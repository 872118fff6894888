"""Cards that limit when, what or how much the players cast and activate."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.costs.casting_terms import CastOnlyIf
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.linked_choices import CARD_TYPES, Choose, ChooseAsItEnters
from server.cards.notation.effects.mana import AddMana, Fixed
from server.cards.notation.effects.players.in_turn import OpponentsOf
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.notation.replacements.life_and_draws import CannotGainLife, DrawsAtMost
from server.cards.notation.statics.prohibitions import CantActivate, CantCast, CantCastMore, OnlyOnOwnTurn
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.history import SpellsThisTurn
from server.cards.notation.values.players import ActivePlayer
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability, Keyword, Spell
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.rule_changes import ActivationRestriction, CastRestriction
from server.rules.core.model.words import Words

one_off("City of Solitude", "fdaab7300494", OnlyOnOwnTurn(EACH_PLAYER), CantActivate(OpponentsOf(ActivePlayer())))
one_off("Fires of Invention", "ee9973736c12", OnlyOnOwnTurn(YOU), CantCastMore(YOU, most=2))


class _LastSpellCast(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return [cast for _, cast in ctx.game.state.memory.this_turn.spells[-1:]]

    def describe(self, words: Words) -> str:
        return "the spell last cast this turn"


one_off("Mana Maze", "d22a3cabf8d1", CantCast(EACH_PLAYER, SPELL & Shares("color", _LastSpellCast())))


class _NobodyCycles(ActivationRestriction, frozen=True):
    def forbids(self, ctx: Context, seat: int, source: GameObject, ability: Ability) -> bool:
        keywords = (each for each in ctx.game.traits(source).abilities if isinstance(each, Keyword))
        # 702.29f: typecycling is cycling.
        return any(each.name.endswith("cycling") and ability in each.parts for each in keywords)

    def describe(self, words: Words) -> str:
        return "Players can't cycle cards."


one_off("Stabilizer", "8ff6d43114b4", _NobodyCycles())


class _OneMoreSpell(CastRestriction, frozen=True):
    """For a lasting effect. Ids only grow, so the spells cast since it began have greater ones."""

    def forbids(self, ctx: Context, spell: GameObject) -> bool:
        assert ctx.ongoing is not None
        since = (seat for seat, cast in ctx.game.state.memory.this_turn.spells if cast > ctx.ongoing.id)
        return spell.controller == ctx.controller and ctx.controller in since

    def describe(self, words: Words) -> str:
        return "You can cast only one more spell."


one_off(
    "Irencrag Feat", "bed199143cb9", Spell(steps(AddMana(Fixed(("R" * 7,))), Lasting(_OneMoreSpell(), "end_of_turn")))
)


class _PastUpkeep(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.active != ctx.controller and state.step not in ("untap", "upkeep")

    def describe(self, words: Words) -> str:
        return "it is an opponent's turn, after their upkeep"


one_off("Reset", "4cd6538601cf", CastOnlyIf(_PastUpkeep()))

one_off("Mornsong Aria", "79731b76514f", DrawsAtMost(EACH_PLAYER, 0), CannotGainLife(EACH_PLAYER))
one_off("Illusory Angel", "1309424e74da", CastOnlyIf(Compares(SpellsThisTurn(YOU, SPELL), Limit(">=", 1))))
one_off(
    "Stenn, Paranoid Partisan",
    "6e747a6fa0b0",
    ChooseAsItEnters(Choose("card type", among=tuple(each for each in CARD_TYPES if each not in ("creature", "land")))),
)
