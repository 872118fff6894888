"""Gives a prop the characteristics that a filter asks for."""

from typing import Final

from server.cards.notation.effects import linked_choices
from server.cards.notation.objects import filters, qualities
from server.cards.notation.objects.damage_sources import OfAChosenColor
from server.cards.notation.objects.matching import Filter, Not
from server.rules.effects.linked_choices import Choice
from server.trials.plans.numbers import within
from server.trials.plans.plan import Plan, harmless_to
from server.trials.plans.things import Thing

CHOSEN_WORDS: Final[dict[Choice, str]] = {"color": "green", "creature type": "Elf", "basic land type": "Forest"}
_PRICED: Final = ("flashback", "madness", "unearth", "cycling", "kicker")


def give_looks(plan: Plan, thing: Thing, term: Filter) -> None:
    looks = thing.looks
    match term:
        case filters.Supertype(name):
            looks.supertypes.append(name)
        case filters.Subtype(name):
            looks.subtypes.append(name)
        case filters.Type("Creature"):
            plan.animate(thing)
        case filters.Type(name):
            looks.types.append(name)
        case Not(filters.Type(name)):
            looks.barred.add(name)
        case filters.Color(letter):
            looks.colors.add(letter)
        case qualities.ColorCount("monocolored") | Not(qualities.ColorCount("colorless")):
            looks.colors = looks.colors or {"G"}
        case qualities.ColorCount("multicolored"):
            looks.colors |= {"G", "W"}
        case linked_choices.OfChosenColor() | OfAChosenColor():
            looks.colors.add("G")
        case linked_choices.OfChosenType():
            looks.subtypes.append(CHOSEN_WORDS["basic land type" if "Land" in looks.types else "creature type"])
        case qualities.WithKeyword(keyword):
            looks.lines.append(keyword.capitalize() + " {0}" * (keyword in _PRICED))
        case qualities.Measuring(measure, limit):
            give_measure(thing, measure, within(plan, limit))
        case qualities.Named(name) if thing.face is None:
            thing.name = name


def give_measure(thing: Thing, measure: str, number: int) -> None:
    if measure == "mana value":
        thing.looks.cost = f"{{{number}}}"
    elif thing.face is None:
        setattr(thing.looks, measure, max(number, int(measure == "toughness")))
    elif (lacking := number - (getattr(thing.face.traits, measure) or 0)) > 0:
        thing.add_counters("+1/+1", lacking)


def aim(spell: Thing, target: Thing | int) -> None:
    spell.aims.append(target)
    if "Aura" not in spell.looks.subtypes:
        spell.looks.types = spell.looks.types or ["Instant"]
        spell.looks.lines.append(harmless_to(target))
