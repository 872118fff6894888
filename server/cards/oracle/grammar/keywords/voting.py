"""701.38: voting, and what follows from the votes."""

from msgspec.structs import replace

from server.cards.keywords.voting import (
    AGREEING,
    DISSENTING,
    MOST_VOTED,
    ChoosesVotes,
    ExtraVote,
    FinishVoting,
    HowManyVoters,
    Vote,
    VoteAmong,
    VoteForPlayer,
    Votes,
    VotesReceived,
)
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.references import YOU, Together
from server.cards.notation.values.conditions import Compares
from server.cards.oracle.grammar.effects.moves import ASIDE
from server.cards.oracle.grammar.objects.groups import Some
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, named, named_player, require
from server.rules.core.model.parts import Condition, Effect, Selector

same("vote_word", "<#word>", "<token_name>")
rule("ballot", "<vote_word> or <vote_word>")(lambda _, *choices: Vote(choices))
meanings("ballot", {"a player": VoteForPlayer(), "another player": VoteForPlayer(another=True)})
same("statement", "starting with you , each player votes for <ballot>")
rule("statement", "each player secretly votes for <ballot> , then those votes are revealed")(
    lambda _, vote: replace(vote, secret=True)
)


@rule("ballot", "<some>")
def vote_among(s: Scope, some: Some) -> Effect:
    group = some.group
    require(group.zone in ("battlefield", "graveyard") and some.number == 1, "not everyone can see them")
    s.mention(Referent(MOST_VOTED, MOST_VOTED, group.nouns | {"most voted"}, group.zone, True, by_pronoun=False))
    return VoteAmong(group.each(s), some.up_to)


rule("object", "each (permanent|creature|card) with the most votes or tied for most votes")(
    lambda s: s.that("most voted", plural=True)
)
rule("fact", "no (permanent|creature) got votes")(
    lambda s: Compares(VotesReceived(s.that("most voted", plural=True).known), Limit("==", 0))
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


rule("countable", "<vote_word> vote")(lambda s, word: _votes(s, word)[0])
rule("term", "the number of <vote_word> votes")(lambda s, word: _votes(s, word)[0])

meanings(
    "static",
    {
        "while voting , you may vote an additional time": (ExtraVote(optional=True),),
        "while voting , you get an additional vote": (ExtraVote(optional=False),),
    },
)
meanings("effect", {"you choose how each player votes this turn": Lasting(ChoosesVotes(), "end_of_turn")})


@rule("event", "players finish voting")
def finish_voting(s: Scope) -> Triggers:
    s.mention(named(AGREEING, "vote", zone=ASIDE, by_pronoun=False))
    return (FinishVoting(),)


@rule("voters", "who voted for a choice you <:voted|didn't vote> for")
def voters(s: Scope, verb: str) -> Selector:
    require(any(each.known is AGREEING for each in s.mentions), "nobody has voted")
    return AGREEING if verb == "voted" else DISSENTING


rule("chosen_players", "each opponent <voters>")(lambda _, who: named_player(who, plural=True))
rule("pair", "you and each opponent <voters>")(lambda _, who: named_player(Together((YOU, who)), plural=True))
rule("term", "the number of opponents <voters>")(lambda _, who: HowManyVoters(who))
