"""701.38: voting, and what follows from the votes."""

from server.cards.keywords.voting import MOST_VOTED, Vote, VoteAmong, Votes
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Condition, Effect


@rule("statement", "starting with you , each player votes for <#word> or <#word>")
def vote(s: Scope, *choices: str) -> Effect:
    return Vote(choices)


@rule("statement", "starting with you , each player votes for <a_group>")
def vote_among(s: Scope, group: Group) -> Effect:
    require(group.zone in ("battlefield", "graveyard"), "not everyone can see them")
    s.mention(Referent(MOST_VOTED, MOST_VOTED, group.nouns | {"most voted"}, group.zone, True, by_pronoun=False))
    return VoteAmong(group.each(s))


rule("object", "each (permanent|creature|card) with the most votes or tied for most votes")(
    lambda s: s.that("most voted", plural=True)
)


def _votes(s: Scope, word: str) -> tuple[Votes, Votes]:
    """Those for the word, and those against it."""
    ballots = [each for step in s.steps for each in step.walk() if isinstance(each, Vote) and word in each.choices]
    require(len(ballots) == 1, "nobody voted for that")
    (other,) = set(ballots[0].choices) - {word}
    return Votes(word), Votes(other)


@rule("fact", "<#word> gets more votes [<:or the vote is tied>]")
def gets_more_votes(s: Scope, word: str, tied: str | None) -> Condition:
    ayes, noes = _votes(s, word)
    return Compares(ayes, Limit(">=" if tied else ">", noes))


rule("countable", "<#word> vote")(lambda s, word: _votes(s, word)[0])
rule("term", "the number of <#word> votes")(lambda s, word: _votes(s, word)[0])
