"""Cards that go by the mana that artifacts, or Treasures, made for a spell or ability."""

from collections.abc import Iterator
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.cascade import CASCADE
from server.cards.keywords.coins_and_dice import RollsDie
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.keywords.stages import Worded
from server.cards.notation.building import activated, static, token, when
from server.cards.notation.casting.spell_keywords import FirstOfTheTurn
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTogether, CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, OTHER, SPELL, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import SELF
from server.cards.notation.replacements.entering import Manner, OthersEnter
from server.cards.notation.statics.modifications import grant
from server.cards.notation.values.amounts import THAT_MUCH, Tally, ThatMuch
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.mana_spent import ArtifactManaSpent
from server.cards.one_offs.index import one_off
from server.cards.one_offs.mana.making_mana import NotesMana
from server.rules.actions.dice import roll_dice
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.mana.makers import CountsMakers
from server.rules.mana.paying import TREASURE_SPENT

_OF_TREASURES: Final = ArtifactManaSpent(SELF, True)


class _PaidInTreasure(Suffix, CountsMakers, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _OF_TREASURES.on(ctx, each.id) > 0

    def describe(self, words: Words) -> str:
        return "that a Treasure's mana paid for"


_lavish = SPELL & YOURS & _PaidInTreasure()
one_off("Rain of Riches", "b1ed116ad3b9", static(Each(_lavish & FirstOfTheTurn(_lavish), "stack"), grant(CASCADE)))


class _BiggerForArtifactMana(OthersEnter, frozen=True):
    spent: ArtifactManaSpent = ArtifactManaSpent(SELF, False)

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return (
            self.spent.on(ctx, proposal.subject.id) > 0
            and proposal.subject.zone == "stack"
            and super().applies(ctx, proposal)
        )

    def amend(self, ctx: Context, proposal: Move) -> None:
        Manner(counter=PLUS_ONE, count=self.spent.on(ctx, proposal.subject.id)).impose(ctx, proposal)

    def describe(self, words: Words) -> str:
        source = "a Treasure" if self.spent.treasures else "an artifact"
        return sentence(
            f"each {self.filter.phrase(words)} enters with a +1/+1 counter for each mana of {source} that paid for it"
        )


one_off("Coin of Mastery", "19bb763f9699", _BiggerForArtifactMana(Manner(), CREATURE & YOURS))
one_off(
    "Kalain, Reclusive Painter",
    "f30bb6ab7d17",
    _BiggerForArtifactMana(Manner(), OTHER & CREATURE & YOURS, _OF_TREASURES),
)


class _RollsAtLeast(RollsDie, frozen=True):
    """Binds the result as `THAT_MUCH`."""

    least: int

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DieRolled)
        if (result := event.result + event.modifier) >= self.least:
            yield from (values | {ThatMuch.name: result} for values in super().occurrences(ctx, event))

    def describe(self, words: Words) -> str:
        return f"whenever you roll at least {self.least} on a die"


class _RollsForTreasure(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        roll_dice(ctx.game, ctx.controller, 6, 1 + Tally(TREASURE_SPENT).value(ctx), 0)

    def describe(self, words: Words) -> str:
        return "roll a d6, and one more for each mana of a Treasure that paid for this"


_robot = CreateTokens(token("", "Artifact Creature — Robot", "3/3"))
_six = Worded(Compares(THAT_MUCH, Limit(">=", 6)), "it is at least 6")
one_off(
    "Mr. House, President and CEO",
    "7f19bf97a878 02e69ee5ecda",
    when(_RollsAtLeast(4), If(_six, CreateTogether((_robot, CreateTokens(TREASURE))), _robot)),
    activated(cost("{4}", TAP, NotesMana()), _RollsForTreasure()),
)
