"""702.125 and 702.150: undaunted and compleated, which go by the players and by the life that was paid."""

from __future__ import annotations

from typing import Final

from server.cards.notation.costs.cost_changes import ThisCosts
from server.cards.notation.objects.references import OPPONENTS
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.casting_terms import CastNote
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.replacement import AsThisEnters
from server.rules.stack.casting import PAID_IN_LIFE


class _Opponents(Counting, frozen=True):
    def value(self, ctx: Context) -> int:
        return len(ctx.players(OPPONENTS))

    def things(self, words: Words, plural: bool) -> str:
        return f"opponent{'s' * plural} you have"


# 702.125
UNDAUNTED: Final = Keyword("undaunted", (ThisCosts(_Opponents(), -1),))


class _NotesLife(CastNote, frozen=True):
    def note(self, ctx: Context) -> None:
        ctx.values.setdefault(PAID_IN_LIFE, 0)

    def describe(self, words: Words) -> str:
        return ""


class _LessLoyal(AsThisEnters, frozen=True):
    def amend(self, ctx: Context, proposal: Move) -> None:
        spell = proposal.subject
        # 707.10: a copy was not cast, and no life was paid for it.
        life = spell.link.values.get(PAID_IN_LIFE) if spell.link and spell.casting and spell.zone == "stack" else 0
        if isinstance(life, int) and life:
            proposal.counters["loyalty"] = proposal.counters.get("loyalty", 0) - life

    def describe(self, words: Words) -> str:
        return "It enters with two fewer loyalty counters for each Phyrexian mana symbol that was paid with life."


# 702.150
COMPLEATED: Final = Keyword("compleated", (_NotesLife(), _LessLoyal()))
