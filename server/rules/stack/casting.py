"""601: the ways in which a card can be cast, what stands in their way, and casting."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject, GameState
from events.values import Casting, Choices, FaceDown, Link, Option
from server.rules.actions.library import reveal
from server.rules.actions.sideboard import bring_in
from server.rules.actions.spell_keywords import note_granted
from server.rules.actions.zone_changes import move
from server.rules.core.asking import has_id_for
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED, Game
from server.rules.core.model.card import Face
from server.rules.core.model.casting_terms import AdditionalCost, AlternativeCost, CastNote
from server.rules.core.model.copying import FACE_DOWN_PERMANENTS, Morph
from server.rules.core.model.cost_grants import CostGrant
from server.rules.core.model.costs import Cost
from server.rules.core.model.rule_changes import FREE, CastRestriction, CostChange, CostOffer, FlashPermission, Permit
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.face_seers import may_look
from server.rules.effects.revealed import keep_revealed, note_revealed
from server.rules.effects.triggers import settle_announcement
from server.rules.layers.copiable import face_up
from server.rules.mana.paying import Payment, ask_ahead, pay_answered
from server.rules.mana.uses import MOST_REPEATS
from server.rules.mana.ways import ANY_MANA
from server.rules.stack.announcing import Announcement
from server.rules.stack.modes import can_target
from server.rules.stack.proposing import Lifted, leaving_matters

# The name under which a spell remembers the id that its card had.
CAST_CARD: Final = "card"
# And, if it takes notes as it is cast, the life that was paid for its Phyrexian mana.
PAID_IN_LIFE: Final = "paid in life"
# In an option's id, these come before the effect that gave leave to play the card, or that offered its cost.
LEAVE_FROM: Final = "via"
_OFFER_FROM: Final = "offer"
_FACE_DOWN_COST: Final = Cost("{3}")


class Obstacle(NamedTuple):
    reason: str
    rule: str
    responsible: str | None = None


def has_sorcery_timing(state: GameState, seat: int) -> bool:
    """307.1."""
    return seat == state.active and not state.stack and state.step in ("main1", "main2")


class Way:
    """One face of a card, cast for one cost. `spell` is the spell as it would be on the stack."""

    __slots__ = ("card", "cost", "face", "face_down", "game", "instant", "keyword", "permits", "seat", "spell")

    def __init__(self, game: Game, seat: int, card: GameObject, face: int, cost: Cost, keyword: str) -> None:
        self.game, self.seat, self.card, self.cost, self.keyword = game, seat, card, cost, keyword
        self.face: Face = game.definition(card.definition).faces[face]
        spell = GameObject(PROPOSED, card.card, card.definition, card.owner, seat, seat, "stack", self.face.traits, 0)
        spell.face, spell.casting = face, Casting(seat, card.zone, card.owner)
        spell.role = card.role
        self.spell, self.instant, self.face_down = spell, False, ""
        # The leave to cast it, and then any offer of a cost.
        self.permits: tuple[Permit, ...] = ()

    def fits_its_permits(self, spell: GameObject) -> bool:
        return all(each.fits is None or each.fits(spell) for each in self.permits)

    def _allows_its_x(self, spell: GameObject) -> bool:
        forbidden = any(ability.forbids(ctx, spell) for ability, ctx in self.game.standing(CastRestriction))
        return not forbidden and self.fits_its_permits(spell)

    def option(self) -> Option:
        card, name = self.card, (self.game.face(self.card) if self.face_down else self.face).traits.name
        visible = has_id_for(card, self.seat)
        handle = card.id if visible else f"{card.zone}{card.owner}:{card.card}"
        key = ":".join(map(str, filter(None, ("cast", handle, self.spell.face, self.keyword))))
        text = self.cost.describe(self.face.words()) if self.keyword not in ("", "free") else ""
        for permit, how in zip(self.permits, (LEAVE_FROM, _OFFER_FROM), strict=False):
            key, text = credited(permit, key, text, how)
        return Option(key, "cast", (card.id,) if visible else (), name, self.keyword or None, text)

    def turn_face_down(self, how: str) -> None:
        """708.4: from here on, nothing but the option sees the card's own face."""
        name = FACE_DOWN_PERMANENTS[how]
        self.face, self.face_down = self.game.definition(name).faces[0], how
        self.spell.card, self.spell.definition, self.spell.traits = name, name, self.face.traits
        self.spell.face_down = FaceDown(how, (self.seat,))

    def _at_work(self, kind: type) -> Sequence[tuple[Any, Context]]:
        standing = self.game.standing(kind)
        terms = self.face.own_terms
        if self.card.role:
            supplied = self.game.supplied.on(self.card, self.game.state.format)
            terms += tuple(each for each in supplied if each.scope == "itself")
        if not terms:
            return standing
        ctx = Context(self.game, self.spell, self.seat)
        ctx.itself = self.card.id
        return [*((term, ctx) for term in terms if isinstance(term, kind)), *standing]

    def is_timely(self) -> bool:
        """117.1a. A cast during a resolution ignores this (608.2g)."""
        if self.instant or self.face.has_instant_timing or has_sorcery_timing(self.game.state, self.seat):
            return True
        return any(ability.allows(ctx, self.spell) for ability, ctx in self._at_work(FlashPermission))

    def prohibition(self) -> Obstacle | None:
        for ability, ctx in self._at_work(CastRestriction):
            # 601.3a: a greater X is another mana value, which may be allowed.
            other_x = range(1, MOST_REPEATS + 1 if self.cost.mana_cost.x else 0)
            others = (replace(self.spell, choices=Choices(x=x)) for x in other_x)
            if ability.forbids(ctx, self.spell) and all(ability.forbids(ctx, each) for each in others):
                return Obstacle(self.game.catalogue.text(ability), "601.3", ctx.source.traits.name)
        return None

    def obstacle(self) -> Obstacle | None:
        if prohibition := self.prohibition():
            return prohibition
        if not self._leaving_matters():
            return self._hitch()
        with Lifted(self.game, self.card):
            return self._hitch()

    def _leaving_matters(self) -> bool:
        return leaving_matters(self.game, self.seat, self.card, self.face)

    def _hitch(self) -> Obstacle | None:
        announcement = self._announcement()
        if not announcement.affordable():
            return Obstacle("its costs cannot be paid", "601.2h", self._tax_to_blame())
        return None if announcement.has_targets() else Obstacle("it has no legal target", "601.2c")

    def has_targets(self) -> bool:
        """For one whose cost is plain mana that can be paid."""
        ctx = Context(self.game, self.spell, self.seat)
        ctx.itself, self.spell.choices = self.card.id, ctx.choices
        return can_target(ctx, self.face.spell)

    def _tax_to_blame(self) -> str | None:
        taxes = [ctx for ability, ctx in self._at_work(CostChange) if ability.change(ctx, self.spell) > 0]
        return taxes[0].source.traits.name if taxes and self._announcement(taxed=False).affordable() else None

    def _announcement(self, *, taxed: bool = True) -> Announcement:
        ctx = Context(self.game, self.spell, self.seat)
        ctx.itself = self.card.id
        if self.permits and self.permits[0].any_mana:
            ctx.values[ANY_MANA] = self.permits[0].any_mana
        cost, optional = self.cost, []
        for term in self.face.own_terms:
            if isinstance(term, AdditionalCost):
                if term.keyword is None:
                    cost += term.cost
                else:
                    optional.append(term)
        optional += [extra for extra, _, _ in self._granted_costs()]
        changes = self._at_work(CostChange)
        if not taxed:
            changes = [(ability, owner) for ability, owner in changes if ability.change(owner, self.spell) <= 0]
        paid = (self.face_down or self.keyword,) if self.keyword else ()
        allowed = self._allows_its_x if cost.has_x else None
        return Announcement(ctx, self.face.spell, cost, changes, optional, paid, allowed=allowed)

    def _granted_costs(self) -> list[tuple[AdditionalCost, CostGrant, Context]]:
        """Each goes by a name of its own, since it pays only for the instance that it belongs to (702.56b)."""
        found: list[tuple[AdditionalCost, CostGrant, Context]] = []
        for grant, ctx in self.game.standing(CostGrant):
            if (extra := grant.extra(ctx, self.spell)) is not None:
                name = f"granted {extra.keyword}" + f" {len(found) + 1}" * bool(found)
                found.append((replace(extra, keyword=name), grant, ctx))
        return found

    def _gather(self) -> Play[tuple[Announcement, Payment]]:
        announcement = self._announcement()
        return announcement, (yield from announcement.gather())

    def cast(self) -> Play[GameObject]:
        """Raises `Cancelled`, with nothing shown or changed, if the player takes it back."""
        game, casting = self.game, self.spell.casting
        assert casting is not None
        gathering = self._gather()
        if self._leaving_matters():
            gathering = Lifted(game, self.card).during(gathering)
        announcement, payment = yield from gathering
        payment = yield from ask_ahead(announcement.ctx, payment)
        ctx, changes, granted = announcement.ctx, self._at_work(CostChange), self._granted_costs()
        game.announcing = True
        (spell,) = yield from move(
            game,
            [
                Move(
                    within_the_game(game, self.card),
                    "stack",
                    "cast",
                    None,
                    self.seat,
                    self.spell.face,
                    face_down=self.face_down,
                )
            ],
        )
        ctx.source = spell
        for permit in self.permits:
            if permit.after is not None:
                permit.after(spell)
        reveal(game, announcement.spliced)
        keep_revealed(ctx, announcement.spliced)
        watching = game.standing(ev.SpellCast)
        yield from pay_answered(ctx, payment)
        game.announcing = False
        for term in self.face.own_terms:
            if isinstance(term, CastNote):
                if payment.life:
                    ctx.values[PAID_IN_LIFE] = payment.life
                term.note(ctx)
        link = Link(values={**ctx.values, **note_granted(game, spell), CAST_CARD: (self.card.id,)})
        game.emit(cast := ev.SpellCast(spell.id, self.face.traits.name, casting, ctx.choices, game.cause, link))
        for change, owner in changes:
            change.after_cast(owner, spell)
        for extra, grant, owner in granted:
            if times := ctx.choices.paid.count(extra.keyword):
                grant.paid(owner, spell, times)
        note_revealed(ctx)
        settle_announcement(game, cast, watching)
        return spell


def as_known_to(game: Game, seat: int, permit: Permit) -> Permit | None:
    """406.3a-b: a card that is face down in exile is played as itself, and only by one who may look at it."""
    if permit.card.face_down is None:
        return permit
    return replace(permit, card=face_up(game, permit.card)) if may_look(permit.card, seat) else None


def within_the_game(game: Game, card: GameObject) -> GameObject:
    """400.11: a card outside the game is no object until it is played. It passes through the hand unseen."""
    return bring_in(game, card.owner, card.card, "play", unseen=True) if card.zone == "outside" else card


def permitted_faces(game: Game, permit: Permit) -> Sequence[tuple[int, Face]]:
    card = game.definition(permit.card.definition)
    return card.playable_faces if permit.face is None else [(permit.face, card.faces[permit.face])]


def credited(permit: Permit, key: str, text: str, how: str = LEAVE_FROM) -> tuple[str, str]:
    """The id and the text of an option, with the effect that it is owed to, where that matters."""
    if (by := permit.by) is None:
        return key, text
    holder = by.source.id if by.ongoing is None else by.ongoing.id
    slot = f":{permit.slot.split()[-1]}" if permit.slot else ""
    return f"{key}:{how}{holder}{slot}", ", ".join(filter(None, [text, permit.slot, f"by {by.source.traits.name}"]))


def ways_to_cast(game: Game, seat: int, permit: Permit) -> Iterator[Way]:
    if (known := as_known_to(game, seat, permit)) is None:
        return
    permit = known
    for number, face in permitted_faces(game, permit):
        for way in _by_cost(game, seat, permit, number, face):
            way.permits = (permit, *way.permits)
            way.instant |= permit.instant
            if permit.extra is not None:
                way.cost += permit.extra
            # 601.3e: with an X to choose, whether it fits is settled along with that.
            if permit.fits is None or way.cost.has_x or permit.fits(way.spell):
                yield way


def _by_cost(game: Game, seat: int, permit: Permit, number: int, face: Face) -> Iterator[Way]:
    card = permit.card
    for morph in face.own_terms:
        if isinstance(morph, Morph) and not (permit.cost or permit.keyword or permit.only_with):
            way = Way(game, seat, card, number, _FACE_DOWN_COST, morph.keyword)
            way.turn_face_down(morph.how)
            yield way
    if face.is_land:
        return
    # 118.9a: only one alternative cost can apply.
    if permit.cost is not None:
        yield Way(game, seat, card, number, permit.cost, f"{permit.keyword} {face.cast_with}".strip())
        return
    if face.cost is not None and not permit.only_with:
        yield Way(game, seat, card, number, face.cost, permit.keyword or face.cast_with)
    if permit.keyword:
        return
    for term in face.own_terms:
        if isinstance(term, AlternativeCost):
            holds = term.only_if is None or term.only_if.holds(Context(game, card, seat))
            if term.keyword == permit.only_with if permit.only_with else holds:
                way = Way(game, seat, card, number if term.face is None else term.face, term.cost, term.keyword)
                way.instant = term.instant
                yield way
    for ability, ctx in () if permit.only_with else game.standing(CostOffer):
        way = Way(game, seat, card, number, FREE, "")
        if (offer := ability.offer(ctx, way.spell)) is not None:
            way.cost, way.keyword = offer.cost, f"{offer.keyword} {face.cast_with}".strip()
            way.instant, way.permits = offer.instant, (offer,)
            yield way
