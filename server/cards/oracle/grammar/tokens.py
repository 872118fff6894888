"""111: creating tokens."""

from server.cards.notation.building import token
from server.cards.notation.permanents import CreateTokens
from server.cards.notation.predefined import PREDEFINED, Investigate
from server.cards.oracle.grammar.moves import made
from server.cards.oracle.patterns import listing, meanings, rule, same
from server.cards.oracle.scope import Scope, require
from server.rules.mana import COLORS
from server.rules.model.abilities import Ability
from server.rules.model.card import Card
from server.rules.model.parts import Effect, Number

meanings("token_colors", {"colorless": ""})
same("token_colors", "<color>")
listing("color_list", "color", "and")
rule("token_colors", "<color_list>")(lambda _, colors: "".join(each for each in COLORS if each in colors))
rule("subtype_words", "<#subtype> [<subtype_words>]")(lambda _, first, rest: (first, *(rest or ())))
rule("type_words", "<card_type> [<type_words>]")(lambda _, first, rest: (first.title(), *(rest or ())))


@rule("token", "<#stats> <token_colors> <subtype_words> <type_words> token(s) [with <granted>]")
def creature_token(
    s: Scope,
    numbers: str,
    colors: str,
    subtypes: tuple[str, ...],
    types: tuple[str, ...],
    abilities: tuple[Ability, ...] | None,
) -> Card:
    require(numbers.replace("/", "").isdigit(), "its size is not fixed")
    return token(colors, f"{' '.join(types)} — {' '.join(subtypes)}", numbers, *(abilities or ()))


@rule("action", "create(s) <count> [<:tapped>] <token>")
def create(s: Scope, count: Number, tapped: str | None, card: Card) -> Effect:
    traits = card.faces[0].traits
    nouns = ("token", "permanent", *traits.subtypes, *(each.lower() for each in traits.types))
    return made(s, CreateTokens(card, count, s.actor, tapped is not None), *nouns, plural=count != 1)


@rule("token", "<#subtype> token(s)")
def predefined(s: Scope, name: str) -> Card:
    require(name in PREDEFINED, f"{name} tokens")
    return PREDEFINED[name]


meanings("repeats", {"twice": 2})
same("repeats", "(<spelled>|<x>|<that_many>) times")
rule("action", "investigate(s) [<repeats>]")(lambda s, count: Investigate(count or 1, s.actor))
