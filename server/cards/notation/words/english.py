"""The little grammar that descriptions need."""

import re
from collections.abc import Sequence
from typing import Final

from server.rules.core.model.parts import Number, Selector
from server.rules.core.model.words import Words, spelled

COLOR_NAMES: Final = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
ORDINALS: Final = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
)
_IRREGULAR_VERBS: Final = {"have": "has", "are": "is", "don't": "doesn't", "can't": "can't", "may": "may"}
_PLAIN_VERBS: Final = {inflected: plain for plain, inflected in _IRREGULAR_VERBS.items()}
_BEFORE_A_NOUN: Final = ("X", "twice X", "that much", "twice that much", "that many", "twice that many")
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


def indefinite(phrase: str) -> str:
    if phrase.startswith("other "):
        return f"an{phrase}"
    return f"an {phrase}" if re.match(r"(?!Uni)[aeiouAEIOU8]|hour\b|X/|1[18]\b", phrase) else f"a {phrase}"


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
    """As in "a card", "two cards", "X cards" and "a number of cards equal to its power"."""
    plural = plural or pluralised(singular)
    if isinstance(number, int):
        return indefinite(singular) if number == 1 else f"{spelled(number)} {plural}"
    amount = number.describe(words).replace("that much", "that many")
    return f"{amount} {plural}" if amount in _BEFORE_A_NOUN else f"a number of {plural} equal to {amount}"


def measured(number: Number, stuff: str, words: Words) -> str:
    """As in "3 life" and "life equal to its power"."""
    amount = figure(number, words)
    return f"{amount} {stuff}" if " " not in amount or amount in _BEFORE_A_NOUN else f"{stuff} equal to {amount}"


def agreeing(verb: str, plural: bool) -> str:
    if plural or verb in _IRREGULAR_VERBS:
        return verb if plural else _IRREGULAR_VERBS[verb]
    return verb + "es" if verb.endswith("s") else pluralised(verb)


def does(subject: Selector, verb: str, words: Words) -> str:
    return f"{as_subject(subject, words)} {agreeing(verb, subject.plural)}"


def told_to(subject: Selector, verb: str, words: Words) -> str:
    """Like `does`, but an instruction to "you" leaves the word out."""
    return re.sub(r"^you (?!and )", "", does(subject, verb, words))


def possessive(owner: Selector, words: Words) -> str:
    phrase = owner.describe(words)
    ending = "'" if owner.plural and phrase.endswith("s") else "'s"
    return {"you": "your", "it": "its", "them": "their"}.get(phrase, phrase + ending)


def listed(items: Sequence[str], conjunction: str) -> str:
    if len(items) <= 2:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"


def uninflected(predicate: str) -> str:
    """ "Deals damage" as it stands after "they" or "may"."""
    verb, space, rest = predicate.partition(" ")
    return (_PLAIN_VERBS.get(verb) or re.sub(r"(?<=ch|ss)es$|s$", "", re.sub("(?<=..)ies$", "y", verb))) + space + rest


def as_subject(subject: Selector, words: Words) -> str:
    phrase = subject.describe(words)
    return "they" if phrase == "them" else phrase


def color_names(colors: str) -> str:
    """Two colors go the short way round the wheel, as in "red and white"."""
    ordered = sorted(colors, key="WUBRG".index)
    if "".join(ordered) in ("WR", "WG", "UG"):
        ordered.reverse()
    return listed([COLOR_NAMES[each] for each in ordered], "and") or "colorless"


def repeatedly(number: Number, words: Words) -> str:
    """As in " twice", to follow a verb."""
    return "" if number == 1 else " twice" if number == 2 else f" {counted(number, 'time', words)}"


def mixed(things: str) -> str:
    """After a number, which may be made up of any of the kinds: "two artifacts and/or creatures"."""
    return things.replace(" and ", " and/or ")


def quality_of(subject: Selector, quality: str, words: Words) -> str:
    """ "Its power", but "the power of target creature you control"."""
    whose = possessive(subject, words)
    long = whose.count(" ") > 2 and whose.endswith("'s")
    return f"the {quality} of {whose[:-2]}" if long else f"{whose} {quality}"


def unfinished(text: str) -> str:
    """A quoted ability loses its full stop where the sentence goes on."""
    return text[:-2] + '"' if text.endswith('."') else text
