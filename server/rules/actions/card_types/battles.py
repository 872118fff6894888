"""310: battles, their defense and their protectors, and so what can be attacked."""

from functools import partial
from typing import Final

from events.state import GameObject
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Face
from server.rules.core.model.words import Words, spelled
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, afresh
from server.rules.effects.replacement import AsThisEnters
from server.rules.effects.state_triggers import pending_abilities

DEFENSE: Final = "defense"
PROTECTOR: Final = Mark[tuple[int, ...]]("protected by", tuple)


class EntersWithDefense(AsThisEnters, frozen=True):
    """310.4b."""

    defense: int

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.counters[DEFENSE] = proposal.counters.get(DEFENSE, 0) + self.defense

    def describe(self, words: Words) -> str:
        return f"This battle enters with {spelled(self.defense)} defense counters on it, and an opponent protects it."


def printed_defense(face: Face) -> int:
    return sum(each.defense for each in face.own_terms if isinstance(each, EntersWithDefense))


def attackable(game: Game) -> dict[int, int]:
    """What can be attacked, each with its defending player. 802.2: every opponent is one."""
    players = {seat: seat for seat in game.apnap() if seat != game.state.active}
    found = dict(players)
    for each in game.permanents():
        types = each.traits.types
        if "Battle" in types:
            found.update((each.id, seat) for seat in PROTECTOR.get(each) or () if seat in players)
        elif "Planeswalker" in types and each.controller in players:
            found[each.id] = each.controller
    return found


def _pick_protector(game: Game, battle: GameObject, controller: int) -> Play[tuple[int, ...]]:
    """310.11a: every battle is a Siege."""
    ask: Ask[int] = Ask(game, controller, "choose", battle, "choose the opponent who protects it")
    for seat in game.apnap(controller):
        if seat != controller:
            ask.add_entity("choose", seat, seat)
    return tuple((yield from ask.pick(1, 1)))


def choose_protector(game: Game, proposal: Move) -> Play[None]:
    chosen = yield from afresh(game, partial(_pick_protector, game, proposal.subject, proposal.new_controller))
    proposal.afterwards.append(lambda battle: PROTECTOR.set(game, battle.id, chosen or None))


def lacks_protector(game: Game, battle: GameObject) -> bool:
    """704.5w-x."""
    protector = PROTECTOR.get(battle)
    if protector is not None and not game.has_left(protector[0]):
        return protector[0] == battle.controller
    return all(attack.target != battle.id for attack in game.state.combat.attacks.values())


def replace_protector(game: Game, battle: GameObject) -> Play[None]:
    chosen = yield from afresh(game, partial(_pick_protector, game, battle, battle.controller))
    if game.exists(battle):
        PROTECTOR.set(game, battle.id, chosen or None)


def is_defeated(game: Game, battle: GameObject) -> bool:
    """704.5v."""
    if DEFENSE in battle.counters:
        return False
    return not any(source == battle.id and isinstance(each, Triggered) for source, _, each in pending_abilities(game))
