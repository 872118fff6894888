"""Spells, abilities, and the effects and triggers that they leave behind."""

from events.values import Casting, Choices, Link, Ongoing
from events.vocabulary.base import Event


class LandPlayed(Event, frozen=True, tag="land_played"):
    """305.1: a player used a land play. It follows the land's move."""

    seat: int
    card: str


class SpecialActionTaken(Event, frozen=True, tag="special_action_taken"):
    """116.2: a player took a special action with a card, such as `suspend`."""

    seat: int
    card: str
    action: str


class KeywordActionTaken(Event, frozen=True, tag="keyword_action_taken"):
    """701: a player finished an action that has a name, such as `scry` or `cycle`, perhaps with a public `object`."""

    seat: int
    action: str
    object: int | None = None
    cause: int | None = None


class SpellCast(Event, frozen=True, tag="spell_cast"):
    """601.2i: a spell became cast. It follows the move to the stack and the payment."""

    object: int
    card: str
    casting: Casting
    choices: Choices
    cause: int | None = None
    link: Link | None = None


class CastPrevented(Event, frozen=True, tag="cast_prevented"):
    """An effect offered a card to be cast, and it could not be. `responsible` is the card that stood in the way."""

    seat: int
    object: int
    card: str
    reason: str
    rule: str
    responsible: str | None = None
    cause: int | None = None


class CastDeclined(Event, frozen=True, tag="cast_declined"):
    """An effect offered a card to be cast, and the player chose not to."""

    seat: int
    object: int
    card: str
    cause: int | None = None


class SpellCopied(Event, frozen=True, tag="spell_copied"):
    """707.10: a copy of `original` was put on the stack, with any `exceptions` to what it copies (707.9)."""

    object: int
    original: int
    card: str
    controller: int
    targets: tuple[tuple[int, ...], ...]
    cause: int | None = None
    exceptions: tuple[str, ...] = ()


class TargetsChanged(Event, frozen=True, tag="targets_changed"):
    """115.7: a spell or ability has new targets, in place of `previous`."""

    object: int
    targets: tuple[tuple[int, ...], ...]
    previous: tuple[tuple[int, ...], ...]
    cause: int | None = None


class AbilityActivated(Event, frozen=True, tag="ability_activated"):
    """602.2: an ability was activated, and is `object` on the stack. A mana ability has no object."""

    controller: int
    card: str
    text: str
    choices: Choices
    source: int | None = None
    object: int | None = None
    link: Link | None = None


class AbilityTriggered(Event, frozen=True, tag="ability_triggered"):
    """603.2: an ability triggered, and waits to be put on the stack."""

    trigger: Ongoing


class TriggerStacked(Event, frozen=True, tag="trigger_stacked"):
    """603.3: a waiting trigger became the object with its id on the stack."""

    object: int
    card: str
    choices: Choices


class TriggerDropped(Event, frozen=True, tag="trigger_dropped"):
    """A waiting trigger could not be put on the stack."""

    id: int
    card: str
    reason: str
    rule: str


class ResolutionBegan(Event, frozen=True, tag="resolution_began"):
    """608.1: the top of the stack began to resolve."""

    object: int
    card: str


class ResolutionFailed(Event, frozen=True, tag="resolution_failed"):
    """The top of the stack did not resolve, as when all its targets were illegal."""

    object: int
    card: str
    reason: str
    rule: str


class Countered(Event, frozen=True, tag="countered"):
    """701.6: a spell or ability was countered."""

    object: int
    card: str
    cause: int | None = None


class ChoiceMade(Event, frozen=True, tag="choice_made"):
    """A player announced a choice, such as a color."""

    seat: int
    name: str
    value: str
    cause: int | None = None


class ReboundExiled(Event, frozen=True, tag="rebound_exiled"):
    """The card that just moved from the stack is in exile because of rebound, its own or one that was granted."""

    object: int
    card: str
    controller: int
    rule: str
    granted_by: str | None = None


class ReboundSkipped(Event, frozen=True, tag="rebound_skipped"):
    """The spell `object` had rebound and left the stack without it. `responsible` is the card or keyword behind it."""

    object: int
    card: str
    controller: int
    reason: str
    rule: str
    responsible: str | None = None


class DelayedTriggerCreated(Event, frozen=True, tag="delayed_trigger_created"):
    """603.7: an ability waits for a later event."""

    trigger: Ongoing
    rule: str


class DelayedTriggerFired(Event, frozen=True, tag="delayed_trigger_fired"):
    """The event came. `ability_triggered` follows."""

    id: int
    card: str
    controller: int
    objects: tuple[int, ...] = ()


class DelayedTriggerExpired(Event, frozen=True, tag="delayed_trigger_expired"):
    """Its time ran out, or its controller left, before the event came."""

    id: int
    card: str
    reason: str
    rule: str


class EffectStarted(Event, frozen=True, tag="effect_started"):
    """611.2: a spell or ability left a lasting effect. Its id is its timestamp."""

    effect: Ongoing


class EffectChanged(Event, frozen=True, tag="effect_changed"):
    """A lasting effect was partly used up, or followed a spell onto the battlefield."""

    effect: Ongoing


class EffectEnded(Event, frozen=True, tag="effect_ended"):
    """A lasting effect ended."""

    id: int
