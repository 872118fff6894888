"""What is settled as a permanent enters: its loyalty (306.5b), what it enchants (303.4f) and attacks (508.4)."""

from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack, Block
from server.rules.actions.attaching import possible_hosts
from server.rules.actions.card_types.battles import attackable, choose_protector
from server.rules.actions.card_types.rooms import enter_locked
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.copying import EntersAs, OthersEnterAs
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, afresh
from server.rules.effects.copy_layers import text_layer
from server.rules.layers.copiable import as_it_would_enter, copiable_values

_STEPS_WITH_ATTACKERS = ("declare_attackers", "declare_blockers", "combat_damage", "end_combat")


def prepare_entry(game: Game, proposal: Move) -> Play[None]:
    enter_locked(game, proposal)
    traits = game.face(as_it_would_enter(game, proposal)).characteristics
    if traits.loyalty:
        # 306.5b
        proposal.counters["loyalty"] = proposal.counters.get("loyalty", 0) + traits.loyalty
    if "Battle" in traits.types:
        yield from choose_protector(game, proposal)
    if "Aura" in traits.subtypes and proposal.attach_to is None:
        proposal.attach_to = next(iter((yield from afresh(game, lambda: _choose_host(game, proposal)))), None)
        proposal.cancelled |= proposal.attach_to is None
    if proposal.attacking and proposal.attack_target is None and _is_attacking_player(game, proposal.new_controller):
        proposal.attack_target = yield from afresh(game, lambda: _choose_defender(game, proposal, traits.name))


def settle_layers(game: Game, proposal: Move) -> Play[None]:
    """616.1c: what it copies comes first, and may itself have an ability by which it enters as a copy (707.5)."""
    applied: list[EntersAs] = []
    besides, is_made_a_copy = None, False
    while not proposal.went_with_a_player(game.state):
        if not is_made_a_copy and (is_made_a_copy := (yield from _copy_for_another(game, proposal))):
            besides = None
        entering = as_it_would_enter(game, proposal)
        terms = (each for each in game.face(entering).own_terms if isinstance(each, EntersAs) and each not in applied)
        if (term := next(terms, None)) is None:
            proposal.layers += text_layer(game, entering)
            if besides is not None:
                besides()
            return
        applied.append(term)
        ctx = Context(game, proposal.subject, proposal.new_controller)
        besides = (yield from term.shape(ctx, proposal)) or besides


def _copy_for_another(game: Game, proposal: Move) -> Play[bool]:
    """Of several such effects the last to apply prevails, so its player chooses only that one."""
    ask: Ask[int] = Ask(game, proposal.new_controller, "choose", proposal.subject, "choose what it enters as a copy of")
    for ability, ctx in game.standing(OthersEnterAs):
        if (model := ability.model_for(ctx, proposal)) is not None:
            ask.add_entity("copy", model, model)
    chosen = yield from ask.pick(1, 1)
    proposal.layers += tuple(copiable_values(game, each) for each in game.in_zone(chosen))
    return bool(chosen)


def _choose_defender(game: Game, proposal: Move, name: str) -> Play[int]:
    ask: Ask[int] = Ask(game, proposal.new_controller, "choose", proposal.subject, f"choose what {name} attacks")
    for target in attackable(game):
        ask.add_entity("attack", target, target)
    return ask.one()


def _choose_host(game: Game, proposal: Move) -> Play[list[int]]:
    """303.4f, 303.4g."""
    aura, controller = as_it_would_enter(game, proposal), proposal.new_controller
    ask: Ask[int] = Ask(game, controller, "choose", aura)
    for host in () if proposal.went_with_a_player(game.state) else possible_hosts(game, aura, controller):
        ask.add_entity("enchant", host, host)
    return ask.pick(1, 1)


def join_attack(game: Game, permanent: GameObject, target: int | None) -> None:
    """506.3a-c: it enters all the same if it cannot be attacking."""
    defender = None if target is None else attackable(game).get(target)
    is_creature = "Creature" in game.traits(permanent).types
    if defender is not None and is_creature and _is_attacking_player(game, game.controller(permanent)):
        game.emit(ev.EnteredAttacking(Attack(permanent.id, target, defender)))


def join_block(game: Game, permanent: GameObject, attacker: int) -> None:
    """506.3a, 509.4a: it enters all the same if it cannot be blocking."""
    combat, seat, types = game.state.combat, game.controller(permanent), game.traits(permanent).types
    attack = combat.attacks.get(attacker)
    if attack is not None and attack.defender == seat and "Creature" in types and "Battle" not in types:
        game.emit(ev.EnteredBlocking(Block(permanent.id, attacker), seat, attacker not in combat.blocked))


def _is_attacking_player(game: Game, seat: int) -> bool:
    return seat == game.state.active and game.state.step in _STEPS_WITH_ATTACKERS
