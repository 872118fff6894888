"""Numbers that count things, which English words as "for each Elf" and "you control three or more Elves"."""

from server.cards.notation.words.english import counted, indefinite, mixed
from server.rules.core.model.parts import Amount, Number
from server.rules.core.model.words import Words


class Multiple(Amount, frozen=True):
    """A number that may be so much for each of some things."""

    @property
    def rate(self) -> "tuple[int, Counting] | None":
        raise NotImplementedError


class Counting(Multiple, frozen=True):
    @property
    def rate(self) -> "tuple[int, Counting]":
        return 1, self

    def things(self, words: Words, plural: bool) -> str:
        raise NotImplementedError

    def describe(self, words: Words) -> str:
        return f"the number of {self.things(words, True)}"

    def fact(self, quantity: str, words: Words) -> str:
        """That there are so many, as in "no" or "two or more"."""
        return (
            f"there {'is' if is_one(quantity) else 'are'} {so_many(quantity, self.things(words, not is_one(quantity)))}"
        )


def is_one(quantity: str) -> bool:
    return quantity in ("one or more", "exactly one")


def so_many(quantity: str, things: str) -> str:
    return (
        indefinite(things)
        if quantity == "one or more"
        else f"{quantity} {things if quantity == 'no' else mixed(things)}"
    )


def rate_of(number: Number) -> tuple[int, Counting] | None:
    return number.rate if isinstance(number, Multiple) else None


def unit(number: Number) -> Number:
    """What stands before `for_each`: the 2 of "2 life for each Elf", or else the whole number."""
    rate = rate_of(number)
    return number if rate is None else rate[0]


def for_each(number: Number, words: Words) -> str:
    rate = rate_of(number)
    return "" if rate is None else f" for each {rate[1].things(words, False)}"


def with_counters(counter: str, count: Number, words: Words) -> str:
    return f"with {counted(unit(count), f'{counter} counter', words)} on it{for_each(count, words)}"


class Quantity(Amount, frozen=True):
    """An amount of something that is not counted in pieces, such as life."""

    def at_least(self, number: int, words: Words) -> str:
        raise NotImplementedError
