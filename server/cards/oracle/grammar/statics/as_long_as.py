"""604.1: a condition on any static ability. `continuous` has the sentences that only modify objects."""

from msgspec.structs import replace

from events.values import Zone
from server.cards.notation.objects.filters import THIS
from server.cards.notation.objects.references import SELF, Host
from server.cards.notation.values.conditions import Both
from server.cards.oracle.grammar.lines.abilities import static_ability
from server.cards.oracle.grammar.statics.continuous import about_defender, checked
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, AsLongAs, Continuous, Resolving
from server.rules.core.model.parts import Condition

Abilities = tuple[Ability, ...]


def provided_that(s: Scope, condition: Condition | None, ability: Ability, zone: Zone = "battlefield") -> Ability:
    require(ability.scope == "battlefield" and ability.slots, "the ability cannot be switched off")
    require(not isinstance(ability, Resolving), "it is no static ability")
    require(condition is None or not about_defender(condition), "it is unclear who the defending player is")
    if not isinstance(ability, Continuous):
        return AsLongAs(ability, condition, zone)
    if condition and ability.as_long_as:
        condition = Both(condition, ability.as_long_as)
    return checked(replace(ability, as_long_as=condition or ability.as_long_as, zone=zone))


def _is_one_sentence(phrase: Phrase) -> bool:
    inner = (each for each in phrase.children if isinstance(each, Phrase) and each.rule.symbol != "quoted")
    return " . " not in phrase.rule.pattern and all(map(_is_one_sentence, inner))


def _governed(s: Scope, phrase: Phrase) -> Abilities:
    abilities: Abilities = phrase.read(s)
    require(len(abilities) == 1 or _is_one_sentence(phrase), "it is unclear what a condition belongs to")
    return abilities


@rule("static", "(<while>|if <condition>) , <&static>", weak=True)
def while_so(s: Scope, condition: Condition, phrase: Phrase) -> Abilities:
    require(not s.is_spell, "a spell has a static ability")
    return tuple(provided_that(s, condition, each) for each in _governed(s, phrase))


@rule("ability", "<&static> (<&while>|if <&condition>) .", weak=True)
def so_while(s: Scope, phrase: Phrase, proviso: Phrase) -> Abilities:
    abilities = phrase.read(s)
    # It is checked with no event at hand, so it cannot be about the objects that the ability describes.
    s.mentions = tuple(each for each in s.mentions[-1:] if each is s.itself or isinstance(each.known, Host))
    condition = proviso.read(s)
    require(_is_one_sentence(phrase) and len(abilities) == 1, "it is unclear what a condition belongs to")
    require(not isinstance(abilities[0], Continuous | AsLongAs), "it is unclear what a condition belongs to")
    return static_ability(s, (provided_that(s, condition, abilities[0]),))


@rule("static", "as long as (this card|this creature|~) is in your graveyard [and <condition>] , <&static>", weak=True)
def from_your_graveyard(s: Scope, condition: Condition | None, phrase: Phrase) -> Abilities:
    abilities = _governed(s, phrase)
    about_itself = any(node is SELF or node is THIS for each in abilities for node in each.walk(stop_at=Ability))
    require(not s.granted and not about_itself, "it is no permanent there")
    return tuple(provided_that(s, condition, each, "graveyard") for each in abilities)
