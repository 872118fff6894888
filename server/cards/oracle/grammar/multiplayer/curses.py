"""508.3e: "whenever enchanted player is attacked"."""

from server.cards.notation.building import when
from server.cards.notation.multiplayer.curses import OpponentsAttacking
from server.cards.notation.objects.references import EACH_PLAYER, THE_PLAYER
from server.cards.notation.triggers.deeds import AttacksPlayer
from server.cards.notation.values.players import ACTIVE_PLAYER
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER
from server.cards.oracle.grammar.sentences.clauses import by_player
from server.cards.oracle.grammar.triggers.deeds import cursed
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, named_player
from server.rules.core.model.abilities import Ability


@rule(
    "ability",
    "whenever enchanted player is attacked , [you] <&actions> . each opponent attacking that player does the same .",
)
def rewards_attackers(s: Scope, actions: Phrase) -> tuple[Ability, ...]:
    trigger, attacker = AttacksPlayer(EACH_PLAYER, cursed(s)), named_player(OpponentsAttacking(THE_PLAYER))
    yours, theirs = (by_player(s, who, lambda: actions.read(s)) for who in (THE_CONTROLLER, attacker))
    return (finish(s, when(trigger, yours, theirs)),)


@rule("event", "a player attacks enchanted player with one or more creatures")
def attacks_the_cursed(s: Scope) -> Triggers:
    return (AttacksPlayer(EACH_PLAYER, cursed(s)),)


rule("other_player", "that attacking player")(lambda s: s.mention(named_player(ACTIVE_PLAYER)))
