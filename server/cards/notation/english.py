"""The little grammar that descriptions need."""

from collections.abc import Sequence
from typing import Final

from server.rules.model.node import Words
from server.rules.model.parts import Number, Selector

COLOR_NAMES: Final = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IRREGULAR_VERBS: Final = {"have": "has", "are": "is", "don't": "doesn't", "can't": "can't", "may": "may"}
_UNCHANGING: Final = """
    Aetherborn Dauthi Eldrazi Elk Equipment Fish Jellyfish Kavu Kithkin Kor Merfolk Moonfolk Myr Naga Samurai Sheep
    Soltari Spacecraft Spawn Starfish Treefolk Vedalken Zubera
""".split()
_IRREGULAR_PLURALS: Final = {each: each for each in _UNCHANGING} | {
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Fungus": "Fungi",
    "Homunculus": "Homunculi",
    "Cyclops": "Cyclopes",
    "Locus": "Loci",
    "Child": "Children",
    "Hero": "Heroes",
    "Pegasus": "Pegasi",
    "Lhurgoyf": "Lhurgoyfs",
}


def figure(number: Number, words: Words) -> str:
    return str(number) if isinstance(number, int) else number.describe(words)


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"an {phrase}" if phrase[0] in "aeiouAEIOU8" else f"a {phrase}"


def pluralised(noun: str) -> str:
    start, space, last = noun.rpartition(" ")
    if last in _IRREGULAR_PLURALS:
        return start + space + _IRREGULAR_PLURALS[last]
    if noun.endswith("f"):
        return noun[:-1] + "ves"
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return noun[:-1] + "ies"
    if noun.endswith(("x", "ch", "sh", "us")):
        return noun + "es"
    return noun if noun.endswith("s") else noun + "s"


def counted(number: Number, singular: str, words: Words, plural: str | None = None) -> str:
    """As in "a card", "two cards", "X cards" and "cards equal to its power"."""
    plural = plural or pluralised(singular)
    if isinstance(number, int):
        return indefinite(singular) if number == 1 else f"{spelled(number)} {plural}"
    amount = number.describe(words)
    return f"X {plural}" if amount == "X" else f"a number of {plural} equal to {amount}"


def measured(number: Number, stuff: str, words: Words) -> str:
    """As in "3 life" and "life equal to its power"."""
    amount = figure(number, words)
    return f"{amount} {stuff}" if " " not in amount or amount == "that much" else f"{stuff} equal to {amount}"


def agreeing(verb: str, plural: bool) -> str:
    return verb if plural else _IRREGULAR_VERBS.get(verb, verb + "s")


def does(subject: Selector, verb: str, words: Words) -> str:
    return f"{subject.describe(words)} {agreeing(verb, subject.plural)}"


def told_to(subject: Selector, verb: str, words: Words) -> str:
    """Like `does`, but an instruction to "you" leaves the word out."""
    return does(subject, verb, words).removeprefix("you ")


def possessive(owner: Selector, words: Words) -> str:
    phrase = owner.describe(words)
    return {"you": "your", "it": "its"}.get(phrase, f"{phrase}'s")


def listed(items: Sequence[str], conjunction: str) -> str:
    if len(items) <= 2:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"
