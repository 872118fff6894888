"""`line`: one line of a card, as a tuple of abilities."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from events.values import Traits
from server.cards.notation.objects.filters import ATTACKED_THIS_TURN
from server.cards.notation.objects.references import SELF
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.conditions import Both, Matches
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.lines.mana_abilities import as_mana_ability
from server.cards.oracle.grammar.triggers.triggers import remembers
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import listing, meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Activated, Enchant, Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect, Trigger
from server.rules.stack.modes import RandomMode

# 207.2c
_ABILITY_WORDS: Final = """
    adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort, constellation, converge,
    council's dilemma, coven, delirium, descend 4, descend 8, disappear, domain, eerie, eminence, enrage, fateful
    hour, fathomless descent, ferocious, flurry, formidable, grandeur, hellbent, heroic, imprint, infusion, inspired,
    join forces, kinship, landfall, lieutenant, magecraft, metalcraft, morbid, opus, pack tactics, paradox, parley,
    radiance, raid, rally, renew, repartee, revolt, secret council, spell mastery, strive, survival, sweep, tempting
    offer, threshold, undergrowth, valiant, vivid, void, will of the council
"""

meanings("ability_word", {f"{word.strip()} —": None for word in _ABILITY_WORDS.split(",")})
same("line", "<keywords>")


@rule("line", "[<ability_word>] <ability>")
def line(s: Scope, _: None, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    return abilities


rule("keywords", "<keyword> [.]")(lambda _, keyword: (keyword,))
rule("keywords", "<keyword> (,|;) <keywords>")(lambda _, first, rest: (first, *rest))


@rule("ability", "<trigger> , [if <condition> ,] <&body>")
def triggered(s: Scope, triggers: tuple[Trigger, ...], only_if: Condition | None, body: Phrase) -> tuple[Ability, ...]:
    # 603.4
    require(body.first_word != "if", 'an "if" straight after the trigger is an intervening one')
    # It is checked again on resolution, when the object may have left.
    asked = (each.filter for each in (only_if.walk() if only_if else ()) if isinstance(each, Matches))
    require(all(map(remembers, asked)), "it may ask about an object that has left")
    effect = body.read(s)
    require(s.zone != "stack" or all(isinstance(each, Casts) for each in triggers), "a spell has a triggered ability")
    return tuple(finish(s, Triggered(effect, trigger, only_if, s.zone)) for trigger in triggers)


class Limits(NamedTuple):
    as_sorcery: bool = False
    once_a_turn: bool = False
    only_if: Condition | None = None


meanings(
    "activation_limit", {"only as a sorcery": Limits(as_sorcery=True), "only once each turn": Limits(once_a_turn=True)}
)
rule("activation_limit", "only <timing>")(lambda _, condition: Limits(only_if=condition))
same("activation_limits", "<activation_limit>")


@rule("activation_limits", "<activation_limit> (and|,|, and) <activation_limits>")
def both_limits(s: Scope, first: Limits, rest: Limits) -> Limits:
    only_if = Both(first.only_if, rest.only_if) if first.only_if and rest.only_if else first.only_if or rest.only_if
    return Limits(first.as_sorcery or rest.as_sorcery, first.once_a_turn or rest.once_a_turn, only_if)


@rule("activated", "<cost> : <body> [activate <&activation_limits> .]")
def activated_ability(s: Scope, cost: Cost, effect: Effect, phrase: Phrase | None) -> Activated:
    require(s.zone != "stack", "a spell has an activated ability")
    require(not isinstance(effect, RandomMode), "it could be taken back once the mode is known")
    # The limits are checked before anything is paid or done.
    fresh = Scope.of(s.traits, granted=s.granted)
    limits: Limits = Limits() if phrase is None else phrase.read(fresh)
    require(not fresh.targets, "a limit has a target")
    require(fresh.zone != "exile" or s.zone == "exile", "its limit has it work in exile")
    return finish(s, Activated(effect, cost, s.zone, *limits))


rule("ability", "<activated>")(lambda _, ability: (as_mana_ability(ability),))
meanings("times", {"twice": 2, "three times": 3})
rule("ability", "<activated> activate no more than <times> each turn .")(
    lambda _, it, n: (as_mana_ability(replace(it, most_a_turn=n)),)
)


@rule("ability", "<activated> activate only once .", "exhaust — <activated>")
def only_once(s: Scope, ability: Activated) -> tuple[Ability, ...]:
    """702.177."""
    require(ability.zone == "battlefield" and not s.granted, "its use could not be remembered")
    return (as_mana_ability(replace(ability, only_once=True)),)


rule("ability", "<cost> : <body> activate <&activation_limits> and only once .")(
    lambda s, cost, effect, limits: only_once(s, activated_ability(s, cost, effect, limits))
)


@rule("ability", "<activated> spend only <color> mana on X .")
def spend_only(s: Scope, ability: Activated, color: str) -> tuple[Ability, ...]:
    require(ability.cost.mana_cost.x, "there is no X to pay for")
    return (as_mana_ability(replace(ability, cost=replace(ability.cost, x_mana=color))),)


@rule("ability", "boast — <activated>")
def boast(s: Scope, ability: Activated) -> tuple[Ability, ...]:
    """702.142."""
    require(ability.only_if is None, "it has two conditions")
    return (as_mana_ability(replace(ability, once_a_turn=True, only_if=Matches(SELF, ATTACKED_THIS_TURN))),)


@rule("ability", "<static> .")
def static_ability(s: Scope, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    require(not s.targets, "a static ability has a target")
    require(not s.is_spell or all(each.scope != "battlefield" for each in abilities), "a spell has a static ability")
    return tuple(finish(s, each) for each in abilities)


@rule("quoted", "“ <&line> ”")
def quoted(s: Scope, line: Phrase) -> tuple[Ability, ...]:
    """What holds the ability is not known, so it is read as that of any permanent."""
    inner = Scope.of(Traits("", types=("Creature",)), granted=True)
    inner.grantor = (
        s.traits.name if "Equipment" in s.traits.subtypes and any("host" in each.nouns for each in s.mentions) else ""
    )
    abilities: tuple[Ability, ...] = line.read(inner)
    require(all(part.scope == "battlefield" for each in abilities for part in parts(each)), "it works in another zone")
    return abilities


def parts(ability: Ability) -> tuple[Ability, ...]:
    return ability.parts if isinstance(ability, Keyword) else (ability,)


@rule("grantable", "<keyword>")
def grantable(s: Scope, keyword: Keyword) -> tuple[Ability, ...]:
    working = all(part.scope == "battlefield" and not isinstance(part, Enchant) for part in keyword.parts)
    require(working and keyword.name != "flash", "the keyword would do nothing on the battlefield")
    return (keyword,)


same("grantable", "<quoted>")
same("granted", "<grantable>")
listing("grantables", "grantable", "and")
rule("granted", "<grantables>")(lambda _, groups: sum(groups, ()))
