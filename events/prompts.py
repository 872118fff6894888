"""Plain English for a decision and its options, for the seat that must answer. Wording is never logged.

Only what the decision itself names is looked up, so the whole state and that seat's view give the same words.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Final

from events.state import GameObject, GameState
from events.values import Decision, Option, Step, is_player

STEP_NAMES: Final[dict[Step, str]] = {
    "untap": "untap step",
    "upkeep": "upkeep",
    "draw": "draw step",
    "main1": "first main phase",
    "begin_combat": "beginning of combat",
    "declare_attackers": "declare attackers step",
    "declare_blockers": "declare blockers step",
    "combat_damage": "combat damage step",
    "end_combat": "end of combat",
    "main2": "second main phase",
    "end": "end step",
    "cleanup": "cleanup step",
}

# What a `choose` decision picks objects for, by its options' action.
_PURPOSES: Final = {
    "bottom": "to put on the bottom of your library",
    "top": "to put on top of your library",
    "take": "to put into your hand",
    "battlefield": "to put onto the battlefield",
    "graveyard": "to put into the graveyard",
    "return": "to return to hand",
    "shuffle": "to shuffle into the library",
    "counters": "to put counters on",
    "keep": "to keep, under the legend rule",
    "choose": "of these",
    "spare": "to keep",
    "pile": "for the first pile. The others are the second",
}
_NAME: Final = attrgetter("name")


def prompt(state: GameState, decision: Decision) -> str:
    """What the player is asked."""
    words = _PROMPTS.get(decision.kind, _choose)(state, decision)
    named = decision.card is None or decision.card in words
    words = _capitalized(words) if named else f"{decision.card}: {words}"
    if decision.for_seat is None:
        return words
    return f"For {state.players[decision.for_seat].name}, who has {'; '.join(decision.secrets) or 'no hand'}. {words}"


def label(state: GameState, decision: Decision, option: Option) -> str:
    """What picking the option does."""
    words = _LABELS.get(option.action, _thing)(state, decision, option)
    return words if words in map(_NAME, state.players) else _capitalized(words)


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _how_many(decision: Decision) -> str:
    least, most = decision.min, decision.max
    if least == most:
        return str(least)
    return f"up to {most}" if least == 0 else f"{least} to {most}"


def _shortcut(state: GameState, decision: Decision) -> str:
    assert state.priority is not None
    times = "once more" if decision.amount == 1 else f"{decision.amount:,} more times"
    what = f"the loop with {decision.text}" if decision.text else "a loop"
    return f"let {state.players[state.priority].name} repeat {what} {times}?"


def _priority(state: GameState, decision: Decision) -> str:
    if state.stack:
        return f"respond to {_name(state, state.stack[-1])}, or pass. {decision.text}".rstrip()
    whose = (
        "your"
        if state.active == decision.seat and decision.for_seat is None
        else f"{state.players[state.active].name}'s"
    )
    return f"you have priority in {whose} {STEP_NAMES[state.step]}." if state.step else "you have priority."


def _cast_offer(state: GameState, decision: Decision) -> str:
    casts = [option for option in decision.options if option.action == "cast"]
    if lands := [option.card for option in decision.options if option.action == "play"]:
        return "you may play one of these." if casts or len(lands) > 1 else f"you may play {lands[0]}."
    if not casts:
        return "there is nothing that you can cast."
    names = list(dict.fromkeys(option.card or "a spell" for option in casts))
    what = " or ".join(names) if len(names) <= 2 else "one of these spells"
    origins = {_origin(state, decision, option) for option in casts}
    origin = origins.pop() if len(origins) == 1 else ""
    free = " without paying its mana cost" if all(option.value == "free" for option in casts) else ""
    return f"you may cast {what}{origin}{free}."


def _may(state: GameState, decision: Decision) -> str:
    return f"{decision.text.rstrip('.?') or 'do it'}?"


def _optional_cost(state: GameState, decision: Decision) -> str:
    cost = "its additional cost" if decision.text == "additional" else decision.text
    return f"pay {cost} how many times?" if len(decision.options) > 2 else f"pay {cost}?"


def _modes(state: GameState, decision: Decision) -> str:
    modes = f"{_how_many(decision)} {'mode' if decision.max == 1 else 'modes'}"
    return f"choose {decision.text or modes}."


def _mulligan(state: GameState, decision: Decision) -> str:
    return f"keep these {state.players[decision.seat].hand_size} cards, or take a mulligan?"


def _order_cards(state: GameState, decision: Decision) -> str:
    purpose = _PURPOSES.get(decision.options[0].action) if decision.options else None
    return f"order the cards{f' {purpose}' if purpose else ''}. The first that you pick lies highest."


def _choose(state: GameState, decision: Decision) -> str:
    if not decision.options:
        return "there is nothing to choose."
    if decision.text and decision.options[0].action == "find":
        return f"search for {_how_many(decision)} {decision.text}."
    if decision.text:
        return f"{decision.text.rstrip('.')}."
    actions = {option.action for option in decision.options}
    if len(actions) == 1 and all(option.card or option.objects for option in decision.options):
        action = actions.pop()
        purpose = _PURPOSES.get(action, f"to {_spaced(action)}")
    else:
        purpose = "" if decision.kind == "choose" else f"({_spaced(decision.kind)})"
    return f"choose {_how_many(decision)} {purpose}".rstrip() + "."


_PROMPTS: Final[dict[str, Callable[[GameState, Decision], str]]] = {
    "hidden": lambda state, d: f"waiting for {state.players[d.seat].name}.",
    "starting_player": lambda *_: "choose who takes the first turn.",
    "mulligan": _mulligan,
    "companion": lambda _, d: "you may reveal a companion." if d.options else "you have no companion to reveal.",
    "opening_hand": lambda *_: "choose any cards to use from your opening hand.",
    "priority": _priority,
    "shortcut": _shortcut,
    "by_hand": lambda _, d: f"{d.card} is played by hand. Carry out its text, and say when you are done.",
    "announce": lambda _, d: f"choose the ability of {d.card} to announce. You carry it out as it resolves.",
    "consent": lambda _, d: f"an action by hand for {d.card} ({d.text}) would show hidden cards. Allow it?",
    "approve": lambda _, d: f"{d.card} was carried out by hand. Let that stand, or object.",
    "cast_offer": _cast_offer,
    "may": _may,
    "modes": _modes,
    "optional_cost": _optional_cost,
    "x": lambda *_: "choose a value for X.",
    "card_name": lambda _, d: f"choose {d.text}.",
    "targets": lambda _, d: f"choose {d.text or 'targets'}.",
    "divide": lambda _, d: (
        f"choose which {d.max} damage to prevent, by its source."
        if d.text == "prevention"
        else f"divide {d.max} among the targets, at least 1 each."
    ),
    "phyrexian": lambda *_: "choose how much life to pay in place of Phyrexian mana.",
    "mana_sources": lambda *_: "choose the sources to make mana with.",
    "payment": lambda _, d: f"choose what pays {d.text}.",
    "mana_to_spend": lambda *_: "choose the mana to spend.",
    "last_life": lambda *_: "paying takes the last of your life. Pay anyway?",
    "order_triggers": lambda *_: "order your triggered abilities. The first that you pick resolves first.",
    "order_cards": _order_cards,
    "order_graveyard": lambda *_: "order the cards that go to your graveyard. The first that you pick lies highest.",
    "order_timestamps": lambda *_: "order these permanents. Where their effects conflict, the last that you pick wins.",
    "replacement": lambda *_: "more than one effect would change what happens. Choose the one to apply first.",
    "color": lambda *_: "choose a color.",
    "attackers": lambda *_: "declare attackers.",
    "blockers": lambda *_: "declare blockers.",
    "combat_damage": lambda _, d: f"assign {d.max} combat damage.",
}


def _name(state: GameState, entity: int) -> str:
    if is_player(entity):
        return state.players[entity].name
    each = state.find(entity)
    if each is None:
        return "an object that is gone"
    return f"the ability of {each.card}" if each.kind == "ability" else each.traits.name or each.card


def _described(state: GameState, decision: Decision, entity: int) -> str:
    """A name with what tells it from its namesakes."""
    if is_player(entity):
        return "you" if entity == decision.seat else _name(state, entity)
    each = state.objects.get(entity)
    details = [] if each is None else _details(state, decision.seat, each)
    return _name(state, entity) + (f" ({', '.join(details)})" if details else "")


def _details(state: GameState, seat: int, each: GameObject) -> list[str]:
    details = [] if each.controller == seat else [f"{state.players[each.controller].name}'s"]
    if each.face_down is not None and seat in each.face_down.seen_by:
        details.append(each.own.card)
    if each.zone == "battlefield":
        if "Creature" in each.traits.types:
            details.append(f"{each.traits.power}/{each.traits.toughness}")
        if each.tapped:
            details.append("tapped")
    elif each.zone in ("graveyard", "exile"):
        details.append(f"in {each.zone}")
    return details


def _origin(state: GameState, decision: Decision, option: Option) -> str:
    card = state.objects.get(option.objects[0]) if option.objects else None
    if card is None or card.zone not in ("graveyard", "exile", "command"):
        return ""
    if card.zone == "command":
        return " from the command zone"
    if card.zone == "exile":
        return " from exile"
    return " from your graveyard" if card.owner == decision.seat else " from a graveyard"


def _thing(state: GameState, decision: Decision, option: Option) -> str:
    if option.objects and (is_player(option.objects[0]) or option.objects[0] in state.objects):
        return _described(state, decision, option.objects[0])
    return option.card or option.text or (_spaced(option.action) if option.value is None else str(option.value))


def _cast(state: GameState, decision: Decision, option: Option) -> str:
    words = f"cast {option.card}{_origin(state, decision, option)}"
    if option.value in (None, "free"):
        words += " without paying its mana cost" * (option.value == "free")
        return f"{words} ({option.text})" if option.text else words
    cost = "for its alternative cost" if option.value == "alternative" else f"with {option.value}"
    return f"{words} {cost} ({option.text})" if option.text else f"{words} {cost}"


def _decline(state: GameState, decision: Decision, option: Option) -> str:
    return {"cast_offer": "don't cast", "optional_cost": "don't pay", "announce": "none"}.get(decision.kind, "no")


def _pay(state: GameState, decision: Decision, option: Option) -> str:
    words = option.text or f"pay {decision.text}"
    return words if option.value in (None, 1) else f"{words}, {option.value} times"


def _mana(state: GameState, decision: Decision, option: Option) -> str:
    if option.card is None:
        return "make mana by hand"
    mana = "mana" if option.value is None else _symbols(option)
    return f"{option.card}: add {mana}" + (f" ({option.text})" if option.text else "")


def _spend(state: GameState, decision: Decision, option: Option) -> str:
    origin = f" from {option.card}" if option.card else ""
    return f"spend {_symbols(option)}{origin}" + (f" ({option.text})" if option.text else "")


def _symbols(option: Option) -> str:
    return "".join(f"{{{unit}}}" for unit in str(option.value))


def _pair(verb: str) -> Callable[[GameState, Decision, Option], str]:
    return lambda state, d, option: f" {verb} ".join(_described(state, d, each) for each in option.objects)


def _with_card(verb: str) -> Callable[[GameState, Decision, Option], str]:
    return lambda state, d, option: (
        f"{verb} {option.card}{_origin(state, d, option)}" + f" ({option.text})" * bool(option.text)
    )


def _ability(state: GameState, decision: Decision, option: Option) -> str:
    return f"{option.card}: {option.text}" if option.text else str(option.card)


def _apply(state: GameState, decision: Decision, option: Option) -> str:
    return _ability(state, decision, option) if option.value is None else f"{option.value} ({option.card})"


_LABELS: Final[dict[str, Callable[[GameState, Decision, Option], str]]] = {
    "pass": lambda *_: "pass",
    "announce": lambda _, __, option: f"announce an ability of {option.card}, by hand",
    "line": lambda _, __, option: option.text,
    "done": lambda *_: "done",
    "play": _with_card("play"),
    "suspend": _with_card("suspend"),
    "plot": _with_card("plot"),
    "unlock": lambda _, __, option: f"unlock {option.card} ({option.text})",
    "foretell": _with_card("foretell"),
    "turn_up": lambda _, __, option: f"turn {option.card} face up ({option.text})",
    "companion": lambda _, __, option: f"pay {{3}} to put {option.card} into your hand",
    "begin_with": _with_card("begin with"),
    "use": _with_card("use"),
    "discard": lambda state, d, option: "discard " * (d.kind == "priority") + _thing(state, d, option),
    "cast": _cast,
    "activate": _ability,
    "exemption": _ability,
    "find": lambda state, d, option: _thing(state, d, option) + (f" ({option.text})" if option.text else ""),
    "mana": _mana,
    "spend": _spend,
    "accept": lambda _, d, __: "let it stand" if d.kind == "approve" else "yes",
    "decline": _decline,
    "pay": _pay,
    "pay_life": lambda _, __, option: f"pay {option.value} life" if option.value else "pay no life",
    "x": lambda _, __, option: f"X = {option.value}",
    "mulligan": lambda *_: "take a mulligan",
    "order": _ability,
    "stamp": _ability,
    "apply": _apply,
    "attack": _pair("attacks"),
    "block": _pair("blocks"),
}
