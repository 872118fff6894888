"""506.2, 702.122c: who and what is being attacked, who crewed a Vehicle, and times within a combat."""

from typing import Final

from events.values import COMBAT_STEPS
from server.cards.notation.combat.this_combat import (
    AttackingABattle,
    CrewedThis,
    OnceForAll,
    PlayersAttacked,
)
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, YOU
from server.cards.notation.objects.relations import AttackingAlone
from server.cards.notation.statics.combat_rules import TowardsAttacker
from server.cards.notation.triggers.combat import Attacks, BecomesBlocked, Blocks
from server.cards.notation.triggers.combined import While
from server.cards.notation.values.conditions import Both, Matches, TurnOf
from server.cards.notation.values.timing import BeforeAttackers, During
from server.cards.oracle.grammar.effects.lasting import lasting
from server.cards.oracle.grammar.triggers.triggers import Happening, Subject, Triggers, mention_subject, plainly
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Effect
from server.rules.effects.durations import Duration

for _noun, _among in (("player", EACH_PLAYER), ("opponent", OPPONENTS)):
    meanings("countable", {f"{_noun} being attacked": PlayersAttacked(_among)})
    meanings("term", {f"the number of {_noun}s being attacked": PlayersAttacked(_among)})

meanings("suffix", {"that ('s|are) attacking alone": AttackingAlone()})
meanings(
    "happening", {"attacks a battle": plainly(lambda filter: While(Attacks(filter), Matches(IT, AttackingABattle())))}
)


@rule("suffix", "that crewed (it|this Vehicle) this turn")
def crewed_this(s: Scope) -> Filter:
    require("Vehicle" in s.itself.nouns and s.latest is s.itself, "it may be another Vehicle")
    return CrewedThis()


_BEFORE_BLOCKS: Final = During(COMBAT_STEPS[:2])
meanings(
    "timing",
    {
        "during combat on your turn before blockers are declared": Both(TurnOf(YOU), _BEFORE_BLOCKS),
        "during your declare attackers step": Both(TurnOf(YOU), During(("declare_attackers",))),
        "during the declare blockers step on an opponent's turn": Both(
            TurnOf(OPPONENTS), During(("declare_blockers",))
        ),
        "during an opponent's turn , before attackers are declared": Both(TurnOf(OPPONENTS), BeforeAttackers()),
    },
)


@rule("event", "<subject> blocks or becomes blocked by <subjects>")
def meets_some(s: Scope, subject: Subject, others: Subject) -> Triggers:
    """509.3: once, however many of them there are."""
    mention_subject(s, subject)
    meetings = Blocks(subject.filter, others.filter), BecomesBlocked(subject.filter, others.filter)
    return tuple(OnceForAll(each, (IT.name,)) for each in meetings)


@rule("happening", "<:blocks|becomes blocked by> <subjects>")
def fights_some(_: Scope, verb: str, others: Subject) -> Happening:
    kind = Blocks if verb == "blocks" else BecomesBlocked
    return plainly(lambda filter: OnceForAll(kind(filter, others.filter), (IT.name,)))


@rule("effect", "<&targets> blocks it <duration> if able")
def blocks_it(s: Scope, blocker: Phrase, until: Duration) -> Effect:
    """ "It" is from before the blocker was named."""
    attacker = s.pronoun()
    return lasting(s, blocker.read(s), (TowardsAttacker(attacker.permanent, True),), until)
