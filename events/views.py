"""What each audience may see. Every route out of the server goes through `view`.

This is an allow-list: an event that is not listed here reaches only judges, and a redacted event is built anew
from the fields that may be shown.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, Literal

from msgspec import Struct

from events import vocabulary as ev
from events.changes import shown
from events.state import EVERYONE, GameState, Memory
from events.values import Decision, FaceDown, Ongoing, Traits, Zone, names_only
from events.vocabulary import Event


class Audience(Struct, frozen=True):
    """A seat sees its own hand and decisions, a caster every hand and deck, and a judge the whole record.

    A caster who has `hands_only` knows a card in a hand by its name alone, until it is described to everyone.
    """

    role: Literal["public", "seat", "caster", "judge"]
    seat: int | None = None
    hands_only: bool = False

    @classmethod
    def of_seat(cls, seat: int) -> "Audience":
        return cls("seat", seat)

    def _sees_hand(self, seat: int) -> bool:
        return self.seat == seat or self.role == "caster"

    def _sees_deck(self, seat: int) -> bool:
        return self._sees_hand(seat) and not self.hands_only

    def _sees_ids_in(self, zone: Zone, owner: int) -> bool:
        return self._sees_hand(owner) if zone == "hand" else zone != "library"


PUBLIC: Final = Audience("public")
CASTER: Final = Audience("caster")
EVENT_CASTER: Final = Audience("caster", hands_only=True)
JUDGE: Final = Audience("judge")


def view(event: Event, audience: Audience) -> Event | None:
    """The event as the audience may see it, or None if it may see nothing of it."""
    kind = type(event)
    if kind in _SHOWN_WHOLE or audience.role == "judge":
        return event
    redact = _REDACTED.get(kind)
    return None if redact is None else redact(event, audience)


def view_all(events: Iterable[Event], audience: Audience) -> list[Event]:
    # Most are shown whole, and are spared the call.
    return list(filter(None, [each if type(each) in _SHOWN_WHOLE else view(each, audience) for each in events]))


def view_state(state: GameState, audience: Audience) -> GameState:
    """A copy of the state with only what the audience would know from folding its own events."""
    seen = state.copy()
    if audience.role == "judge":
        return seen
    told = seen.memory.described_to
    # Sorted, since the order in which cards were first described tells what is in other decks.
    seen.cards = {
        key: printed
        for key, printed in sorted(seen.cards.items())
        if any(seat == EVERYONE or audience._sees_deck(seat) for seat in told[key])
    }
    seen.memory = Memory()
    seen.objects = {key: each for key, each in seen.objects.items() if audience._sees_ids_in(each.zone, each.owner)}
    for each in (*seen.objects.values(), *seen.phased_out.values()):
        each.link, each.face_down = None, each.face_down and _face_down(each.face_down, audience)
        if each.zone == "hand" and each.definition not in seen.cards:
            each.traits = Traits(each.card)
    for player in seen.players:
        player.library = []
        if audience.seat != player.seat:
            player.passing = player.seen_top = None
        if not audience._sees_hand(player.seat):
            player.hand = []
        if not audience._sees_deck(player.seat):
            player.deck, player.sideboard = (), ()
        player.deck, player.sideboard = names_only(player.deck), names_only(player.sideboard)
    for group in (seen.effects, seen.delayed, seen.triggered):
        group.update({key: _ongoing(ongoing) for key, ongoing in group.items()})
    if seen.decision is not None:
        seen.decision = _decision(seen.decision, audience)
    return seen


def _ongoing(whole: Ongoing) -> Ongoing:
    return Ongoing(whole.id, whole.controller, whole.source, whole.card, whole.text, whole.objects, whole.until)


def _decision(whole: Decision, audience: Audience) -> Decision:
    return whole if audience.seat == whole.seat else Decision(whole.id, whole.seat)


def _face_down(whole: FaceDown, audience: Audience) -> FaceDown:
    """A caster sees what any player may."""
    if any(seat == EVERYONE or audience._sees_hand(seat) for seat in whole.seen_by):
        return whole
    return FaceDown(whole.how, whole.seen_by, None, whole.keeper)


def _zone_changed(event: ev.ZoneChanged, audience: Audience) -> Event:
    saw_before = audience._sees_ids_in(event.origin, event.owner)
    sees_after = audience._sees_ids_in(event.destination, event.owner)
    return ev.ZoneChanged(
        event.owner,
        event.origin,
        event.destination,
        event.reason,
        event.card if (saw_before and not event.unseen) or sees_after else None,
        event.object if saw_before else None,
        event.new_object if sees_after else None,
        event.controller,
        event.face,
        event.tapped,
        event.bottom,
        event.replaced_by,
        event.cause,
        event.rule,
        face_down=event.face_down and _face_down(event.face_down, audience),
        unseen=event.unseen,
        part_of=event.part_of,
        role=event.role if sees_after else "",
        keeps_counters=event.keeps_counters,
    )


def _deck_registered(event: ev.DeckRegistered, audience: Audience) -> Event:
    if audience._sees_deck(event.seat):
        return ev.DeckRegistered(event.seat, event.size, names_only(event.deck), names_only(event.sideboard))
    return ev.DeckRegistered(event.seat, event.size)


def _object_removed(event: ev.ObjectRemoved, audience: Audience) -> Event:
    visible = audience._sees_ids_in(event.zone, event.owner)
    return ev.ObjectRemoved(event.owner, event.zone, event.card, event.rule, event.object if visible else None)


def _cards_looked_at(event: ev.CardsLookedAt, audience: Audience) -> Event:
    cards = event.cards if audience.seat == event.seat else ()
    return ev.CardsLookedAt(event.seat, event.owner, event.zone, event.count, cards, event.cause)


def _to_its_seat(event: ev.CardDescribed | ev.CardChanged, audience: Audience) -> Event | None:
    return event if event.seat is None or audience._sees_deck(event.seat) else None


_REDACTED: Final[dict[type[Event], Callable[[Any, Audience], Event | None]]] = {
    ev.ZoneChanged: _zone_changed,
    ev.CorrectionMade: lambda e, _: ev.CorrectionMade(shown(e.change), e.text, e.judge, e.seat),
    ev.ChangeProposed: lambda e, _: ev.ChangeProposed(
        e.id, e.seat, e.awaited, e.change and shown(e.change), e.seq, e.text
    ),
    ev.ActionProposed: lambda e, _: ev.ActionProposed(e.seat, e.card, shown(e.change)),
    ev.ActedByHand: lambda e, _: ev.ActedByHand(e.seat, e.card, shown(e.change), e.source, e.text, e.cause),
    ev.FaceShown: lambda e, to: ev.FaceShown(e.object, _face_down(e.face_down, to)),
    ev.TurnedFaceDown: lambda e, to: ev.TurnedFaceDown(
        e.object, e.card, _face_down(e.face_down, to), e.timestamp, e.cause
    ),
    ev.DeckRegistered: _deck_registered,
    ev.ObjectRemoved: _object_removed,
    ev.CardsLookedAt: _cards_looked_at,
    ev.CardDescribed: _to_its_seat,
    ev.CardChanged: _to_its_seat,
    ev.DecisionOpened: lambda e, to: ev.DecisionOpened(_decision(e.decision, to)),
    ev.DecisionAnswered: lambda e, to: e if to.seat == e.seat else ev.DecisionAnswered(e.id, e.seat),
    ev.StateSet: lambda e, to: ev.StateSet(view_state(e.state, to), e.reason, e.seq),
    ev.LibraryTopChanged: lambda e, to: e if e.revealed or to.seat == e.seat else None,
    ev.PassingChanged: lambda e, to: e if to.seat == e.seat else None,
    ev.ShortcutProposed: lambda e, _: ev.ShortcutProposed(e.seat, e.times, e.cards),
    ev.JudgeCalled: lambda e, to: e if to.seat == e.seat else ev.JudgeCalled(e.seat, e.seq),
    ev.LibraryShuffled: lambda e, _: ev.LibraryShuffled(e.seat, cause=e.cause),
    ev.LibraryArranged: lambda e, _: ev.LibraryArranged(e.seat, e.top_count, e.bottom_count, cause=e.cause),
    ev.SpellCast: lambda e, _: ev.SpellCast(e.object, e.card, e.casting, e.choices, e.cause),
    ev.AbilityActivated: lambda e, _: ev.AbilityActivated(e.controller, e.card, e.text, e.choices, e.source, e.object),
    ev.AbilityTriggered: lambda e, _: ev.AbilityTriggered(_ongoing(e.trigger)),
    ev.DelayedTriggerCreated: lambda e, _: ev.DelayedTriggerCreated(_ongoing(e.trigger), e.rule),
    ev.EffectStarted: lambda e, _: ev.EffectStarted(_ongoing(e.effect)),
    ev.EffectChanged: lambda e, _: ev.EffectChanged(_ongoing(e.effect)),
}

_SHOWN_WHOLE: Final[frozenset[type[Event]]] = frozenset(
    {
        *(ev.TableOpened, ev.PlayerJoined, ev.GameStarted, ev.StartingPlayerChosen, ev.MulliganTaken, ev.HandKept),
        *(ev.DecisionWithdrawn, ev.PlayerConceded, ev.PlayerLost, ev.PlayerLeft, ev.GameEnded, ev.RulesVersionChanged),
        *(ev.TurnBegan, ev.StepBegan, ev.StepSkipped, ev.StepsAdded, ev.PriorityGranted, ev.PriorityPassed),
        *(ev.AttackersDeclared, ev.BlockersDeclared, ev.FirstStrikeBegan, ev.RemovedFromCombat, ev.CombatEnded),
        *(ev.TokenCreated, ev.EmblemCreated, ev.CardsRevealed, ev.RevealedHandChanged, ev.DrawFailed),
        *(ev.LandPlayed, ev.SpecialActionTaken, ev.CastPrevented, ev.CastDeclined, ev.SpellCopied, ev.TargetsChanged),
        *(ev.TriggerStacked, ev.TriggerDropped, ev.ResolutionBegan, ev.ResolutionFailed, ev.Countered, ev.ChoiceMade),
        *(ev.ReboundExiled, ev.ReboundSkipped, ev.DelayedTriggerFired, ev.DelayedTriggerExpired, ev.EffectEnded),
        *(ev.Tapped, ev.Untapped, ev.ManaAdded, ev.ManaSpent, ev.ManaEmptied, ev.LifeChanged, ev.CountersChanged),
        *(ev.DamageDealt, ev.DamagePrevented, ev.DamageRemoved, ev.Attached, ev.Unattached, ev.Transformed),
        *(
            ev.CardCopied,
            ev.MarkChanged,
            ev.KeywordActionTaken,
            ev.EnteredAttacking,
            ev.EnteredBlocking,
            ev.AttackReselected,
            ev.LimitReached,
        ),
        ev.ReplacementApplied,
        *(ev.ProposalAnswered, ev.ActionRefused, ev.ActionsAccepted, ev.Objected),
        *(ev.CoinFlipped, ev.DieRolled, ev.Phased, ev.SpellPrepared, ev.DoorsChanged),
        *(ev.GameForked, ev.TraitsChanged, ev.ControlChanged, ev.PlayerStoodUp, ev.CasterConsentChanged),
        *(ev.TimeSpent, ev.TimeAdded, ev.IdleWarned, ev.DrawOffered, ev.DrawDeclined, ev.GameAbandoned),
        *(ev.PassingMadeBlind, ev.ShortcutShortened, ev.ShortcutTaken, ev.ShortcutLimited, ev.ShortcutEnded),
        *(ev.CopiableChanged, ev.TurnedFaceUp),
        *(ev.JudgeCallClosed, ev.GamePaused, ev.GameResumed, ev.RulingRecorded, ev.GameAwarded),
    }
)
