"""712.21, 730: permanents that are made of several cards."""

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import HIDDEN_ZONES, Copiable, Option
from server.rules.actions.orders import graveyard_order_matters
from server.rules.core.asking import Ask
from server.rules.core.game import Game
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.copy_layers import set_layers
from server.rules.effects.lasting import follow_onto_battlefield


def merge(game: Game, spell: GameObject, permanent: GameObject, *, on_top: bool) -> None:
    """730.2."""
    layer = replace(spell.own, face=0, how="over" if on_top else "under", token=spell.kind != "card")
    game.emit(ev.ObjectRemoved(spell.owner, spell.zone, spell.card, "730.2b", spell.id))
    if on_top and permanent.face_down is not None:
        game.emit(ev.FaceShown(permanent.id, replace(permanent.face_down, how="merged")))  # 730.2e
    set_layers(game, permanent, (*permanent.layers, layer), "mutate")
    follow_onto_battlefield(game, spell.id, permanent.id)  # 702.140f


def order_parts(game: Game, proposal: Move) -> Play[None]:
    """730.3a: settles the `parts` of a permanent's move, in the order in which they are logged."""
    subject, zone = proposal.subject, proposal.destination
    others = [each for each in subject.cards[1:] if not each.token]
    parts = [subject.own, *others] if others else []
    is_placed = zone == "library" and proposal.reason != "shuffle"
    cards = [each for each in parts if not each.token]
    if len({each.card for each in cards}) > 1 and (
        is_placed or (zone == "graveyard" and graveyard_order_matters(game, subject.owner, [proposal]))
    ):
        ask: Ask[int] = Ask(game, subject.owner, "order_cards" if is_placed else "order_graveyard")
        action = "graveyard" if not is_placed else "bottom" if proposal.bottom else "top"
        for place, each in enumerate(cards):
            ask.add(Option(f"card{place}", action, (), each.card), place)
        top_down = [cards[place] for place in (yield from ask.pick(len(cards), len(cards), ordered=True))]
        parts = [*(each for each in parts if each.token), *(top_down if proposal.bottom else reversed(top_down))]
    proposal.parts = tuple(parts)


def commit_part(game: Game, proposal: Move, part: Copiable) -> GameObject:
    """730.3: a card that leaves with the permanent, but is not the one that the log knows the permanent by."""
    subject, zone, new_id = proposal.subject, proposal.destination, game.next_id
    game.emit(
        ev.ZoneChanged(
            subject.owner,
            subject.zone,
            zone,
            proposal.reason,
            part.card,
            new_object=new_id,
            bottom=proposal.bottom and zone == "library",
            cause=game.cause,
            rule="730.3",
            part_of=subject.id,
            role=part.role,
        )
    )
    for counter, count in proposal.counters.items() if zone not in HIDDEN_ZONES else ():
        if count > 0:
            game.emit(ev.CountersChanged(new_id, counter, count, count, game.cause))
    return game.state.objects[new_id]


def with_parts(game: Game, permanent: int, new: GameObject) -> list[GameObject]:
    """730.3c: all that an object has just become, in the order in which they were logged."""
    parts = [part for whole, part in game.state.memory.this_turn.parts if whole == permanent]
    return game.in_zone(sorted([new.id, *parts]))
