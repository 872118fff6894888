"""What the greedy bot picks among targets, cards, piles and colors."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from events import Decision, GameState, Option, is_player
from server.bots.appraisal import damage_to_kill, is_creature, land_count, mana_value, permanents, threat, worth

_ENOUGH_LANDS: Final = 5
# The bot aims damage at a player only once they are this low.
_BURN_RANGE: Final = 8
# By what happens to those that are picked.
_LOSSES: Final = frozenset(
    {"discard", "bottom", "sacrifice", "exile", "destroy", "graveyard", "return", "shuffle", "tap", "vote_for"}
)
_GAINS: Final = frozenset({"take", "find", "reveal", "battlefield", "keep", "spare", "untap", "copy"})
_COLORS: Final = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}


def aim(view: GameState, decision: Decision) -> Sequence[str] | None:
    scores = target_scores(view, decision)
    ranked = sorted(scores, key=lambda key: -scores[key])
    good = [key for key in ranked if scores[key] > 0]
    if len(good) < decision.min and decision.cancellable:
        return None
    return ranked[: max(decision.min, min(len(good), decision.max))]


def target_scores(view: GameState, decision: Decision) -> dict[str, float]:
    """Above zero where the effect is well spent."""
    return {each.id: _score(view, decision, each.objects[0]) if each.objects else 1 for each in decision.options}


def _score(view: GameState, decision: Decision, target: int) -> float:
    each = None if is_player(target) else view.find(target)
    if each is None and not is_player(target):
        return 0
    mine = (target if each is None else each.controller) == decision.seat
    # An effect that can only be aimed at one's own permanents, such as a blink, is meant for them.
    harmful = decision.intent == "harm" and "you control" not in decision.text
    if decision.intent and mine == harmful:
        return -1 - (0 if each is None else worth(each))
    damage = decision.amount if harmful else None
    if each is None:
        life = view.players[target].life
        if damage is None:
            return 2 - 1 / (1 + threat(view, target)) if harmful else 1
        return 1000 if damage >= life else (life <= _BURN_RANGE or view.step == "upkeep") / max(life, 1)
    if damage is not None and damage < damage_to_kill(each):
        return 0
    ready = is_creature(each) and not each.tapped and not each.summoning_sick
    return 2 + worth(each) + 5 * (mine and ready)


def pick(view: GameState, decision: Decision) -> Sequence[str]:
    """For a `choose` decision."""
    action, seat = decision.options[0].action if decision.options else "", decision.seat
    if action not in _LOSSES | _GAINS | {"pile"}:
        return decision.default
    wants = {option.id: _want(view, seat, option) for option in decision.options}
    ranked = sorted(wants, key=lambda key: -wants[key])
    if action == "pile":
        return ranked[::2][: decision.max]
    if action == "copy":
        return sorted(wants, key=lambda key: -abs(wants[key]))[: decision.max]
    if action in _GAINS:
        return ranked[: max(decision.min, min(decision.max, sum(want >= 0 for want in wants.values())))]
    count = max(len(decision.default), min(decision.max, sum(want < 0 for want in wants.values())))
    return sorted(wants, key=wants.__getitem__)[:count]


def _want(view: GameState, seat: int, option: Option) -> int:
    """How much the bot would like to have a card: lands until it has enough, then spells, the cheap ones first.

    An opponent's permanent counts against it.
    """
    each = view.objects.get(option.objects[0]) if option.objects else None
    if each is not None and each.zone == "battlefield":
        return worth(each) if each.controller == seat else -1 - worth(each)
    printed = view.cards.get(option.card or "")
    if printed is None:
        return 0
    traits = printed.faces[0].traits
    if "Land" not in traits.types:
        return max(1, 10 - mana_value(traits))
    owned = [*permanents(view, seat), *(view.objects[card] for card in view.players[seat].hand)]
    new_kind = all(each.card != option.card for each in owned)
    return (20 if land_count(owned) < _ENOUGH_LANDS else 0) + new_kind


def pile(decision: Decision) -> Sequence[str]:
    """The greater one to keep, and the lesser one to lose."""
    sizes = {option.id: option.text.count(";") + (not option.text.endswith(": nothing")) for option in decision.options}
    return [(max if "your hand" in decision.text else min)(sizes, key=sizes.__getitem__)]


def color(view: GameState, decision: Decision) -> Sequence[str]:
    """The opponents' commonest to be protected from, and otherwise its own."""
    text = view.cards[decision.card].faces[0].text if decision.card in view.cards else ""
    theirs = "protection" in text.lower() or "prevent" in text.lower()
    seen = (each for each in view.objects.values() if (each.controller != decision.seat) == theirs)
    counts = Counter(letter for each in seen for letter in each.traits.colors)
    best = max(decision.options, key=lambda option: counts[_COLORS.get(str(option.value), "")])
    return [best.id] if decision.min == 1 else decision.default
