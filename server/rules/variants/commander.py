"""903: Commander. Being one belongs to the card, as its role, and so never to a copy of it (903.3)."""

from collections.abc import Iterable
from typing import ClassVar, Final, NamedTuple

from events import vocabulary as ev
from events.state import GameObject, Player
from events.values import HIDDEN_ZONES, Option, Zone
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.abilities import Scope
from server.rules.core.model.rule_changes import CastPermission, CostChange, Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.core.variant import Variant
from server.rules.effects.replacement import Inherent, OwnDeparture
from server.rules.effects.state_triggers import StateBasedMove

COMMANDER: Final = "commander"
DEADLY_DAMAGE: Final = 21
_TAX: Final = 2


class _Dealer(NamedTuple):
    card: str
    owner: int


# On its owner, by the commander's name.
CASTS: Final = MarkFamily("casts of {} from the command zone", str, int)
_DAMAGE_FROM: Final = "commander damage from "
DAMAGE: Final = MarkFamily(_DAMAGE_FROM + "{} (seat {})", _Dealer, int)
_LEFT_THERE: Final = Mark("left by its owner", int)


def commander_cards(each: GameObject) -> list[str]:
    """The names of those among its cards that are commanders (903.3b-c)."""
    return [card for card, role in each.roles if role == COMMANDER]


def commanders_of(game: Game, seat: int) -> list[GameObject]:
    """903.3e: those that the player owns, in any zone."""
    objects = game.state.objects.values()
    return [each for each in objects if (each.role or each.copiable) and each.owner == seat and commander_cards(each)]


def tax_on(player: Player, card: str) -> int:
    return _TAX * (CASTS[card].get(player) or 0)


def damage_from(source: GameObject, player: Player) -> int:
    """The most combat damage that any commander among its cards has dealt to the player."""
    return max((DAMAGE[_Dealer(card, source.owner)].get(player) or 0 for card in commander_cards(source)), default=0)


class _MayBeCast(CastPermission, frozen=True):
    """903.8."""

    @property
    def scope(self) -> Scope:
        return "command"

    def permits(self, ctx: Context, seat: int) -> Iterable[Permit]:
        return [Permit(ctx.source)] if seat == ctx.source.owner else ()

    def may_respond(self, ctx: Context, seat: int) -> bool:
        return seat == ctx.source.owner and ctx.game.definition(ctx.source.definition).may_have_instant_timing


class _Tax(CostChange, frozen=True):
    """903.8: whatever lets it be cast from there, and whatever else it costs."""

    @property
    def scope(self) -> Scope:
        return "itself"

    def change(self, ctx: Context, spell: GameObject) -> int:
        card = self._taxed(ctx)
        return 0 if card is None else tax_on(ctx.game.state.players[ctx.controller], card)

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        if (card := self._taxed(ctx)) is not None:
            casts = CASTS[card]
            casts.note(ctx.game, ctx.controller, (casts.get(ctx.game.state.players[ctx.controller]) or 0) + 1)

    def _taxed(self, ctx: Context) -> str | None:
        casting = ctx.source.casting
        card = ctx.game.state.find(ctx.itself or 0)
        return card.card if card and casting and casting.zone == "command" else None


def _wants_it_back(game: Game, about: GameObject, card: str, happening: str, rule: str) -> Play[bool]:
    tax = tax_on(game.state.players[about.owner], card)
    price = f"for {{{tax}}} more than it usually costs" if tax else "as usual"
    text = f"Your commander {card} {happening} ({rule}). Put it into the command zone, where you can cast it {price}"
    ask: Ask[bool] = Ask(game, about.owner, "may", about, text)
    ask.add(Option("decline", "decline"), False)
    ask.add(Option("accept", "accept"), True)
    return ask.one(default=about.zone != "command")


class _MayReturn(StateBasedMove, frozen=True):
    """903.9a: once for each arrival. It does arrive, so "dies" abilities trigger."""

    zone: Zone

    @property
    def scope(self) -> Scope:
        return self.zone

    def is_due(self, ctx: Context) -> bool:
        return not _LEFT_THERE.is_on(ctx.source)

    def choose(self, ctx: Context) -> Play[Move | None]:
        game, card = ctx.game, ctx.source
        where = "is now in exile" if self.zone == "exile" else "is now in your graveyard"
        if (yield from _wants_it_back(game, card, card.own.card, where, "903.9a")):
            return Move(card, "command", "state_based", "903.9a")
        if game.exists(card):
            _LEFT_THERE.note(game, card.id, 1)
        return None


class _MayGoBackInstead(Inherent, OwnDeparture, frozen=True):
    """903.9b-c."""

    watches: ClassVar[type] = Move
    keyword: ClassVar[str | None] = COMMANDER
    again: ClassVar[bool] = True
    names_itself: ClassVar[bool] = True

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination in HIDDEN_ZONES and bool(self._undecided(proposal))

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        subject, going = proposal.subject, f"would be put into your {proposal.destination}"
        for card in self._undecided(proposal):
            if not (yield from _wants_it_back(ctx.game, subject, card, going, "903.9b")):
                continue
            proposal.replaced_by += (COMMANDER,)
            if len(subject.cards) > 1:
                proposal.set_apart += (card,)
            else:
                proposal.destination, proposal.rule = "command", "903.9b"

    def _undecided(self, proposal: Move) -> list[str]:
        return [card for card in commander_cards(proposal.subject) if card not in proposal.set_apart]

    def describe(self, words: Words) -> str:
        return "Its owner may put it into the command zone instead."


COMMANDER_ROLES: Final = {
    COMMANDER: (_MayBeCast(), _Tax(), _MayReturn("graveyard"), _MayReturn("exile"), _MayGoBackInstead())
}


class CountingCommanderDamage(Variant):
    """903.10a: one count for each commander and player, whoever controls it."""

    def tally(self, source: GameObject, player: Player, amount: int) -> list[ev.Event]:
        counts = (DAMAGE[_Dealer(card, source.owner)] for card in commander_cards(source))
        return [ev.MarkChanged(player.seat, each.name, (each.get(player) or 0) + amount) for each in counts]

    def loss(self, player: Player) -> ev.PlayerLost | None:
        for mark, dealt in player.marks.items():
            if isinstance(dealt, int) and dealt >= DEADLY_DAMAGE and mark.startswith(_DAMAGE_FROM):
                return ev.PlayerLost(player.seat, "has been dealt 21 combat damage by one commander", "704.6c")
        return None
