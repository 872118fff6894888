"""702: the keyword abilities of single sets, such as saddle, exert, riot and soulbond."""

from server.cards.keywords.backup import BACKUP
from server.cards.keywords.champion import champion
from server.cards.keywords.combat_bonuses import DETHRONE, INGEST, MELEE, MYRIAD, PROVOKE
from server.cards.keywords.entering_counters import (
    RAVENOUS,
    RIOT,
    TRIBUTE_UNPAID,
    UNLEASH,
    Devoured,
    devour,
    graft,
    others_riot,
    sunburst,
    tribute,
)
from server.cards.keywords.exert import ENLIST, ExertThis, MayExert
from server.cards.keywords.fuse import FUSE
from server.cards.keywords.increment import INCREMENT
from server.cards.keywords.named_actions import YouAct
from server.cards.keywords.read_ahead import READ_AHEAD
from server.cards.keywords.saddle import Saddle, Saddled, SaddledThis, saddle
from server.cards.keywords.soulbond import SOULBOND, Paired, ThePair
from server.cards.keywords.stages import Designated, Worded
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.threshold_costs import CrewsBetter
from server.cards.notation.effects.binding import WhenYouDo
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, THIS
from server.cards.notation.objects.references import IT, SELF
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.combined import While
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import Kind, alternatives
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.combat.combat_damage import STRIKES_PAST_BLOCKERS
from server.rules.core.model.abilities import Ability, Continuous, Keyword, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition

plain_keywords(DETHRONE, INGEST, MELEE, MYRIAD, PROVOKE)
rule("keyword", "champion (a|an) (<kind>|<kinds_or>)")(
    lambda _, kinds: champion(kinds.filter if isinstance(kinds, Kind) else alternatives(kinds))
)
plain_keywords(ENLIST, INCREMENT, RAVENOUS, RIOT, SOULBOND, UNLEASH)
rule("keyword", "sunburst")(lambda s: sunburst(creature="Creature" in s.traits.types))
for numbered in (devour, graft, saddle, tribute):
    rule("keyword", f"{numbered.__name__} <#number>")(lambda _, number, build=numbered: build(int(number)))
rule("keyword", "devour <noun> <#number>")(lambda _, noun, number: devour(int(number), noun.filter))
meanings("fact", {"tribute wasn't paid": Worded(Matches(SELF, Designated(TRIBUTE_UNPAID)), "no tribute was paid")})
meanings("countable", {"creature it devoured": Devoured()})
meanings("fact", {"it devoured a creature": Compares(Devoured(), Limit(">=", 1))})

# These stand on a line of their own, where the face that is being put together finds them.
meanings("placeholder", {"fuse": (FUSE,), READ_AHEAD: (Keyword(READ_AHEAD),)})
rule("placeholder", "backup <#number> [, <placeholder>]")(lambda _, n, rest: (Keyword(BACKUP, (), n), *(rest or ())))


@rule("line", "<placeholder>")
def placeholder(s: Scope, keywords: tuple[Ability, ...]) -> tuple[Ability, ...]:
    require(not s.granted, "the keyword depends on the rest of its card")
    return keywords


@rule("static", "<group> have riot")
def have_riot(s: Scope, group: Group) -> tuple[Ability, ...]:
    require(group.zone == "battlefield" and group.plural, "they are no permanents")
    return Continuous(
        group.each(s),
        (
            grant(
                Keyword(RIOT.name),
            ),
        ),
    ), others_riot(group.filter(s))


meanings("description", {"saddled": Saddled()})
meanings("suffix", {"that saddled it this turn": SaddledThis()})
rule("effect", "<object> become(s) saddled until end of turn")(lambda _, thing: Saddle(thing.permanent))
_SADDLED = Worded(Matches(SELF, Saddled()), "saddled")
rule("event", "<self> attacks while saddled")(lambda *_: (While(Attacks(), _SADDLED),))


@rule("predicate", "[<:saddles Mounts and>] crews Vehicles as though its power were <#number> greater")
def crews_better(s: Scope, saddles: str | None, more: str) -> tuple[CrewsBetter]:
    return (CrewsBetter(int(more), saddles is not None),)


rule("predicate", "[<:saddles Mounts and>] crews Vehicles using its toughness rather than its power")(
    lambda _, saddles: (CrewsBetter(0, saddles is not None, by_toughness=True),)
)


@rule("ability", "you may exert <self> as (it|he|she) attacks . [when you do , <&body>]")
def may_exert(s: Scope, _: Referent, body: Phrase | None) -> tuple[Ability, ...]:
    if body is None:
        return (MayExert(),)
    require(body.first_word != "if", 'an "if" straight after the trigger is an intervening one')
    return (MayExert(finish(s, Triggered(body.read(s), WhenYouDo()))),)


@rule("cost_part", "exert <self>")
def exert_this(s: Scope, itself: Referent) -> Cost:
    require(itself.permanent is SELF, "it is not this permanent")
    return cost(ExertThis())


@rule("event", "you exert a creature")
def exerts(s: Scope) -> Triggers:
    s.mention(named(IT, "creature", "permanent"))
    return (YouAct("exert", "you exert a creature", CREATURE),)


rule("event", "<self> enlists a creature")(lambda *_: (YouAct("enlist", "{itself} enlists a creature", THIS),))


@rule("fact", "<self> is paired with another creature")
def is_paired(s: Scope, _: Referent) -> Condition:
    s.mention(named(ThePair(), "creature", "pair", plural=True))
    return Matches(SELF, Paired())


rule("those", "both creatures")(lambda s: s.that("pair", plural=True))
meanings("quality", {"paired": Paired(), "unpaired": ~Paired()})

_PAST_BLOCKERS = "assign its combat damage as though it weren't blocked"
rule("continuous", f"you may have <self> {_PAST_BLOCKERS}", weak=True)(
    lambda _, it: Continuous(it.permanent, (Restrict(STRIKES_PAST_BLOCKERS),))
)
rule("continuous", f"for each <group> , you may have that creature {_PAST_BLOCKERS}", weak=True)(
    lambda s, group: Continuous(group.each(s), (Restrict(STRIKES_PAST_BLOCKERS),))
)
