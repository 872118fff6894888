"""400.7: zone changes. Each is proposed, replaced and then committed."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import HIDDEN_ZONES, Zone
from server.rules.actions.attaching import as_it_attaches
from server.rules.actions.card_types.worlds import note_tie
from server.rules.actions.counters import log_counters, replace_entering_counters
from server.rules.actions.entering import join_attack, join_block, prepare_entry, settle_layers
from server.rules.actions.faces.face_down import facing_after
from server.rules.actions.faces.merging import commit_part, order_parts, with_parts
from server.rules.actions.orders import in_chosen_order
from server.rules.actions.prohibitions import can_be_sacrificed
from server.rules.actions.spell_keywords import granted_when_cast, keyword_replacements
from server.rules.core.ceilings import room_for_tokens
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED, Game
from server.rules.core.model.abilities import Ability, Continuous, Replacement
from server.rules.core.model.copying import EntersAs, OthersEnterAs
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.core.simultaneous import turn_place
from server.rules.effects.batches import replace_batches
from server.rules.effects.copy_layers import Reason, set_layers
from server.rules.effects.last_known import note_base_powers, note_departures
from server.rules.effects.lasting import end_orphaned_effects, follow_onto_battlefield
from server.rules.effects.replacement import Candidate, OwnDeparture, apply_replacements, follow_up
from server.rules.effects.triggers import LookingBack
from server.rules.effects.unlogged_triggers import show_departures
from server.rules.layers.copiable import as_it_would_enter

A = TypeVar("A", bound=Ability)


class KeepsCounters(Ability, frozen=True):
    def describe(self, words: Words) -> str:
        return f"{words.itself} keeps its counters as it changes zones, unless it goes to a hand or a library."


def move(game: Game, moves: Sequence[Move]) -> Play[list[GameObject]]:
    """Makes the moves at once, and returns the objects that those which happened became."""
    if any(each.reason in ("create", "mill") for each in moves):
        moves = yield from replace_batches(game, moves)
    # An object moves once, however many reasons it has.
    possible: dict[int, Move] = {}
    creates = False
    for each in moves:
        if _can_move(game, each):
            possible[id(each.subject)] = each
            creates = creates or each.subject.id == PROPOSED
    if creates:
        _drop_excess_tokens(game, possible)
    if not possible:
        return []
    unapplied: list[tuple[Replacement, Context, Move]] = []
    in_order = list(possible.values())
    beside = tuple(each.subject.id for each in in_order) if len(in_order) > 1 else ()
    for each in in_turn_order(game, in_order) if beside else in_order:
        each.beside = beside
        if each.went_with_a_player(game.state):
            continue
        yield from replace_move(game, each)
        if each.destination == "battlefield" and not (each.cancelled or each.went_with_a_player(game.state)):
            yield from prepare_entry(game, each)
            if each.counters:
                yield from replace_entering_counters(game, each)
        elif each.subject.copiable:
            yield from order_parts(game, each)
        if each.subject.zone == "stack":
            unapplied += _unapplied(game, each)
    if len(in_order) > 1:
        in_order = yield from in_chosen_order(game, in_order)
    # What one does as it enters may have taken another.
    if game.state.seats > 2 or beside:
        for each in possible.values():
            each.cancelled |= each.went_with_a_player(game.state) or _lost_its_host(game, each)
        unapplied = [(ability, ctx, each) for ability, ctx, each in unapplied if game.exists(each.subject)]

    if leaving := [each.subject for each in in_order if each.subject.zone == "battlefield" and not each.cancelled]:
        note_departures(game, leaving)
        show_departures(game, leaving)
    if game.state.stack or game.state.triggered:
        note_base_powers(game, {e.subject.id for e in in_order if e.subject.zone == "battlefield" and not e.cancelled})
    with LookingBack(game, ev.ZoneChanged):
        for each in possible.values():
            if each.subject.zone != "battlefield" and not each.cancelled:
                _note_size(game, each)
            if each.subject.counters and each.destination not in HIDDEN_ZONES and not each.face_down:
                each.keeps_counters = any(isinstance(it, KeepsCounters) for it in game.traits(each.subject).parts)
        made = [(each, commit_move(game, each)) for each in in_order if not each.cancelled]
        if len(made) > 1:
            note_tie(game, [new for _, new in made])
            # What follows is done in the order in which they were proposed.
            became = {id(each): new for each, new in made}
            made = [(each, became[id(each)]) for each in possible.values() if not each.cancelled]
        if game.state.memory.this_turn.parts:
            made = [(each, one) for each, new in made for one in with_parts(game, each.subject.id, new)]
        for each, new in made:
            if each.attacking and new.zone == "battlefield":
                join_attack(game, new, each.attack_target)
            if each.blocking is not None and new.zone == "battlefield":
                join_block(game, new, each.blocking)
    arrived = []
    for each, new in made:
        arrived.append(new)
        for note in each.afterwards:
            note(new)
        # No effect can find it there, and it must not be drawn or shuffled.
        if new.kind != "card" and new.zone in HIDDEN_ZONES:
            game.emit(ev.ObjectRemoved(new.owner, new.zone, new.card, "111.7", new.id))
        elif each.depth and new.zone == "library":
            _sink(game, new, each.depth)
    for each, new in made:
        if each.attach_to is not None and game.exists(new):
            yield from as_it_attaches(game, new)
    for ability, ctx, each in unapplied:
        ability.missed(ctx, each)
    if any(each.sequels for each in in_order):
        yield from follow_up(game, in_order)
    if game.state.effects and (following := end_orphaned_effects(game)):
        yield from move(game, following)
    return arrived


def in_turn_order(game: Game, moves: Sequence[Move]) -> list[Move]:
    """101.4, 616.1: the order in which their choices are made."""
    return sorted(moves, key=lambda each: turn_place(game, each.chooser))


def replace_move(game: Game, proposal: Move) -> Play[None]:
    if proposal.destination == "battlefield" and not proposal.settled and _may_be_shaped(game, proposal):
        yield from settle_layers(game, proposal)
    if not proposal.settled and (candidates := _candidates(game, proposal)):
        yield from apply_replacements(game, proposal, proposal.chooser, candidates)
        proposal.settled = True


def _may_be_shaped(game: Game, proposal: Move) -> bool:
    if game.standing(OthersEnterAs):
        return True
    face = game.face(as_it_would_enter(game, proposal))
    if not (face.own_terms or face.takes_text):
        return False
    return bool(face.takes_text or _own_entering_effects(game, proposal, EntersAs))


def would_be_replaced(game: Game, proposal: Move) -> bool:
    return any(ability.applies(ctx, proposal) for ability, ctx in _candidates(game, proposal))


def _lost_its_host(game: Game, proposal: Move) -> bool:
    """303.4g: it was to enchant what has since left the game with a player. A spell enters all the same."""
    host = proposal.attach_to
    if host is None or game.is_there(host):
        return False
    proposal.attach_to = None
    return proposal.subject.zone != "stack" and "Aura" in proposal.subject.traits.subtypes


def _drop_excess_tokens(game: Game, moves: dict[int, Move]) -> None:
    by_owner: dict[int, list[int]] = {}
    for key, each in moves.items():
        if each.subject.id == PROPOSED:
            by_owner.setdefault(each.subject.owner, []).append(key)
    for seat, keys in by_owner.items():
        for key in keys[room_for_tokens(game, seat, len(keys)) :]:
            del moves[key]


def _note_size(game: Game, proposal: Move) -> None:
    """608.2h: off the battlefield, a size that the text defines is logged only when it becomes last known."""
    card = proposal.subject
    if card.kind != "ability" and game.face(card).characteristics.stars and card.id != PROPOSED:
        traits = game.traits(card)
        if card.zone in HIDDEN_ZONES:
            proposal.size = traits.power, traits.toughness
        else:
            sized = replace(card.traits, power=traits.power, toughness=traits.toughness, types=traits.types)
            if sized != card.traits:
                game.emit(ev.TraitsChanged(card.id, sized))


def move_all(
    game: Game, objects: Sequence[GameObject], destination: Zone, reason: str, rule: str | None = None
) -> Play[list[GameObject]]:
    return move(game, [Move(each, destination, reason, rule) for each in objects])


def proposed_token(game: Game, definition: str, controller: int, face: int = 0) -> Move:
    """A token enters through `move` like any permanent, so the same replacement effects see it."""
    card = game.definition(definition)
    traits = card.printed.faces[face].traits
    token = GameObject(PROPOSED, card.name, definition, controller, controller, controller, "command", traits, 0)
    token.kind, token.face = "token", face
    return Move(token, "battlefield", "create", controller=controller, face=face)


def _can_move(game: Game, proposal: Move) -> bool:
    subject = proposal.subject
    if proposal.controller is not None and game.state.players[proposal.controller].left:
        return False  # 800.4b
    if subject.id == PROPOSED:
        return game.face(subject).characteristics.is_permanent  # 111.5
    if not game.exists(subject) or (subject.kind == "token" and subject.zone != "battlefield"):
        return False  # 111.8
    if proposal.reason == "sacrifice" and not can_be_sacrificed(game, subject):
        return False
    if subject.zone == proposal.destination != "exile":
        return False  # 400.8
    if proposal.destination == "battlefield":
        if proposal.face_down:
            return True
        faces = game.definition(subject.own.definition if subject.face_down else subject.definition).faces
        # 400.4a, 712.14a
        return proposal.face < len(faces) and faces[proposal.face].characteristics.is_permanent
    return True


def _candidates(game: Game, proposal: Move) -> Sequence[Candidate]:
    standing = game.standing(Move)
    subject = proposal.subject
    if proposal.destination != "battlefield":
        may_have = subject.counters or subject.role or subject.copiable or game.face(subject).own_terms
        own = _own_departures(game, subject) if may_have else ()
        return [*((each, Context(game, subject, subject.controller)) for each in own), *standing] if own else standing
    if not game.face(as_it_would_enter(game, proposal)).own_terms:
        return standing
    ctx = Context(game, subject, proposal.new_controller)
    return [*((ability, ctx) for ability in _own_entering_effects(game, proposal, Replacement)), *standing]


def _own_departures(game: Game, subject: GameObject) -> list[Replacement]:
    abilities = (*game.traits(subject).parts, *game.supplied.on(subject, game.state.format))
    return [each for each in abilities if isinstance(each, OwnDeparture)]


def as_entered(game: Game, proposal: Move) -> tuple[Game, GameObject]:
    """614.12: a copy of the game in which the permanent has entered, and that permanent."""
    trial = game.copy()
    return trial, commit_move(trial, proposal)


def _own_entering_effects(game: Game, proposal: Move, kind: type[A]) -> list[A]:
    """614.12: those that the permanent would have on the battlefield."""
    printed = [term for term in game.face(as_it_would_enter(game, proposal)).own_terms if isinstance(term, kind)]
    if printed and any(ability.removes_abilities for ability, _ in game.standing(Continuous)):
        trial, permanent = as_entered(game, proposal)
        kept = trial.traits(permanent).parts
        return [term for term in printed if term in kept]
    return printed


def _unapplied(game: Game, proposal: Move) -> list[tuple[Replacement, Context, Move]]:
    """The keywords that the spell has or had, and that did not change its move."""
    spell = proposal.subject
    keywords = granted_when_cast(game, spell) | proposal.had | keyword_replacements(game, spell)
    return [
        (ability, Context(game, spell, spell.controller), proposal)
        for keyword, ability in keywords.items()
        if keyword not in proposal.replaced_by
    ]


def commit_move(game: Game, proposal: Move) -> GameObject:
    if not proposal.parts:
        return _commit_object(game, proposal)
    made = {}
    for each in proposal.parts:
        its_move = replace(proposal, destination="command") if each.card in proposal.set_apart else proposal
        made[each.how] = _commit_object(game, its_move) if each.how == "own" else commit_part(game, its_move, each)
    return made["own"]


def _commit_object(game: Game, proposal: Move) -> GameObject:
    subject, new_id, zone = proposal.subject, game.next_id, proposal.destination
    on_battlefield = zone == "battlefield"
    controlled = on_battlefield or zone == "stack"
    name, face_down, definition = subject.card, None, subject.definition
    if proposal.face_down or subject.face_down or subject.copiable:
        (name, face_down), definition = facing_after(game, proposal), subject.own.definition
    if zone not in HIDDEN_ZONES and face_down is None:
        game.describe(definition)
    if subject.id == PROPOSED:
        game.emit(
            ev.TokenCreated(
                new_id,
                subject.card,
                subject.definition,
                subject.owner,
                proposal.face,
                proposal.tapped,
                subject.copy_exceptions,
                game.cause,
            )
        )
    else:
        game.emit(
            ev.ZoneChanged(
                subject.owner,
                subject.zone,
                zone,
                proposal.reason,
                name,
                subject.id,
                new_id,
                proposal.controller if controlled and proposal.controller != subject.owner else None,
                proposal.face if controlled else 0,
                proposal.tapped and on_battlefield,
                proposal.bottom and zone == "library",
                proposal.replaced_by,
                game.cause,
                proposal.rule,
                proposal.size,
                face_down=face_down,
                unseen=subject.face_down is not None and subject.zone == "exile" and zone in HIDDEN_ZONES,
                role=subject.role,
                keeps_counters=proposal.keeps_counters,
            )
        )
    if on_battlefield and proposal.listed:
        new = game.state.objects[new_id]
        set_layers(game, new, [replace(new.layers[0], exceptions=proposal.listed)], "turned", entering=True)
    if on_battlefield and proposal.layers:
        new, how = game.state.objects[new_id], proposal.layers[0].how
        reason: Reason = "meld" if how == "meld" else "text" if how == "text" else "copy"
        set_layers(game, new, (*new.layers, *proposal.layers), reason, entering=True)
    for counter, count in proposal.counters.items():
        if count > 0 and zone not in HIDDEN_ZONES:
            by = proposal.new_controller if on_battlefield else None  # 122.6a
            log_counters(game, ev.CountersChanged(new_id, counter, count, count, game.cause), by)
    for mark, word in proposal.marks.items():
        game.emit(ev.MarkChanged(new_id, mark, word, game.cause))
    if on_battlefield and proposal.attach_to is not None:
        game.emit(ev.Attached(new_id, proposal.attach_to, game.next_id))
    if on_battlefield and subject.zone == "stack":
        follow_onto_battlefield(game, subject.id, new_id)
    return game.state.objects[new_id]


def _sink(game: Game, card: GameObject, depth: int) -> None:
    """401.7: in a library that is too short, it ends up at the bottom."""
    above = [each for each in reversed(game.state.players[card.owner].library) if each != card.id][:depth]
    game.emit(ev.LibraryArranged(card.owner, len(above) + 1, 0, (*above, card.id), (), game.cause))
