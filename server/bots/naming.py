"""The card name that a bot chooses, from what its seat has seen."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from events.state import GameState
from events.values import Decision

# A line of rules text that is an activated ability, but no mana ability.
_ACTIVATED: Final = re.compile(r'^[^"\n]*: (?!Add )', re.MULTILINE)


def best_name(view: GameState, decision: Decision) -> Sequence[str]:
    """One of its own cards where it hopes to turn that up, and otherwise one of an opponent's."""
    me, asking = view.players[decision.seat], _text(view, decision.card or "")
    in_deck = Counter({entry.name: entry.count for entry in me.deck})
    seen = [each for each in view.objects.values() if each.kind == "card"]
    if "from your hand" in asking or "in your hand" in asking:
        scores = Counter(view.objects[each].card for each in me.hand)
    elif "your library" in asking:
        scores = in_deck - Counter(each.card for each in seen if each.owner == me.seat)
        scores = Counter({name: 1 if _is_land(view, name) else 1 + left for name, left in scores.items()})
    else:
        scores = Counter(name for name in view.cards if name not in in_deck)
        scores.update(each.card for each in seen if each.owner != me.seat)
        if "activate" in asking:
            scores = Counter({name: n for name, n in scores.items() if _ACTIVATED.search(_text(view, name))})
        else:
            scores = Counter({name: n for name, n in scores.items() if not _is_land(view, name)})
    by_face = {face: score for name, score in scores.items() for face in name.split(" // ")}
    best = max(decision.options, key=lambda option: by_face.get(option.id, 0))
    return [best.id] if best.id in by_face else decision.default


def _text(view: GameState, name: str) -> str:
    return "\n".join(face.text for face in view.cards[name].faces) if name in view.cards else ""


def _is_land(view: GameState, name: str) -> bool:
    return name in view.cards and "Land" in view.cards[name].faces[0].traits.types
