"""The formatters that `wording.en.yaml` can name. Each has a twin in the browser's `telling/formatters.js`."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any, Final

from events.state import GameState
from events.values import Attack
from events.vocabulary import AbilityActivated, SpellCast, TriggerStacked
from replays.telling.phrases import name_of

Formatter = Callable[[GameState, Any], object]


def _chosen_modes(state: GameState, event: SpellCast | AbilityActivated | TriggerStacked) -> str:
    if not event.choices.modes:
        return ""
    modes = [line.removeprefix("• ") for line in _text_of(state, event).split("\n") if line.startswith("• ")]
    return " ".join(modes[number - 1] for number in event.choices.modes if 0 < number <= len(modes))


def _text_of(state: GameState, event: SpellCast | AbilityActivated | TriggerStacked) -> str:
    if isinstance(event, AbilityActivated):
        return event.text
    if isinstance(event, TriggerStacked):
        return state.triggered[event.object].text
    spell = state.objects[event.object]
    return state.cards[spell.definition].faces[spell.face].text


def _by_target(state: GameState, attacks: Sequence[Attack]) -> list[SimpleNamespace]:
    attackers: dict[int | None, list[int]] = {}
    for attack in attacks:
        attackers.setdefault(attack.target, []).append(attack.attacker)
    return [SimpleNamespace(target=target, attackers=group) for target, group in attackers.items()]


# Given a list, these format each of its items.
OF_A_VALUE: Final[dict[str, Formatter]] = {
    # A player or an object, by its id.
    "name": name_of,
    # A card's name, which the browser translates and enlarges.
    "card": lambda state, name: name,
    "size": lambda state, number: abs(number),
    "seconds": lambda state, milliseconds: (milliseconds + 500) // 1000,
    "clause": lambda state, sentence: sentence.removesuffix("."),
    "chosen_modes": _chosen_modes,
    # These look into the state before the event, for a field to follow: {seat:player.life}.
    "game": lambda state, _: state,
    "player": lambda state, seat: state.players[seat],
    "object": GameState.find,
    "trigger": lambda state, waiting: state.triggered[waiting],
}
# Given anything but a list, these give nothing.
OF_A_LIST: Final[dict[str, Formatter]] = {
    "count": lambda state, items: len(items),
    "last": lambda state, items: items[-1] if items else None,
    "clauses": lambda state, items: "; ".join(items),
    "by_target": _by_target,
}
