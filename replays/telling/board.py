"""A moment of a game as titled groups of rows, ready to be laid out as a table."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from events.choices import amounts_of
from events.prompts import STEP_NAMES, label, prompt
from events.state import GameObject, GameState, Player
from events.values import Decision, Ongoing, is_player
from events.vocabulary import MarkChanged
from replays.moments import Moment
from replays.replay import Answer
from replays.telling.phrases import counted, name_of, names_of
from replays.telling.templates import Teller

_TOP_CARDS_SHOWN: Final = 5

# A heading, and its lines.
Row = tuple[str, ...]


class Section(NamedTuple):
    title: str
    rows: list[Row]


def situation(state: GameState) -> str:
    if state.over:
        result = f"{names_of(state, state.winners)} won" if state.winners else "Nobody won"
        return f"{result} on turn {state.turn}."
    if state.step is None:
        return "Before the first turn."
    paused = ", paused until a judge resumes it" if state.on_hold else ""
    return f"Turn {state.turn}, {name_of(state, state.active)}'s {STEP_NAMES[state.step]}{paused}."


def sections(moment: Moment) -> Iterator[Section]:
    state = moment.state
    for player in (each for each in state.players if not each.vacant):
        yield Section(
            _standing(state, player), [] if player.left else [row for row in _holdings(state, player) if any(row[1:])]
        )
    if state.stack:
        rows: list[Row] = [
            (name_of(state, each.controller), _stacked(state, each)) for each in _objects(state, state.stack)
        ]
        yield Section("Stack, from the top", rows[::-1])
    for title, group in (
        ("Triggers waiting for the stack", state.triggered),
        ("Delayed triggers", state.delayed),
        ("Lasting effects", state.effects),
    ):
        if group:
            yield Section(title, [(name_of(state, each.controller), _ongoing(state, each)) for each in group.values()])
    if state.decision is not None:
        title = f"Decision {state.decision.id}, for {name_of(state, state.decision.seat)}"
        yield Section(title, list(_decision(state, state.decision, moment.answer)))


def _standing(state: GameState, player: Player) -> str:
    facts = [f"{player.life} life", *(f"{count} {kind}" for kind, count in player.counters.items())]
    facts += notes_on(state, player.seat)
    if player.time_left is not None:
        facts.append("{}:{:02} on the clock".format(*divmod(player.time_left // 1000, 60)))
    return f"{player.name} (seat {player.seat}): {'has left the game' if player.left else ', '.join(facts)}"


def _holdings(state: GameState, player: Player) -> Iterator[Row]:
    seat = player.seat
    permanents = [each for each in _objects(state, state.battlefield) if each.controller == seat]
    creatures = [each for each in permanents if "Creature" in each.traits.types]
    others = [each for each in permanents if "Creature" not in each.traits.types]
    hand = _names(state, player.hand) or _grouped(player.revealed_hand or ())
    top = "; ".join(each.card for each in _objects(state, player.library[: -_TOP_CARDS_SHOWN - 1 : -1]))
    yield "Hand", counted(player.hand_size, "card") + (hand and f": {hand}")
    yield "Creatures", *_tallied(_permanent(state, each) for each in creatures)
    yield "Lands", _grouped(_permanent(state, each) for each in others if "Land" in each.traits.types)
    yield "Other", _grouped(_permanent(state, each) for each in others if "Land" not in each.traits.types)
    yield "Graveyard", _names(state, player.graveyard)
    for title, ids in (("Exile", state.exile), ("Emblems", state.command)):
        yield title, _grouped(_permanent(state, each) for each in _objects(state, ids) if each.owner == seat)
    yield "Mana", "".join(f"{{{mana}}}" for mana in player.mana)
    yield "Library", counted(player.library_size, "card") + (top and f", from the top: {top}")


def _permanent(state: GameState, each: GameObject) -> str:
    traits, combat = each.traits, state.combat
    notes = [counted(count, f"{kind} counter") for kind, count in each.counters.items()]
    notes += notes_on(state, each.id)
    size = ""
    if each.zone == "battlefield" and "Creature" in traits.types:
        size = f" {traits.power}/{traits.toughness}"
        notes = [*traits.keywords, *notes]
    if each.face_down is not None and each.face_down.hidden is not None:
        notes.append(each.own.card)
    if each.kind == "token":
        notes.append("token")
    if each.damage:
        notes.append(f"{each.damage} damage")
    if each.tapped:
        notes.append("tapped")
    if each.attached_to is not None:
        notes.append(f"on {name_of(state, each.attached_to)}")
    if attack := combat.attacks.get(each.id):
        notes.append("attacking" if attack.target is None else f"attacking {name_of(state, attack.target)}")
    if blocked := [block.attacker for block in combat.blocks if block.blocker == each.id]:
        notes.append(f"blocking {names_of(state, blocked)}")
    return f"{traits.name or each.card}{size}" + (f" ({', '.join(notes)})" if notes else "")


def notes_on(state: GameState, bearer: int) -> list[str]:
    """A player's or an object's marks in words, but for those that are bookkeeping."""
    marks = (state.players[bearer] if is_player(bearer) else state.objects[bearer]).marks
    notes = (Teller(state).phrase("mark_note", MarkChanged(bearer, *mark)) for mark in marks.items())
    return [note for note in notes if note]


def _stacked(state: GameState, each: GameObject) -> str:
    words = f"{'a copy of ' * (each.kind == 'copy')}{name_of(state, each.id)}"
    if each.choices is not None:
        # A trigger carries the X and the costs of its source's spell, which nobody chose for the trigger.
        words += Teller(state).phrase("aimed" if each.kind == "ability" else "announced", each.choices)
    return f"{words}: {each.text}" if each.text else words


def _ongoing(state: GameState, each: Ongoing) -> str:
    about = [known for known in each.objects if name_of(state, known) != each.card]
    return f"{each.card}{f', for {names_of(state, about)}' if about else ''}: {each.text}"


def _decision(state: GameState, decision: Decision, answer: Answer | None) -> Iterator[Row]:
    labels = {option.id: label(state, decision, option) for option in decision.options}
    if decision.kind == "hidden":
        yield "Asked", "Only that seat sees the question and the answer."
    else:
        yield "Asked", prompt(state, decision)
        yield "Offered", *labels.values()
    if answer is None:
        yield "Answer", "None was given."
        return
    if answer.withdrawn:
        yield "Answer", "None: a player left the game."
    elif answer.cancelled:
        yield "Answer", "Cancelled."
    elif decision.kind != "hidden":
        picks = amounts_of(answer.choice).items() if decision.repeat else ((each, 1) for each in answer.choice)
        told = [labels.get(each, each) + f": {amount}" * decision.repeat for each, amount in picks]
        yield "Answer", *(told or ["None of them."])
    yield "Took", f"{answer.milliseconds / 1000:.1f} s, in batch {answer.seq}"


def _objects(state: GameState, ids: Iterable[int]) -> list[GameObject]:
    return [state.objects[each] for each in ids]


def _names(state: GameState, ids: Iterable[int]) -> str:
    return _grouped(each.card for each in _objects(state, ids))


def _grouped(words: Iterable[str]) -> str:
    # Many card names hold a comma.
    return "; ".join(_tallied(words))


def _tallied(words: Iterable[str]) -> list[str]:
    return [word if count == 1 else f"{count}× {word}" for word, count in Counter(words).items()]
