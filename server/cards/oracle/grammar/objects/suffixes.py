"""`suffix`: what can follow a noun to narrow it, as in "you control" and "with power 2 or less"."""

from typing import Literal

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    ATTACKED_THIS_TURN,
    CREATURE,
    OPPOSING,
    OTHER,
    YOURS,
    ControlledBy,
    Subtype,
    Supertype,
    WithCounters,
)
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Besides, Is, Measure, Measuring, Named, OwnedBy, WithKeyword
from server.cards.notation.objects.rare_qualities import DoubleFaced
from server.cards.notation.objects.references import OPPONENTS, SELF, YOU
from server.cards.notation.objects.relations import (
    AttachedTo,
    AttachedToSome,
    AttackingAlone,
    AttackingYou,
    BlockedByThis,
    Blocking,
    DamagedThisTurn,
    DealtDamageThisTurn,
    EnteredThisTurn,
    Extreme,
    WithAnyCounter,
)
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.statics.mana_rules import AbleToProduce
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Target

meanings("suffix", {"you control": YOURS, "you don't control": ~YOURS})
meanings("suffix", {"(an opponent controls|your opponents control)": OPPOSING})
meanings("suffix", {"you own": OwnedBy(YOU), "you don't own": ~OwnedBy(YOU), "an opponent owns": OwnedBy(OPPONENTS)})
meanings("suffix", {"that attacked this turn": ATTACKED_THIS_TURN})


@rule("suffix", "<other_player> control(s)")
def controlled_by(s: Scope, who: Referent) -> Filter:
    return ControlledBy(one(who))


@rule("suffix", "with <:power|toughness|mana value> <&limit>")
def measuring(s: Scope, measure: Measure, limit: Phrase) -> Filter:
    require(not _says_its(limit), '"its" may stand for each object that is measured')
    return Measuring(measure, limit.read(s))


def _says_its(phrase: Phrase) -> bool:
    return phrase.first_word == "its" or any(isinstance(each, Phrase) and _says_its(each) for each in phrase.children)


rule("suffix", "with <:power|toughness|mana value> <figure>")(
    lambda _, what, number: Measuring(what, Limit("==", number))
)
rule("suffix", "with <keyword_name>")(lambda _, name: WithKeyword(name))
rule("suffix", "without <keyword_name>")(lambda _, name: ~WithKeyword(name))
rule("suffix", "with (a|an) <counter> counter on (it|them)", "with <counter> counters on them")(
    lambda _, name: WithCounters(name)
)
rule("suffix", "that ('s|is|are) <adjective>")(lambda _, adjective: adjective)
rule("suffix", "other than <self>")(lambda _, itself: OTHER)


meanings("end", {"(greatest|highest)": "greatest", "(least|lowest)": "least"})


@rule("suffix", "with the <end> <:power|toughness|mana value> among <group>")
def extreme(s: Scope, end: Literal["greatest", "least"], measure: Measure, group: Group) -> Filter:
    require(group.plural and group.zone == "battlefield", "they are no permanents")
    require(any(isinstance(each, ControlledBy) for each in group.plain.walk()), "it is unclear whose they are")
    require(measure == "mana value" or "creature" in group.nouns, "only creatures have that")
    return Extreme(end, measure, group.each(s))


@rule("suffix", "named ~")
def named_like_this(s: Scope) -> Filter:
    require(not s.granted, "it names another card")
    return Named(s.traits.name)


rule("suffix", "with <keyword_name> or <keyword_name>")(lambda _, one, other: WithKeyword(one) | WithKeyword(other))
meanings("suffix", {"with (a counter|counters|one or more counters) on (it|them)": WithAnyCounter()})
meanings("suffix", {"with no counters on (it|them)": ~WithAnyCounter()})
rule("suffix", "with one or more <counter> counters on (it|them)")(lambda _, name: WithCounters(name))
rule("suffix", "(with no <counter> counters|without (a|an) <counter> counter) on (it|them)")(
    lambda _, name: ~WithCounters(name)
)
rule("suffix", "that (has|have) (a|an) <counter> counter on (it|them)")(lambda _, name: WithCounters(name))
rule("suffix", "that (isn't|aren't|'s not) <adjective>")(lambda _, adjective: ~adjective)
meanings("suffix", {"that entered [the battlefield] this turn": EnteredThisTurn()})
meanings("suffix", {"that (was|were) dealt damage this turn": DamagedThisTurn()})
meanings("suffix", {"that dealt damage this turn": DealtDamageThisTurn(False)})
meanings("suffix", {"that dealt damage to you this turn": DealtDamageThisTurn(True)})
meanings(
    "suffix", {"that didn't attack this turn": ~ATTACKED_THIS_TURN, "[that ('s|are)] attacking you": AttackingYou()}
)
meanings("quality", {word: Is(word) for word in ("enchanted", "equipped", "modified")})
# 700.6
meanings("quality", {"historic": Supertype("Legendary") | ARTIFACT | Subtype("Saga")})
meanings("description", {"attacking alone": AttackingAlone()})


@rule("suffix", "dealt damage by <&single> this turn")
def damaged_by(s: Scope, phrase: Phrase) -> Filter:
    return DamagedThisTurn(in_passing(s, phrase).known)


@rule("suffix", "blocking <&single>")
def blocking(s: Scope, phrase: Phrase) -> Filter:
    return Blocking(in_passing(s, phrase).known)


@rule("suffix", "(<&single> ('s|is) blocking|blocked by <&single>)")
def blocked_by(s: Scope, phrase: Phrase) -> Filter:
    require(in_passing(s, phrase).known is SELF and not s.granted, "whom it blocked would be forgotten")
    return BlockedByThis()


rule("suffix", "blocking or blocked by <&single>")(lambda s, phrase: blocking(s, phrase) | blocked_by(s, phrase))


def in_passing(s: Scope, phrase: Phrase) -> Referent:
    """Reads an object that a later "it" is not about."""
    mentions = s.mentions
    thing: Referent = phrase.read(s)
    s.mentions = mentions
    return thing


@rule("suffix", "attached to (<single>|<targets>)")
def attached_to(s: Scope, host: Referent) -> Filter:
    require("permanent" in host.nouns or isinstance(host.known, Target), "it is no permanent")
    return AttachedTo(host.known)


@rule("suffix", "[that ('s|are)] attached to <a_group>")
def attached_to_some(s: Scope, group: Group) -> Filter:
    require(group.zone == "battlefield", "it is attached to no permanent")
    return AttachedToSome(group.filter(s))


@rule("suffix", "with mana value <#number> or <#number>", weak=True)
def with_either_value(s: Scope, first: str, second: str) -> Filter:
    return Measuring("mana value", Limit("==", int(first))) | Measuring("mana value", Limit("==", int(second)))


@rule("suffix", "other than <&that>", weak=True)
def other_than_that(s: Scope, phrase: Phrase) -> Filter:
    require(phrase.first_word == "that", "it may be this one")
    return Besides(in_passing(s, phrase).known)


@rule("suffix", "that could produce <mana>")
def able_to_produce(s: Scope, mana: str) -> Filter:
    require(len(mana) == 1, "it is several mana")
    return AbleToProduce(mana)


meanings("suffix", {"that targets only a single creature you control": Targeting(CREATURE & YOURS, True)})
meanings("quality", {"double-faced": DoubleFaced()})


@rule("suffix", "with the <end> <:power|toughness|mana value> among creatures on the battlefield", weak=True)
def extreme_of_all(s: Scope, end: Literal["greatest", "least"], measure: Measure) -> Filter:
    return Extreme(end, measure, Each(CREATURE))
