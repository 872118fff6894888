"""701.31a: a vote on planes, which outside Planechase is taken and then does nothing."""

from server.cards.keywords.voting import Vote
from server.cards.oracle.parser.patterns import meanings

_VOTE = "starting with you , each player votes for planeswalk or chaos"
_OUTCOMES = "if planeswalk gets more votes , planeswalk . if chaos gets more votes or the vote is tied , chaos ensues"
meanings("statement", {f"{_VOTE} . {_OUTCOMES}": Vote(("planeswalk", "chaos"))})
