"""301.5, 303.4, 701.3: attaching an Aura or Equipment, and what protection keeps away (702.16)."""

from events import vocabulary as ev
from events.state import GameObject
from events.values import is_player
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability, Enchant, Replacement
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play


class PlayerProtection(Replacement, frozen=True):
    """702.16: its controller has protection from the sources that it covers."""

    def covers(self, ctx: Context, source: GameObject) -> bool:
        raise NotImplementedError


class HostLimit(Ability, frozen=True):
    """It narrows what its Equipment can be attached to."""

    def admits(self, ctx: Context, host: GameObject) -> bool:
        raise NotImplementedError


def is_protected_from(game: Game, protected: GameObject, source: GameObject) -> bool:
    protections = game.traits(protected).protections
    if not protections or protected.zone != "battlefield":
        return False
    ctx = Context(game, protected, protected.controller)
    return any(protection.covers(ctx, source) for protection in protections)


def can_be_on(game: Game, attachment: GameObject, controller: int, host: int) -> bool:
    """303.4, 301.5c: a creature can be attached to nothing, unless it has reconfigure, and nothing to itself."""
    traits, holder = game.traits(attachment), game.state.objects.get(host)
    is_creature = "Creature" in traits.types and "reconfigure" not in traits.keywords
    if is_creature or host == attachment.id or (holder is None and not is_player(host)):
        return False
    if "Aura" in traits.subtypes:
        ctx, demands = Context(game, attachment, controller), enchant_abilities(traits)
        fits = bool(demands) and all(ability.host.admits(ctx, host) for ability in demands)
    else:
        types = game.traits(holder).types if holder is not None and holder.zone == "battlefield" else ()
        fortifies = "Land" in types and "Fortification" in traits.subtypes  # 301.6
        fits = fortifies or ("Creature" in types and "Equipment" in traits.subtypes)
        ctx, limits = (
            Context(game, attachment, controller),
            [each for each in traits.parts if isinstance(each, HostLimit)],
        )
        fits = fits and holder is not None and all(each.admits(ctx, holder) for each in limits)
    if holder is None:
        shields = game.standing(PlayerProtection)
        return fits and not any(ctx.controller == host and each.covers(ctx, attachment) for each, ctx in shields)
    return fits and (not is_protected_from(game, holder, attachment) or _is_spared(game, holder, attachment))


def _is_spared(game: Game, holder: GameObject, aura: GameObject) -> bool:
    """702.16n: an Aura that is already there stays if each protection from it says so."""
    traits, ctx = game.traits(holder), Context(game, holder, holder.controller)
    if not traits.spared or aura.attached_to != holder.id or "Aura" not in game.traits(aura).subtypes:
        return False
    sparing = sum(each.covers(ctx, aura) for each, which in traits.spared if which in (None, aura.id))
    return sparing == sum(each.covers(ctx, aura) for each in traits.protections)


def enchant_abilities(traits: Characteristics) -> list[Enchant]:
    return [ability for ability in traits.parts if isinstance(ability, Enchant)]


def possible_hosts(game: Game, attachment: GameObject, controller: int) -> list[int]:
    demands = enchant_abilities(game.traits(attachment))
    among = demands[0].host.candidates(Context(game, attachment, controller)) if demands else game.state.battlefield
    return [host for host in among if can_be_on(game, attachment, controller, host)]


class AsItAttaches(Ability, frozen=True):
    effect: Effect

    def describe(self, words: Words) -> str:
        return sentence(f"as {words.itself} becomes attached, {self.effect.describe(words)}")


def as_it_attaches(game: Game, attachment: GameObject) -> Play[None]:
    for part in game.traits(attachment).parts:
        if isinstance(part, AsItAttaches):
            yield from part.effect.run(Context(game, attachment, attachment.controller))


def attach(game: Game, attachment: GameObject, host: int) -> Play[None]:
    """701.3b: an attempt to attach it where it can't go, or already is, does nothing."""
    if attachment.attached_to != host and can_be_on(game, attachment, attachment.controller, host):
        game.emit(ev.Attached(attachment.id, host, game.next_id))
        yield from as_it_attaches(game, attachment)
