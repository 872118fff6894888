"""Batches and decisions as a follower is sent them."""

from events.batches import SealedBatch
from events.prompts import label, prompt
from events.state import GameState
from events.values import Decision
from events.views import Audience, view_all
from server.protocol.replies import BatchSeen, WireDecision, WireOption, encode_reply


def missed_frame(sealed: SealedBatch, audience: Audience) -> bytes:
    batch = sealed.open()
    return encode_reply(BatchSeen(batch.seq, sealed.hash.hex(), batch.time, view_all(batch.events, audience)))


def worded(state: GameState, asked: Decision) -> WireDecision:
    options = [
        WireOption(each.id, label(state, asked, each), each.action, each.objects, each.card, each.value, each.text)
        for each in asked.options
    ]
    return WireDecision(
        asked.id,
        asked.kind,
        prompt(state, asked),
        tuple(options),
        asked.min,
        asked.max,
        asked.default,
        asked.repeat,
        asked.cancellable,
        asked.source,
        asked.card,
        asked.text,
        asked.intent,
        asked.amount,
        asked.pairings,
        asked.for_seat,
        asked.secrets,
    )
