from collections.abc import Sequence

from events import Decision, GameState, Option, is_player
from server.bots import greedy_combat
from server.bots.appraisal import damage_to_kill, is_creature, land_count, mana_value, permanents, worth
from server.bots.base import Bot
from server.bots.naming import best_name

_ENOUGH_LANDS = 5
_LAST_MULLIGAN = 2
# The bot aims damage at a player only once they are this low.
_BURN_RANGE = 8


class GreedyBot(Bot):
    """Plays a land and its dearest spells each turn. It starts a cast, and cancels if it has no good target."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._moment: object = None
        self._tried: set[str] = set()

    def choose(self, view: GameState, decision: Decision) -> Sequence[str] | None:
        options = decision.options
        if (view.turn, view.step) != self._moment:
            self._moment, self._tried = (view.turn, view.step), set()
        if decision.for_seat is not None:
            return decision.default
        match decision.kind:
            case "priority":
                return self._try_first(_plays(view, decision), decision)
            case "cast_offer":
                return self._try_first([option for option in options if option.action == "cast"], decision)
            case "attackers":
                return greedy_combat.attack(view, decision)
            case "blockers":
                return greedy_combat.block(view, decision)
            case "targets":
                return _aim(view, decision)
            case "card_name":
                return best_name(view, decision)
            case "mulligan":
                return _keep_or_mulligan(view, decision)
            case "choose" if options and options[0].action in ("discard", "bottom", "sacrifice"):
                ranked = sorted(options, key=lambda option: _want(view, decision.seat, option))
                return [option.id for option in ranked[: len(decision.default)]]
            case "choose" if options and options[0].action in ("take", "find", "reveal", "battlefield"):
                ranked = sorted(options, key=lambda option: -_want(view, decision.seat, option))
                return [option.id for option in ranked[: decision.max]]
            case "x" if options[-1].value == 0:
                return None
            case "last_life":
                return None
            case "x" | "optional_cost":
                return [options[-1].id]
            case "may":
                return [option.id for option in options if option.action == "accept"] or decision.default
            case "replacement":
                return [option.id for option in options if option.value == "rebound"] or decision.default
        return decision.default

    def _try_first(self, options: Sequence[Option], decision: Decision) -> Sequence[str]:
        """Each option gets one try a step, so that neither a cancelled cast nor a free ability goes round for ever."""
        for option in options:
            if option.id not in self._tried:
                self._tried.add(option.id)
                return [option.id]
        return decision.default


def _plays(view: GameState, decision: Decision) -> list[Option]:
    """What is worth trying now, best first."""
    seat = decision.seat
    casts = [option for option in decision.options if option.action == "cast" and option.objects]
    if view.stack:
        theirs = view.objects[view.stack[-1]].controller != seat
        return [option for option in casts if theirs and _is_counterspell(view, option)]
    if view.active != seat or view.step not in ("main1", "main2"):
        return []
    lands = [option for option in decision.options if option.action == "play"]
    legends = {each.traits.name for each in permanents(view, seat) if "Legendary" in each.traits.supertypes}
    casts = [option for option in casts if option.card not in legends]
    casts.sort(key=lambda option: -mana_value(view.objects[option.objects[0]].traits))
    abilities = [option for option in decision.options if option.action == "activate" and _is_useful(view, option)]
    return [*lands, *casts, *reversed(abilities)]


def _is_counterspell(view: GameState, option: Option) -> bool:
    return view.cards[view.objects[option.objects[0]].definition].faces[0].text.startswith("Counter")


def _is_useful(view: GameState, option: Option) -> bool:
    source = view.objects[option.objects[0]]
    if "Equipment" in source.traits.subtypes:
        return source.attached_to is None
    return view.step == "main2" or not {"Land", "Planeswalker"}.isdisjoint(source.traits.types)


def _aim(view: GameState, decision: Decision) -> Sequence[str] | None:
    scores = {option.id: _score(view, decision, option.objects[0]) for option in decision.options}
    ranked = sorted(scores, key=lambda key: -scores[key])
    good = [key for key in ranked if scores[key] > 0]
    if len(good) < decision.min and decision.cancellable:
        return None
    return ranked[: max(decision.min, min(len(good), decision.max))]


def _score(view: GameState, decision: Decision, target: int) -> int:
    """Above zero if the effect is well spent there."""
    each = None if is_player(target) else view.find(target)
    mine = (target if each is None else each.controller) == decision.seat
    # An effect that can only be aimed at one's own permanents, such as a blink, is meant for them.
    harmful = decision.intent == "harm" and "you control" not in decision.text
    if decision.intent and mine == harmful:
        return -1 - (0 if each is None else worth(each))
    damage = decision.amount if harmful else None
    if each is None:
        life = view.players[target].life
        if damage is None:
            return 1
        return 1000 if damage >= life else int(life <= _BURN_RANGE or view.step == "upkeep")
    if damage is not None and damage < damage_to_kill(each):
        return 0
    ready = is_creature(each) and not each.tapped and not each.summoning_sick
    return 2 + worth(each) + 5 * (mine and ready)


def _keep_or_mulligan(view: GameState, decision: Decision) -> Sequence[str]:
    player = view.players[decision.seat]
    lands = land_count([view.objects[card] for card in player.hand])
    playable = 2 <= lands <= len(player.hand) - 2
    return ["keep" if playable or player.mulligans >= _LAST_MULLIGAN else "mulligan"]


def _want(view: GameState, seat: int, option: Option) -> int:
    """How much the bot would like to have a card: lands until it has enough, then spells, the cheap ones first."""
    if option.objects and view.objects[option.objects[0]].zone == "battlefield":
        return worth(view.objects[option.objects[0]])
    printed = view.cards.get(option.card or "")
    if printed is None:
        return 0
    traits = printed.faces[0].traits
    if "Land" not in traits.types:
        return 10 - mana_value(traits)
    owned = [*permanents(view, seat), *(view.objects[card] for card in view.players[seat].hand)]
    new_kind = all(each.card != option.card for each in owned)
    return (20 if land_count(owned) < _ENOUGH_LANDS else 0) + new_kind
