"""A recorded game that a judge takes back."""

from msgspec.structs import replace

from events.batches import Batch
from events.values import Terms
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog, priority_at
from server.rules.projector.recovery import recover
from tests.replays.recording import SECRET, Recording, duel, play_on


def rewound_by_a_judge(meddle=lambda position: None):
    """The duel goes back from turn 5 to turn 3, and on from there. Also gives the rewind's batch."""
    replay = duel().replay()
    batches, back_to = duel().batches[: replay.seq_of_turn(5)], replay.seq_of_turn(3)
    batches[0][0] = replace(batches[0][0], terms=Terms(judged=True))
    numbered = [Batch(seq, 0, events) for seq, events in enumerate(batches, 1)]
    projector, _ = recover(CATALOGUE, Chance(SECRET), AnchoredLog(event for batch in batches for event in batch))
    earlier = priority_at(numbered, back_to)
    meddle(earlier)
    batches.append(projector.rewind(earlier, back_to))
    return Recording([*batches, *play_on(projector, last_turn=6)]), len(batches)
