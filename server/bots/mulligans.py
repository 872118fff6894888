"""Which opening hands a bot keeps, and what it puts back."""

from typing import Final

from events import Decision, GameObject, GameState
from server.bots.appraisal import finds_mana, gives_land, mana_value

_HAND: Final = 7
# A deck with fewer lands than this share is built to run on one or two.
_LEAN: Final = 0.3


def keeps(view: GameState, seat: int) -> bool:
    """The fewer cards another hand would leave, the less this one has to offer."""
    player = view.players[seat]
    hand = [view.objects[card] for card in player.hand]
    lands = sum(gives_land(view, card.definition) for card in hand)
    helpers = sum(finds_mana(view, card) for card in hand)
    size = sum(entry.count for entry in player.deck)
    share = sum(entry.count for entry in player.deck if gives_land(view, entry.name)) / size if size else _LEAN
    next_hand = _HAND - player.mulligans - 1 + (view.seats > 2)  # 103.5c
    if next_hand < 5 or not 1 <= share * _HAND <= _HAND - 1:
        return True
    if next_hand == 5:
        return 0 < lands < len(hand)
    if next_hand == _HAND:
        return lands + min(helpers, 1) >= (2 if share < _LEAN else 3) and lands <= 5
    return (lands >= 2 or (lands == 1 and (share < _LEAN or helpers >= 2))) and lands <= 5


def to_bottom(view: GameState, decision: Decision) -> list[str]:
    """Lands while they are more than half of what stays, and otherwise the dearest spells."""
    cards: dict[str, GameObject] = {option.id: view.objects[option.objects[0]] for option in decision.options}
    lands = [key for key, card in cards.items() if gives_land(view, card.definition)]
    spells = sorted((key for key in cards if key not in lands), key=lambda key: mana_value(cards[key].traits))
    wanted = max(2, (len(cards) - decision.min + 1) // 2)
    return [(lands if len(lands) > wanted or not spells else spells).pop() for _ in range(decision.min)]
