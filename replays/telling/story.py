"""A line of English for an event. It is written from the event as an audience got it, so it can leak nothing."""

import re
from collections.abc import Callable
from typing import Any, Final

from events import vocabulary as ev
from events.prompts import STEP_NAMES
from events.state import GameState
from events.vocabulary import Event
from replays.telling.phrases import (
    ZONE_NAMES,
    aimed,
    announced,
    by_cause,
    cast_from,
    cited,
    counted,
    ending,
    granted,
    listed,
    marked,
    moved_by,
    name_of,
    names_of,
    printable,
    replaced,
    why_not,
)


def tell(state_before: GameState, event: Event) -> str | None:
    """One line, safe to print, or None for bookkeeping such as passes of priority and paying mana."""
    teller = _TELLERS.get(type(event))
    line = None if teller is None else teller(state_before, event)
    return None if line is None else printable(ending(line))


def _zone_changed(state: GameState, event: ev.ZoneChanged) -> str | None:
    owner, card = name_of(state, event.owner), event.card or "a card"
    origin, destination = ZONE_NAMES[event.origin], ZONE_NAMES[event.destination]
    why = moved_by(state, event)
    if event.reason in ("cast", "play") or event.replaced_by[-1:] == ("rebound",):
        # The event that follows tells these.
        return None
    if event.replaced_by and event.destination != "battlefield":
        return f"{card} goes from {origin} to {destination}{replaced(event)}"
    if event.reason == "draw":
        return f"{owner} draws {card}"
    if event.reason in ("discard", "mill"):
        return f"{owner} {event.reason}s {card}{cited(event.rule)}"
    if event.reason == "mulligan":
        return f"{owner} puts {card} on the bottom of the library"
    if event.reason == "sacrifice" and event.object is not None:
        return f"{name_of(state, state.objects[event.object].controller)} sacrifices {card}"
    if event.reason in _PARTICIPLES:
        return f"{card} is {_PARTICIPLES[event.reason]}{why}{cited(event.rule)}"
    if event.destination == "battlefield":
        source = "" if event.origin == "stack" else f" from {origin}"
        return f"{card} enters the battlefield{' tapped' * event.tapped}{source}"
    if event.origin == "stack" and event.destination == "graveyard":
        return None
    return f"{card} is put into {destination} from {origin}{why}{cited(event.rule)}"


def _spell_cast(state: GameState, event: ev.SpellCast) -> str:
    origin = f" from {cast_from(state, event.casting)}".removesuffix(" from hand")
    line = f"{name_of(state, event.casting.seat)} casts {event.card}{origin}{announced(state, event.choices)}"
    modes = _modes_of(state, event.object) if event.choices.modes else []
    chosen = [modes[number - 1] for number in event.choices.modes if 0 < number <= len(modes)]
    return f"{line}: {' '.join(chosen)}" if chosen else line


def _modes_of(state: GameState, spell: int) -> list[str]:
    each = state.objects[spell]
    text = state.cards[each.definition].faces[each.face].text
    return [line.removeprefix("• ") for line in text.splitlines() if line.startswith("• ")]


def _ability_activated(state: GameState, event: ev.AbilityActivated) -> str | None:
    if event.object is None:
        return None
    return f"{name_of(state, event.controller)} activates {event.card}{announced(state, event.choices)}: {event.text}"


def _trigger_stacked(state: GameState, event: ev.TriggerStacked) -> str:
    return f"{event.card} triggers{aimed(state, event.choices)}: {state.triggered[event.object].text}"


def _attackers_declared(state: GameState, event: ev.AttackersDeclared) -> str:
    groups = (
        f"{name_of(state, target)} with {names_of(state, (a.attacker for a in event.attacks if a.target == target))}"
        for target in dict.fromkeys(attack.target for attack in event.attacks)
    )
    return f"{name_of(state, event.seat)} attacks {'; '.join(groups)}"


def _blockers_declared(state: GameState, event: ev.BlockersDeclared) -> str:
    pairs = (f"{name_of(state, block.attacker)} with {name_of(state, block.blocker)}" for block in event.blocks)
    return f"{name_of(state, event.seat)} {f'blocks {listed(pairs)}' if event.blocks else 'does not block'}"


def _tapped(state: GameState, event: ev.Tapped | ev.Untapped) -> str | None:
    # With another spell on top of the one that resolves, the permanents are paying for it.
    if state.stack[-1:] != [event.cause]:
        return None
    verb = "taps" if isinstance(event, ev.Tapped) else "untaps"
    return f"{name_of(state, event.cause)} {verb} {names_of(state, event.objects)}"


def _life_changed(state: GameState, event: ev.LifeChanged) -> str:
    verb = "gains" if event.change > 0 else "pays" if event.reason == "payment" else "loses"
    return f"{name_of(state, event.seat)} {verb} {abs(event.change)} life, and is at {event.life}"


def _mark_changed(state: GameState, event: ev.MarkChanged) -> str | None:
    if _UNTOLD_MARKS.fullmatch(event.mark):
        return None
    target = name_of(state, event.target)
    if event.value is None:
        return f"{target} loses the mark ({event.mark})"
    return f"{target} gets a mark ({marked(state, event.mark, event.value)})"


def _keyword_action_taken(state: GameState, event: ev.KeywordActionTaken) -> str:
    who, what = name_of(state, event.seat), "a card" if event.object is None else name_of(state, event.object)
    if event.action in _ACTIONS:
        return _ACTIONS[event.action].format(who=who, what=what)
    return f"{who} takes an action: {event.action}" + f" ({what})" * (event.object is not None)


def _entered_attacking(state: GameState, event: ev.EnteredAttacking) -> str:
    return f"{name_of(state, event.attack.attacker)} is attacking {name_of(state, event.attack.target)} (508.4)"


def _counters_changed(state: GameState, event: ev.CountersChanged) -> str:
    counters = counted(abs(event.change), f"{event.counter} counter")
    return f"{name_of(state, event.target)} {'gets' if event.change > 0 else 'loses'} {counters}, and has {event.total}"


def _cards_looked_at(state: GameState, event: ev.CardsLookedAt) -> str:
    cards = listed(event.cards) if event.cards else counted(event.count, "card")
    return f"{name_of(state, event.seat)} looks at {cards} in {name_of(state, event.owner)}'s {event.zone}"


def _library_arranged(state: GameState, event: ev.LibraryArranged) -> str:
    places = ((event.top_count, "on top"), (event.bottom_count, "on the bottom"))
    moved = listed(f"{counted(count, 'card')} {place}" for count, place in places if count)
    return f"{name_of(state, event.seat)}'s library gets {moved}"


def _revealed_hand_changed(state: GameState, event: ev.RevealedHandChanged) -> str | None:
    if event.cards is None:
        return f"{name_of(state, event.seat)}'s hand is no longer revealed"
    was_hidden = state.players[event.seat].revealed_hand is None
    return f"{name_of(state, event.seat)} plays with a revealed hand: {listed(event.cards)}" if was_hidden else None


def _effect_started(state: GameState, event: ev.EffectStarted) -> str:
    effect = event.effect
    about = f" on {names_of(state, effect.objects)}" if effect.objects else ""
    return f"{effect.card} starts an effect{about}: {effect.text}"


def _starting_player_chosen(state: GameState, event: ev.StartingPlayerChosen) -> str:
    choice = "goes first" if event.seat == event.chooser else f"lets {name_of(state, event.seat)} go first"
    how = "wins the toss" if state.terms.chooser is None else "has the choice"
    return f"{name_of(state, event.chooser)} {how}, and {choice}"


def _game_ended(state: GameState, event: ev.GameEnded) -> str:
    result = f"{names_of(state, event.winners)} wins" if event.winners else "Nobody wins"
    return f"{result}: {event.reason}{cited(event.rule)}"


def _seconds(milliseconds: int) -> str:
    return counted(round(milliseconds / 1000), "second")


def _quoted(text: str) -> str:
    return f': "{text}"' if text else ""


_ACTIONS: Final = {
    "amass": "{who} amasses",
    "become the monarch": "{who} becomes the monarch",
    "choose": "{who} chooses {what}",
    "collect evidence": "{who} collects evidence",
    "connive": "{what} connives",
    "cycle": "{who} cycles {what}",
    "exploit": "{who} exploits {what}",
    "explore": "{what} explores",
    "investigate": "{who} investigates",
    "proliferate": "{who} proliferates",
    "scry": "{who} scries",
    "search": "{who} searches",
    "surveil": "{who} surveils",
    "take the initiative": "{who} takes the initiative",
}
# Another event tells the first two, and the rest are the rules' own bookkeeping.
_UNTOLD_MARKS: Final = re.compile(
    "monarch|initiative|attacked|blocked|too late for|turn order resumes|new since the last upkeep"
    "|entered as .*|restricted mana:.*|.* counter timestamp|.* brought in"
)
_GIVING_UP: Final = {"time": "runs out of time", "idle": "does not answer in time"}
_PARTICIPLES: Final = {"destroy": "destroyed", "exile": "exiled"}
_STATES_SET: Final = {
    "scenario": "The game starts from a scenario's position",
    "fork": "The game starts from its parent's position",
    "judge": "A judge takes the game back to an earlier grant of priority",
    "upgrade": "The rules have changed, so the game goes back to the last grant of priority",
}

_TELLERS: Final[dict[type[Event], Callable[[GameState, Any], str | None]]] = {
    ev.TableOpened: lambda s, e: f"A {e.format} table opens for {e.seats} players",
    ev.PlayerJoined: lambda s, e: f"{e.name} takes seat {e.seat}",
    ev.StartingPlayerChosen: _starting_player_chosen,
    ev.MulliganTaken: lambda s, e: f"{name_of(s, e.seat)} takes a mulligan",
    ev.HandKept: lambda s, e: f"{name_of(s, e.seat)} keeps {counted(s.players[e.seat].hand_size, 'card')}",
    ev.PlayerConceded: lambda s, e: f"{name_of(s, e.seat)} {_GIVING_UP.get(e.reason, 'concedes')}",
    ev.PlayerStoodUp: lambda s, e: f"{name_of(s, e.seat)} leaves seat {e.seat}",
    ev.IdleWarned: lambda s, e: f"{name_of(s, e.seat)} has {_seconds(e.milliseconds)} left to answer",
    ev.TimeAdded: lambda s, e: f"A judge gives {name_of(s, e.seat)} {_seconds(e.milliseconds)} more",
    ev.DrawOffered: lambda s, e: f"{name_of(s, e.seat)} offers a draw",
    ev.DrawDeclined: lambda s, e: f"{name_of(s, e.seat)} does not want a draw",
    ev.CasterConsentChanged: lambda s, e: f"{name_of(s, e.seat)} {'allows' if e.consents else 'refuses'} casters",
    ev.JudgeCalled: lambda s, e: f"{name_of(s, e.seat)} calls a judge about batch {e.seq}{_quoted(e.text)}",
    ev.JudgeCallClosed: lambda s, e: f"{name_of(s, e.seat)}'s call for a judge is closed",
    ev.GamePaused: lambda s, e: "A judge pauses the game",
    ev.GameResumed: lambda s, e: "A judge lets the game go on",
    ev.RulingRecorded: lambda s, e: f"A judge rules{_quoted(e.text)}",
    ev.GameAwarded: lambda s, e: f"A judge decides the game{_quoted(e.text)}",
    ev.PlayerLost: lambda s, e: f"{name_of(s, e.seat)} {e.reason}, and loses{cited(e.rule)}",
    ev.PlayerLeft: lambda s, e: f"{name_of(s, e.seat)} leaves the game, with all that they own (800.4a)",
    ev.GameEnded: _game_ended,
    ev.RulesVersionChanged: lambda s, e: f"The game goes on under rules version {e.rules_version}",
    ev.GameForked: lambda s, e: f"The game is a fork of game {e.parent} at batch {e.seq}",
    ev.StateSet: lambda s, e: _STATES_SET.get(e.reason, f"The position is set: {e.reason}"),
    ev.TurnBegan: lambda s, e: f"Turn {e.turn}: {name_of(s, e.seat)}",
    ev.StepSkipped: lambda s, e: f"The {STEP_NAMES[e.step]} is skipped{f' by {e.card}' * bool(e.card)}{cited(e.rule)}",
    ev.StepsAdded: lambda s, e: f"The turn gains {listed(STEP_NAMES[step] for step in e.steps)}{cited(e.rule)}",
    ev.AttackersDeclared: _attackers_declared,
    ev.EnteredAttacking: _entered_attacking,
    ev.BlockersDeclared: _blockers_declared,
    ev.RemovedFromCombat: lambda s, e: f"{name_of(s, e.object)} is removed from combat",
    ev.ZoneChanged: _zone_changed,
    ev.TokenCreated: lambda s, e: f"{name_of(s, e.controller)} creates a token: {e.card}",
    ev.EmblemCreated: lambda s, e: f"{name_of(s, e.controller)} gets an emblem: {e.card}",
    ev.LibraryShuffled: lambda s, e: f"{name_of(s, e.seat)} shuffles",
    ev.LibraryArranged: _library_arranged,
    ev.CardsRevealed: lambda s, e: f"{name_of(s, e.owner)} reveals {listed(e.cards)} from {ZONE_NAMES[e.zone]}",
    ev.CardsLookedAt: _cards_looked_at,
    ev.RevealedHandChanged: _revealed_hand_changed,
    ev.DrawFailed: lambda s, e: f"{name_of(s, e.seat)} has no card left to draw",
    ev.LandPlayed: lambda s, e: f"{name_of(s, e.seat)} plays {e.card}",
    ev.SpecialActionTaken: lambda s, e: f"{name_of(s, e.seat)} uses {e.card}'s {e.action}",
    ev.SpellCast: _spell_cast,
    ev.CastPrevented: lambda s, e: f"{name_of(s, e.seat)} cannot cast {e.card}: {why_not(e)}",
    ev.CastDeclined: lambda s, e: f"{name_of(s, e.seat)} chooses not to cast {e.card}",
    ev.SpellCopied: lambda s, e: f"{name_of(s, e.controller)} copies {e.card}",
    ev.TargetsChanged: lambda s, e: f"{name_of(s, e.object)} now targets {names_of(s, sum(e.targets, ()))}",
    ev.AbilityActivated: _ability_activated,
    ev.TriggerStacked: _trigger_stacked,
    ev.TriggerDropped: lambda s, e: f"{e.card}'s trigger is dropped: {e.reason}{cited(e.rule)}",
    ev.ResolutionBegan: lambda s, e: f"{name_of(s, e.object)} resolves",
    ev.ResolutionFailed: lambda s, e: f"{name_of(s, e.object)} does not resolve: {e.reason}{cited(e.rule)}",
    ev.Countered: lambda s, e: f"{name_of(s, e.object)} is countered{by_cause(s, e.cause)}",
    ev.ChoiceMade: lambda s, e: f"{name_of(s, e.seat)} chooses {e.value}",
    ev.ReboundExiled: lambda s, e: f"{e.card} is exiled by rebound{cited(e.rule)}{granted(e)}",
    ev.ReboundSkipped: lambda s, e: f"{e.card} does not rebound: {why_not(e)}",
    ev.DelayedTriggerCreated: lambda s, e: f"{e.trigger.card} sets up a delayed trigger: {e.trigger.text}",
    ev.DelayedTriggerExpired: lambda s, e: f"{e.card}'s delayed trigger expires: {e.reason}{cited(e.rule)}",
    ev.EffectStarted: _effect_started,
    ev.Tapped: _tapped,
    ev.Untapped: _tapped,
    ev.LifeChanged: _life_changed,
    ev.DamageDealt: lambda s, e: f"{e.card} deals {e.amount} damage to {name_of(s, e.target)}",
    ev.DamagePrevented: lambda s, e: f"{e.amount} damage to {name_of(s, e.target)} is prevented by {e.by}",
    ev.CountersChanged: _counters_changed,
    ev.MarkChanged: _mark_changed,
    ev.KeywordActionTaken: _keyword_action_taken,
    ev.Attached: lambda s, e: f"{name_of(s, e.object)} is attached to {name_of(s, e.target)}",
    ev.Unattached: lambda s, e: f"{name_of(s, e.object)} becomes unattached{cited(e.rule)}",
    ev.Transformed: lambda s, e: f"{name_of(s, e.object)} transforms",
    ev.ControlChanged: lambda s, e: f"{name_of(s, e.controller)} gains control of {name_of(s, e.object)}",
}
