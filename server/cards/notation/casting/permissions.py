"""305.1, 601.3: standing leave to play cards from elsewhere than a hand, or to cast spells for another cost."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, Literal

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Zone
from server.cards.notation.casting.terms import AS_USUAL, CastTerms
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import YOU, Itself, Remembered, Together, You
from server.cards.notation.values.conditions import provided
from server.cards.notation.words.english import possessive
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.keys import built_alike
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Scope
from server.rules.core.model.card import Face
from server.rules.core.model.casting_terms import AlternativeCost
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.rule_changes import CastPermission, CostOffer, Permit, TopViewer
from server.rules.core.model.words import Words, sentence
from server.rules.layers.ability_index import revive
from server.rules.stack.casting import as_known_to, permitted_faces

# "Once" is for a lasting effect, which its first use ends.
Uses = Literal["", "once", "once each turn"]
# No cost goes by this, so that leave to play a land is none to cast it face down.
_NO_SPELL: Final = "land"
_LAST_USED: Final = MarkFamily("permission last used{}", str, int)


def _last_used(slot: str) -> Mark[int]:
    return _LAST_USED[f" {slot}".rstrip()]


def _is_used_up(ctx: Context, uses: Uses, slot: str = "") -> bool:
    return uses == "once each turn" and _last_used(slot).get(ctx.source) == ctx.game.state.turn


def _counted(ctx: Context, permit: Permit, uses: Uses, slot: str = "") -> Permit:
    def use(played: GameObject) -> None:
        game = ctx.game
        if permit.after is not None:
            permit.after(played)
        if uses == "once each turn" and game.exists(ctx.source):
            _last_used(slot).note(game, ctx.source.id, game.state.turn)
        elif ctx.ongoing is not None and ctx.ongoing.id in game.state.effects:
            game.emit(ev.EffectEnded(ctx.ongoing.id))

    return replace(permit, by=ctx, after=use, slot=slot) if uses else permit


def spell_words(spells: Filter, words: Words) -> str:
    return (
        spells.phrase(words, plural=True, head="spell").replace("spell and ", "and ").replace("spell spells", "spells")
    )


def origin_words(cards: Selector, words: Words) -> str:
    """As it follows "from"."""
    if isinstance(cards, Together):
        return " or ".join(origin_words(each, words) for each in cards.selectors)
    if isinstance(cards, TopCards) and cards.count == 1:
        return f"the top of {possessive(cards.whose, words)} library"
    text = cards.describe(words)
    return text.removeprefix("all cards in ") if text.startswith("all cards in ") else f"among {text}"


class MayPlayFrom(CastPermission, frozen=True):
    """Leave to play the `cards` as `lands` and to cast them as `spells` that fit, for you or `for_owner`.

    It may be for one `face`, or `only_with` one of the card's own alternative costs.
    """

    cards: Selector
    spells: Filter | None = SPELL
    lands: Filter | None = None
    terms: CastTerms = AS_USUAL
    uses: Uses = ""
    only_if: Condition | None = None
    for_owner: bool = False
    face: int | None = None
    only_with: str = ""
    zone: Zone = "battlefield"
    # It tells apart the permissions of one source whose uses are counted apart.
    slot: str = ""

    @property
    def scope(self) -> Scope:
        return self.zone

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        if (seat != ctx.controller and not self.for_owner) or _is_used_up(ctx, self.uses, self.slot):
            return ()
        if self.only_if is not None and not self.only_if.holds(ctx):
            return ()
        cards = (card for card in self._cards(ctx) if card.owner == seat or not self.for_owner)
        known = filter(None, (as_known_to(ctx.game, seat, Permit(card, face=self.face)) for card in cards))
        return [_counted(ctx, permit, self.uses, self.slot) for each in known for permit in self._of(ctx, seat, each)]

    def _cards(self, ctx: Context) -> list[GameObject]:
        return ctx.objects(self.cards)

    def _of(self, ctx: Context, seat: int, known: Permit) -> Iterator[Permit]:
        card = known.card
        for number, face in permitted_faces(ctx.game, known):
            if face.is_land and self.lands and self.lands.matches(ctx, replace(card, id=PROPOSED, face=number)):
                yield Permit(card, lands=True, face=number, only_with=_NO_SPELL)
            # 118.6: no mana cost is a cost that cannot be paid.
            if self.spells is not None and (face.cost is not None or not self.terms.and_mana):
                permit = self.terms.permit(ctx, seat, card, self.spells, face.traits.mana_cost)
                yield replace(permit, face=number, only_with=self.only_with)
                if permit.cost is None and permit.keyword:
                    yield from (
                        replace(permit, keyword="", face=number, only_with=way) for way in _ways(ctx, card, face)
                    )

    def describe(self, words: Words) -> str:
        words.work_from(self.zone)
        any_spell = (self.spells is not None and built_alike(self.spells, SPELL)) or self.terms.keyword == "flashback"
        if any_spell and isinstance(self.cards, Itself | Remembered) and not self.uses:
            what = f"{'play' if self.lands else 'cast'} {self.cards.describe(words)}"
            what += f" from {'exile' if self.zone == 'exile' else 'your graveyard'}" * (
                self.zone in ("exile", "graveyard")
            )
        else:
            lands = [] if self.lands is None else [f"play {self.lands.phrase(words, plural=True)}"]
            spells = [] if self.spells is None else [f"cast {spell_words(self.spells, words)}"]
            what = f"{' and '.join(lands + spells)} from {origin_words(self.cards, words)}"
        what += " as an Adventure" * (self.face == 1) + f" with {self.only_with}" * bool(self.only_with)
        what += self.terms.describe(words) + f", {self.uses}," * bool(self.uses)
        condition = "" if self.only_if is None else f" {provided(self.only_if, words)}"
        return f"{'Its owner' if self.for_owner else 'You'} may {what}{condition}".removesuffix(",") + "."


def _ways(ctx: Context, card: GameObject, face: Face) -> Iterator[str]:
    """702.81a: a keyword that only adds a cost leaves the card its own alternative costs."""
    for term in face.own_terms:
        if isinstance(term, AlternativeCost) and (
            term.only_if is None or term.only_if.holds(Context(ctx.game, card, card.owner))
        ):
            yield term.keyword


class MayCastFor(CostOffer, frozen=True):
    """An alternative cost for the `spells` of `who`."""

    spells: Filter
    terms: CastTerms
    who: Selector = YOU
    uses: Uses = ""
    zone: Zone = "battlefield"

    @property
    def scope(self) -> Scope:
        return self.zone

    def offer(self, ctx: Context, spell: GameObject) -> Permit | None:
        seat, mana = spell.controller, spell.traits.mana_cost
        if seat not in self.who.select(ctx) or _is_used_up(ctx, self.uses) or (self.terms.and_mana and not mana):
            return None
        if not self.spells.matches(ctx, spell):
            return None
        return _counted(ctx, replace(self.terms.permit(ctx, seat, spell, self.spells, mana), by=ctx), self.uses)

    def describe(self, words: Words) -> str:
        spells = spell_words(self.spells, words).replace(" you control", "")
        who, uses = "You" if isinstance(self.who, You) else "Any player", f", {self.uses}" * bool(self.uses)
        return f"{who} may cast {spells}{self.terms.describe(words)}{uses}."


class InYourNextTurn(Condition, frozen=True):
    """For a lasting effect that ends with that turn."""

    def holds(self, ctx: Context) -> bool:
        state, effect = ctx.game.state, ctx.ongoing
        return state.active == ctx.controller and effect is not None and effect.id < state.memory.this_turn.first_id

    def describe(self, words: Words) -> str:
        return "it's your next turn"


class UntilTheNext(Lasting, frozen=True):
    """It lasts until the same ability of the same object starts another."""

    def apply(self, ctx: Context) -> None:
        game = ctx.game
        if self.about is not None and ctx.objects(self.about):
            for ability, earlier in list(revive(game, game.state.effects.values())):
                if ability is self.ability and earlier.source.id == ctx.source.id and earlier.ongoing is not None:
                    game.emit(ev.EffectEnded(earlier.ongoing.id))
        super().apply(ctx)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)}, but only until {words.itself} exiles another card"


class SeesTop(TopViewer, frozen=True):
    who: Selector = YOU

    def covers(self, ctx: Context, seat: int) -> bool:
        return seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        if not self.public:
            return "You can see the top card of your library."
        return sentence(f"the top card of {possessive(self.who, words)} library is revealed")
