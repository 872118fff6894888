"""Facts and amounts about what has moved, resolved, attacked and been cast, in this turn and the last."""

import dataclasses
from typing import Final, Literal

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ATTACKED_THIS_TURN, CARD, CREATURE, OPPOSING, OTHER, PERMANENT, SPELL
from server.cards.notation.objects.matching import AllOf, Filter
from server.cards.notation.objects.origins import CastFor
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_ONE, EACH_PLAYER, OPPONENTS, YOU, Players
from server.cards.notation.objects.relations import DamagedThisTurn, EnteredThisTurn
from server.cards.notation.values.conditions import Compares, Matches, Untrue
from server.cards.notation.values.earlier import (
    AttackedThisStep,
    AttackedWithPower,
    AttackersThisTurn,
    BlockedThisTurn,
    CardsMovedThisTurn,
    DidThisTurn,
    FirstCombat,
    IsNthSpell,
    PlayedALand,
    SpellsLastTurn,
    TimesResolved,
    TokensThisTurn,
    TotalCastThisTurn,
)
from server.cards.notation.values.history import (
    CardsThisTurn,
    DamageThisTurn,
    ForSomeSeat,
    LifeThisTurn,
    SpellsThisTurn,
)
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import any_of
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.objects.suffixes import in_passing
from server.cards.oracle.grammar.values.conditions import Quantity
from server.cards.oracle.grammar.values.history import about_a_seat, gone, spells_cast
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Number, Selector

_SOME: Final = Limit(">=", 1)
_NONE: Final = Limit("==", 0)


def _cards(group: Group) -> Filter:
    require(group.zone is None and not group.other, "they are no cards")
    return group.plain


rule("fact", "<quantity> left your graveyard this turn")(
    lambda _, quantity: Compares(CardsMovedThisTurn(_cards(quantity.group), YOU, True), quantity.limit)
)
rule("fact", "<quantity> (was|were) put into <graveyard_of> graveyard from anywhere this turn")(
    lambda _, quantity, whose: Compares(CardsMovedThisTurn(_cards(quantity.group), whose), quantity.limit)
)
# 700.11
meanings("fact", {"you descended this turn": Compares(CardsMovedThisTurn(PERMANENT & CARD, YOU), _SOME)})
meanings("term", {"the number of times you descended this turn": CardsMovedThisTurn(PERMANENT & CARD, YOU)})

_BURIED: Final = "put into <graveyard_of> graveyard(s) from the battlefield this turn"


@rule("countable", f"<group> [that (was|were)] {_BURIED}")
@rule("term", f"the number of <group> [that (was|were)] {_BURIED}")
def buried(s: Scope, group: Group, whose: Selector) -> Number:
    owned = group if whose is EACH_PLAYER else dataclasses.replace(group, plain=group.plain & OwnedBy(whose))
    return gone(s, owned, "died")


rule("fact", f"<quantity> (was|were) {_BURIED}")(lambda s, q, whose: Compares(buried(s, q.group, whose), q.limit))
rule("countable", "<group> that <:left the battlefield> [<:under your control>] this turn")(gone)
rule("countable", "<group> sacrificed this turn")(lambda s, group: gone(s, group, "were sacrificed"))
rule("term", "the number of <group> you've sacrificed this turn")(lambda s, g: gone(s, g, "were sacrificed", "yours"))


@rule("fact", "<quantity> died under an opponent's control this turn")
def theirs_died(s: Scope, quantity: Quantity) -> Condition:
    group = dataclasses.replace(quantity.group, plain=quantity.group.plain & OPPOSING)
    return Compares(gone(s, group, "died"), quantity.limit)


@rule("fact", "this is the <nth> time this ability has resolved this turn", "it's the <nth> time")
def nth_resolution(s: Scope, nth: int) -> Condition:
    require(not s.is_spell, "a spell resolves once")
    return Compares(TimesResolved(), Limit("==", nth))


meanings(
    "fact",
    {"this is the first or second time this ability has resolved this turn": Compares(TimesResolved(), Limit("<=", 2))},
)
meanings("term", {"the number of times this ability has resolved this turn": TimesResolved()})

meanings("fact", {"no spells were cast last turn": Compares(SpellsLastTurn(), _NONE)})
rule("fact", "a player cast <limit> spells last turn")(
    lambda _, limit: ForSomeSeat(EACH_PLAYER, Compares(SpellsLastTurn(EACH_ONE), limit))
)
meanings(
    "fact",
    {
        "a spell was warped this turn": ForSomeSeat(
            EACH_PLAYER, Compares(SpellsThisTurn(EACH_ONE, SPELL & CastFor(("warp",))), _SOME)
        )
    },
)


@rule("countable", "<group> <has_done> cast this turn", weak=True)
@rule("term", "the number of <group> <has_done> cast this turn", weak=True)
def cast_by(s: Scope, group: Group, who: Selector) -> Number:
    require(not isinstance(who, Players), "it is unclear who cast them")
    return SpellsThisTurn(who, spells_cast(s, group))


rule("fact", "<someone> (didn't|hasn't|haven't) cast <a_group> this turn", weak=True)(
    lambda s, who, group: Compares(cast_by(s, group, who), _NONE)
)


@rule("fact", "you <:haven't|didn't|have> cast <a_group> <cast_whence> this turn")
def cast_from(s: Scope, verb: str, group: Group, origin: Filter) -> Condition:
    return Compares(SpellsThisTurn(YOU, spells_cast(s, group) & origin), _NONE if verb.endswith("n't") else _SOME)


rule("term", "the total mana value of <group> you've cast this turn")(lambda s, g: TotalCastThisTurn(spells_cast(s, g)))


@rule("fact", "<that> ('s|is|was) the <nth> <group> you cast this turn")
def is_nth_spell(s: Scope, spell: Referent, nth: int, group: Group) -> Condition:
    require(spell.zone == "stack", "it is no spell")
    return IsNthSpell(spell.known, nth, spells_cast(s, group))


@rule("term", "the number of cards <has_done> <did_to_cards> this turn", weak=True)
def cards_of_theirs(s: Scope, who: Selector, reason: Literal["draw", "discard"]) -> Number:
    require(not isinstance(who, Players), "it is unclear whose they are")
    return CardsThisTurn(who, reason)


meanings("life_of", {"your opponents [have]": OPPONENTS, "(you|you've)": YOU})
rule("life_of", "<other_player> [has|have]")(lambda _, who: one(who))
rule("term", "the [total] [amount of] life <life_of> <:gained|lost> this turn", weak=True)(
    lambda _, who, verb: LifeThisTurn(who, verb)
)
rule("countable", "1 life <life_of> <:gained|lost> this turn")(lambda _, who, verb: LifeThisTurn(who, verb))
rule("fact", "you didn't <:gain|lose> life this turn")(
    lambda _, verb: Untrue(Compares(LifeThisTurn(YOU, "gained" if verb == "gain" else "lost"), _SOME))
)
rule("fact", "<someone> (was|were|has been) dealt <limit> damage this turn")(
    lambda _, who, limit: about_a_seat(who, lambda player: Compares(DamageThisTurn(player), limit))
)
rule("term", "the damage [already] dealt to <someone> this turn")(lambda _, who: DamageThisTurn(who))
rule("term", "the (amount of damage|damage [already]) dealt to <single> this turn")(
    lambda _, it: DamageThisTurn(it.known)
)
rule("fact", "<limit> damage was dealt to <single> this turn")(lambda _, n, it: Compares(DamageThisTurn(it.known), n))


def _attackers(s: Scope, group: Group, when: str = "turn") -> Number:
    terms = {each for each in group.plain.walk() if not isinstance(each, AllOf)}
    require(group.zone == "battlefield" and terms == {CREATURE}, "they may have changed since they attacked")
    return AttackersThisTurn(OTHER if group.other else None, when == "combat")


rule("fact", "you attacked with <limit> <group> this <:turn|combat>")(
    lambda s, limit, group, when: Compares(_attackers(s, group, when), limit)
)
rule("countable", "<group> you attacked with this turn")(_attackers)
meanings("fact", {"no creatures attacked this turn": Compares(AttackersThisTurn(yours=False), _NONE)})
rule("fact", "you attacked with creatures with total power <#number> or greater this combat")(
    lambda _, least: AttackedWithPower(int(least))
)
meanings("fact", {"you've been attacked this step": AttackedThisStep()})
meanings("fact", {"it's the first combat phase of the turn": FirstCombat()})

meanings("fought", {"blocked this turn": BlockedThisTurn(), "(was|were) blocked this turn": BlockedThisTurn(True)})
meanings("fought", {"attacked or blocked this turn": ATTACKED_THIS_TURN | BlockedThisTurn()})
meanings("fought", {"blocked or (was|were) blocked this turn": BlockedThisTurn() | BlockedThisTurn(True)})


@rule(
    "fought",
    "<:blocked|was blocked by|were blocked by> <&single> this turn",
    "<:blocked or was blocked by|blocked or were blocked by> <&single> this turn",
)
def fought_with(s: Scope, how: str, phrase: Phrase) -> Filter:
    other = in_passing(s, phrase).known
    ways = [BlockedThisTurn(False, other)] * how.startswith("blocked") + [BlockedThisTurn(True, other)] * ("by" in how)
    return any_of(*ways)


same("suffix", "that <fought>")
rule("fact", "<single> <fought>")(lambda _, thing, filter: Matches(thing.known, filter))
meanings("suffix", {"that didn't enter this turn": ~EnteredThisTurn()})
rule("fact", "<single> didn't enter [the battlefield] this turn")(lambda _, it: Matches(it.known, ~EnteredThisTurn()))
rule("fact", "<single> wasn't dealt damage this turn")(lambda _, thing: Matches(thing.known, ~DamagedThisTurn()))

meanings(
    "fact",
    {"(you|you've) played a land this turn": PlayedALand(), "you didn't play a land this turn": Untrue(PlayedALand())},
)
meanings("fact", {"(you|you've) created a token this turn": Compares(TokensThisTurn(), _SOME)})
meanings("term", {"the number of tokens (you|you've) created this turn": TokensThisTurn()})
meanings("fact", {"you've surveilled this turn": DidThisTurn(YOU, "surveil", "surveilled")})
