"""722: preparation cards. What lets the copy be cast is on the copy, so it outlasts the permanent's abilities."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from server.cards.notation.words.english import agreeing
from server.rules.actions.preparing import PREPARED, SPELL_FACE, prepare, preparer
from server.rules.core.context import Context
from server.rules.core.model.abilities import Scope
from server.rules.core.model.card import Card, Face
from server.rules.core.model.casting_terms import CastNote
from server.rules.core.model.parts import Effect, Intent, Selector
from server.rules.core.model.rule_changes import CastPermission, Permit
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.effects.replacement import AsThisEnters


class _WhilePrepared(CastPermission, frozen=True):
    @property
    def scope(self) -> Scope:
        return "exile"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        permanent = preparer(ctx.game, ctx.source)
        return [Permit(ctx.source, face=SPELL_FACE)] if permanent is not None and permanent.controller == seat else ()

    def describe(self, words: Words) -> str:
        return "While its permanent is prepared, you may cast a copy of this, which unprepares it."


class _Unprepares(CastNote, frozen=True):
    def note(self, ctx: Context) -> None:
        copy = ctx.game.state.find(ctx.itself or 0)
        if copy is not None and (permanent := preparer(ctx.game, copy)) is not None:
            PREPARED.set(ctx.game, permanent.id, None)

    def describe(self, words: Words) -> str:
        return ""


def preparation(permanent: Face, spell: Face) -> Card:
    return Card(
        "", (permanent, replace(spell, abilities=(*spell.abilities, _WhilePrepared(), _Unprepares()))), "prepare"
    )


class EntersPrepared(AsThisEnters, frozen=True):
    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.afterwards.append(lambda new: prepare(ctx.game, new) if new.zone == "battlefield" else None)

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters prepared")


class Prepare(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(self.subject):
            prepare(ctx.game, each)

    def describe(self, words: Words) -> str:
        return f"{self.subject.describe(words)} {agreeing('become', self.subject.plural)} prepared"
