"""A game as events: the vocabulary, the state that they fold into, and what each audience may see.

The names here and in `events.vocabulary` are public. The other modules are private.
"""

from events.batches import Batch
from events.changes import Change, Proposal
from events.choices import amounts_of, with_amounts
from events.projections import apply, fold
from events.state import GameObject, GameState, Player
from events.values import Decision, Option, Traits, is_player
from events.views import CASTER, JUDGE, PUBLIC, Audience, view
from events.vocabulary import Event

__all__ = [
    "CASTER",
    "JUDGE",
    "PUBLIC",
    "Audience",
    "Batch",
    "Change",
    "Decision",
    "Event",
    "GameObject",
    "GameState",
    "Option",
    "Player",
    "Proposal",
    "Traits",
    "amounts_of",
    "apply",
    "fold",
    "is_player",
    "view",
    "with_amounts",
]
