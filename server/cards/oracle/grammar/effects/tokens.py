"""111, 114: creating tokens and emblems."""

import re
from typing import Final

from msgspec.structs import replace

from events.values import Traits
from server.cards.keywords.changeling import CHANGELING
from server.cards.keywords.predefined_tokens import WALKER
from server.cards.notation.building import emblem
from server.cards.notation.effects.sequencing import OneOf
from server.cards.notation.effects.tokens import CreateTogether, CreateTokens, GetEmblem
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.references import SELF
from server.cards.notation.statics.stats import DefineStats
from server.cards.oracle.grammar.effects.moves import made
from server.cards.oracle.grammar.sentences.sentences import take_back
from server.cards.oracle.grammar.values.numbers import stats
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability, Activated, AsLongAs, Continuous, Replacement, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Effect, Number
from server.rules.core.model.rule_changes import RuleEffect
from server.rules.core.subtypes import CREATURE_TYPES, LAND_TYPES

_TYPES: Final = frozenset({"Artifact", "Creature", "Enchantment", "Land"})
# The subtypes that ask nothing more of the rules.
_SUBTYPES: Final = CREATURE_TYPES | LAND_TYPES | {"Book", "Clue", "Equipment", "Food", "Shrine", "Treasure", "Vehicle"}

meanings("token_colors", {"colorless": ""})
same("token_colors", "<color>")
listing("color_list", "color", "and")
rule("token_colors", "<color_list>")(lambda _, colors: "".join(each for each in COLORS if each in colors))
rule("subtype_words", "<#subtype> [<subtype_words>]")(lambda _, first, rest: (first, *(rest or ())))
rule("type_words", "<card_type> [<type_words>]")(lambda _, first, rest: (first.title(), *(rest or ())))

same("token_name", "<#capitalized>")
rule("token_name", "<#capitalized> [<:of|of the|the>] <token_name>")(lambda _, *words: " ".join(filter(None, words)))
rule("token_name", "<#capitalized> 's <token_name>")(lambda _, first, rest: f"{first}'s {rest}")


def _token(traits: Traits, abilities: tuple[Ability, ...]) -> Card:
    return Card(traits.name, (Face(traits, abilities),), "token")


def _changed(tokens: CreateTokens, abilities: tuple[Ability, ...] = (), name: str | None = None) -> CreateTokens:
    if not abilities and name is None:
        return tokens
    (face,) = tokens.token.faces
    traits = replace(face.traits, name=name or face.traits.name)
    return replace(tokens, token=_token(traits, face.abilities + abilities))


@rule("bare_token", "[<:legendary>] [<#stats>] <token_colors> [<subtype_words>] <type_words> token(s)")
def described_token(
    s: Scope,
    legendary: str | None,
    numbers: str | None,
    colors: str,
    subtypes: tuple[str, ...] | None,
    types: tuple[str, ...],
) -> CreateTokens:
    subtypes = subtypes or ()
    require(_TYPES.issuperset(types) and _SUBTYPES.issuperset(subtypes), "the rules make no such token")
    sized = "Creature" in types or "Vehicle" in subtypes
    require(numbers is None or (sized and numbers[0] not in "+-"), "it has no size")
    require(numbers or "Vehicle" not in subtypes, "it has no size")
    power = toughness = size = None
    if numbers is not None:
        halves = stats(s, numbers)
        power, toughness = (each if isinstance(each, int) else 0 for each in halves)
        size = None if halves == (power, toughness) else halves
    # 111.4
    name = " ".join(subtypes) or "Token"
    traits = Traits(name, "", colors, ("Legendary",) * bool(legendary), types, subtypes, power, toughness)
    return CreateTokens(_token(traits, ()), size=size)


rule("token", "<bare_token> [named <token_name>] [with <granted>]")(
    lambda _, tokens, name, abilities: _changed(tokens, abilities or (), name)
)
rule("token", "<bare_token> with <granted> named <token_name>")(lambda _, *parts: _changed(*parts))


@rule("token", "<bare_token> named <token_name> that is every basic land type")
def of_every_land_type(s: Scope, kind: CreateTokens, name: str) -> CreateTokens:
    (face,) = kind.token.faces
    require("Land" in face.traits.types, "it is no land")
    traits = replace(face.traits, name=name, subtypes=(*face.traits.subtypes, *BASIC_LAND_MANA))
    return replace(kind, token=_token(traits, face.abilities))


meanings("joining_attack", {"that ('s|are) tapped and attacking": True})


@rule("tokens", "<count> [<:tapped>] <token> [<joining_attack>]")
def tokens(s: Scope, count: Number, tapped: str | None, kind: CreateTokens, attacking: bool | None) -> CreateTokens:
    (face,) = kind.token.faces
    if "Creature" in face.traits.types and face.traits.power is None:
        require(any(isinstance(each, DefineStats) for each in face.walk()), "it has no size")
        kind = replace(kind, token=_token(replace(face.traits, power=0, toughness=0), face.abilities))
    return replace(kind, count=count, who=s.actor, tapped=bool(tapped or attacking), attacking=bool(attacking))


rule("tokens", "a number of [<:tapped>] <token> equal to <amount>")(
    lambda s, tapped, kind, count: tokens(s, count, tapped, kind, None)
)
rule("tokens", "<token_name> , a <token>")(lambda s, name, kind: tokens(s, 1, None, _changed(kind, (), name), None))
listing("tokens_and", "tokens", "and")
listing("tokens_or", "tokens", "or")


@rule("action", "create(s) <tokens>")
def create(s: Scope, effect: CreateTokens) -> Effect:
    traits = effect.token.faces[0].traits
    nouns = ("token", "permanent", *traits.subtypes, *(each.lower() for each in traits.types))
    return made(s, effect, *nouns, plural=effect.count != 1)


rule("action", "create(s) <tokens_and>")(lambda s, kinds: made(s, CreateTogether(kinds), "token", plural=True))
rule("action", "create(s) [your choice of] <tokens_or>")(lambda s, kinds: made(s, OneOf(kinds, s.actor), "token"))


@rule("sentence", "((the|that) token has|(the|those) tokens have) <granted>")
def with_abilities(s: Scope, abilities: tuple[Ability, ...]) -> None:
    """111.3: they are part of the token's text."""
    last = take_back(s)
    making = [node for node in last.walk(stop_at=Card) if isinstance(node, CreateTokens)]
    require(len(making) == 1, "it is no token that was just created")
    amended = s.rewrite(swapping(making[0], _changed(making[0], abilities)), last)
    s.steps += (amended,)


@rule("sentence", "<:it has|they have> <granted>")
def it_has(s: Scope, words: str, abilities: tuple[Ability, ...]) -> None:
    require("token" in s.pronoun(plural=words == "they have").nouns, "it is no token")
    with_abilities(s, abilities)


@rule("clause", "you get an emblem with <quoted>")
def get_emblem(s: Scope, abilities: tuple[Ability, ...]) -> Effect:
    return GetEmblem(emblem(f"{s.traits.name} emblem", *map(_in_the_command_zone, abilities)))


def _in_the_command_zone(ability: Ability) -> Ability:
    """114.4."""
    if isinstance(ability, Replacement | RuleEffect) and ability.scope == "battlefield":
        ability = AsLongAs(ability, None)
    if isinstance(ability, Activated):
        require(
            not ability.cost.tap and not any(part.spends_source for part in ability.cost.parts), "it is no permanent"
        )
    if not isinstance(ability, Activated | Continuous | Triggered | AsLongAs):
        raise Unreadable("the ability would not work in the command zone")
    require(
        not any(node is SELF or node is THIS for node in ability.walk(stop_at=Ability)), "an emblem is no permanent"
    )
    return replace(ability, zone="command")


rule("bare_token", "<#stats> <subtype_words> <type_words> token(s) that ('s|are) all colors", weak=True)(
    lambda s, numbers, subtypes, types: described_token(s, None, numbers, "".join(COLORS), subtypes, types)
)


rule("tokens", "<count> <token> that ('s|are) attacking")(
    lambda s, count, kind: replace(tokens(s, count, None, kind, None), attacking=True)
)
rule("token", "<bare_token> with changeling")(lambda _, kind: _changed(kind, (CHANGELING,)))


@rule("token_name", "~ 's <token_name>")
def named_after_this(s: Scope, rest: str) -> str:
    require("Legendary" in s.traits.supertypes and not s.granted, "it names another card")
    return f"{re.split(', | the | of ', s.traits.name)[0]}'s {rest}"


@rule("bare_token", "<token_colors> snow <type_words> token(s)")
def snow_token(s: Scope, colors: str, types: tuple[str, ...]) -> CreateTokens:
    kind = described_token(s, None, None, colors, None, types)
    return replace(kind, token=_token(replace(kind.token.faces[0].traits, supertypes=("Snow",)), ()))


rule("bare_token", "<#stats> <subtype_words> <type_words> token(s) that ('s|are) <token_colors>", weak=True)(
    lambda s, numbers, subtypes, types, colors: described_token(s, None, numbers, colors, subtypes, types)
)
rule("bare_token", "Walker token(s)")(lambda _: CreateTokens(WALKER))
rule("tokens", "<count> tapped and attacking <token>", weak=True)(
    lambda s, count, kind: tokens(s, count, None, kind, True)
)
rule("tokens", "<token_name> , <token_title> , a <token>", weak=True)(
    lambda s, name, title, kind: tokens(s, 1, None, _changed(kind, (), f"{name}, {title}"), None)
)
rule("token_title", "[<:the>] <token_name> [<:to>] [<token_name>]")(lambda _, *words: " ".join(filter(None, words)))


@rule("token", "<bare_token> . it has <granted>", weak=True)
def sized_afterwards(s: Scope, kind: CreateTokens, abilities: tuple[Ability, ...]) -> CreateTokens:
    require(kind.token.faces[0].traits.power is None, "it is the plainer sentence")
    return _changed(kind, abilities)
