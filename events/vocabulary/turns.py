"""Turns, priority and combat."""

from events.values import Attack, Block, Step
from events.vocabulary.base import Event


class TurnBegan(Event, frozen=True, tag="turn_began"):
    """A turn began. Turns are counted from 1, over all players."""

    turn: int
    seat: int


class StepBegan(Event, frozen=True, tag="step_began"):
    """A step or main phase began. The steps before it on the agenda did not happen."""

    step: Step


class StepSkipped(Event, frozen=True, tag="step_skipped"):
    """614.10: an effect of `card`, or a rule, skipped a step."""

    step: Step
    card: str | None = None
    rule: str | None = None


class StepsAdded(Event, frozen=True, tag="steps_added"):
    """Steps joined the rest of the turn, before the one at `position`."""

    steps: tuple[Step, ...]
    position: int
    rule: str
    cause: int | None = None


class PriorityGranted(Event, frozen=True, tag="priority_granted"):
    """A player received priority. This is an anchor: the state here is all that the rules need to go on."""

    seat: int


class PriorityPassed(Event, frozen=True, tag="priority_passed"):
    """A player passed, or the server passed for them."""

    seat: int


class AttackersDeclared(Event, frozen=True, tag="attackers_declared"):
    """508.1: one or more creatures attacked."""

    seat: int
    attacks: tuple[Attack, ...]


class EnteredAttacking(Event, frozen=True, tag="entered_attacking"):
    """508.4: a creature was put onto the battlefield attacking. It never attacked."""

    attack: Attack


class AttackReselected(Event, frozen=True, tag="attack_reselected"):
    """508.7: an attacking creature now attacks something else. It has not attacked again."""

    attack: Attack


class EnteredBlocking(Event, frozen=True, tag="entered_blocking"):
    """509.4: a creature of this seat entered blocking. It never blocked. The `first` makes its attacker blocked."""

    block: Block
    seat: int
    first: bool = False


class BlockersDeclared(Event, frozen=True, tag="blockers_declared"):
    """509.1: one defending player declared blockers, perhaps none."""

    seat: int
    blocks: tuple[Block, ...]


class FirstStrikeBegan(Event, frozen=True, tag="first_strike_began"):
    """510.4: only these creatures deal damage in this step, and another damage step follows."""

    objects: tuple[int, ...]


class RemovedFromCombat(Event, frozen=True, tag="removed_from_combat"):
    """506.4: a permanent stopped attacking, blocking or being attacked, but stayed on the battlefield."""

    object: int


class CombatEnded(Event, frozen=True, tag="combat_ended"):
    """511.3: everything left combat."""
