"""106.4, 106.6: a player's mana pool. Marks on the player say which of its mana is kept or restricted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import COMBAT_STEPS, Option
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.marks import Mark, MarkFamily
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import Activating, ManaRestriction, Purpose, mana_text
from server.rules.core.model.rule_changes import ManaRetention
from server.rules.core.questions import Play
from server.rules.mana.makers import Maker, by_maker, choose_makers
from server.rules.mana.snow import counts_snow, is_snow, snow_in_pool


class _Origin(NamedTuple):
    """The id of what made restricted mana, and the key of the restriction."""

    source: int
    restriction: str


MANA_TO_ADD: Final = "choose the mana to add"
_KEPT: Final = Mark("mana kept this turn", str)
_KEPT_IN_COMBAT: Final = Mark("mana kept this combat", str)
_RESTRICTED: Final = MarkFamily("restricted mana:{}:{}", _Origin, str)


def choose_mana(ctx: Context, options: Sequence[str]) -> Play[str]:
    ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, MANA_TO_ADD)
    for mana in filter(None, options):
        ask.add(Option(mana, "mode", value=mana, text=mana_text((mana,))), mana)
    return (yield from ask.one()) if len(ask) else ""


def is_reviewed(game: Game, seat: int, kind: str) -> bool:
    """Whether the player wants a say that could be left to the server. In a shortcut they do where they had one."""
    if any(decision.kind == kind for decision, _ in game.answered_ahead):
        return True
    shortcut = game.state.memory.shortcut
    if shortcut is None or shortcut.cuts.get(seat) == shortcut.rounds:
        return game.reviewing
    return (shortcut.next_move.seat, shortcut.next_move.kind) == (seat, kind)


def _marked(game: Game, seat: int, mark: Mark[str]) -> str:
    return mark.get(game.state.players[seat]) or ""


def _without(mana: str, other: str) -> str:
    return "".join((Counter(mana) - Counter(other)).elements())


def keep_mana(game: Game, seat: int, mana: str) -> None:
    """Until end of turn."""
    _KEPT.set(game, seat, _marked(game, seat, _KEPT) + mana or None)


def keep_mana_in_combat(game: Game, seat: int, mana: str) -> None:
    _KEPT_IN_COMBAT.set(game, seat, _marked(game, seat, _KEPT_IN_COMBAT) + mana or None)


def restrict_mana(game: Game, seat: int, mana: str, source: GameObject, restriction: ManaRestriction) -> None:
    mark = _RESTRICTED[_Origin(source.id, game.catalogue.key(restriction))]
    mark.set(game, seat, _marked(game, seat, mark) + mana or None)


class Lot(NamedTuple):
    """Mana of the pool that has one `mark`, or none, and whether it can pay for what is being paid for."""

    mana: str
    allowed: bool = True
    mark: Mark[str] | None = None
    source: GameObject | None = None
    restriction: ManaRestriction | None = None
    snow: bool = False

    @property
    def pays_symbols(self) -> bool:
        return self.restriction is not None and self.restriction.pays_symbols

    def terms(self, game: Game) -> str:
        if self.restriction is not None:
            return game.catalogue.text(self.restriction)
        return self.mark.name if self.mark is not None and self.mark in (_KEPT, _KEPT_IN_COMBAT) else ""

    def benefits(self, game: Game, seat: int, purpose: Purpose) -> bool:
        if self.source is None or self.restriction is None or not isinstance(purpose, GameObject):
            return False
        return self.restriction.benefits(Context(game, self.source, seat), purpose)

    def allows(self, game: Game, seat: int, purpose: Purpose) -> bool:
        if self.source is None or self.restriction is None:
            return self.allowed
        return self.restriction.allows(Context(game, self.source, seat), purpose)


def lots(game: Game, seat: int, purpose: Purpose, cost: Cost | None = None) -> list[Lot]:
    """What is good for least comes first, then snow mana, and mana that is kept last."""
    player = game.state.players[seat]
    kept = _marked(game, seat, _KEPT)
    found, rest = [], _without(player.mana, kept) if player.marks else player.mana
    snow = snow_in_pool(game, seat)
    for origin in _RESTRICTED.keys_on(player):
        mark, restriction = _RESTRICTED[origin], game.catalogue.ability(origin.restriction)
        lot = Lot(_marked(game, seat, mark), False, mark)
        if isinstance(restriction, ManaRestriction):
            lot = lot._replace(source=game.state.find(origin.source), restriction=restriction)
        if snow and is_snow(game, lot.source):
            lot, snow = lot._replace(snow=True), _without(snow, lot.mana)
        suits = lot.restriction is None or lot.restriction.suits(cost)
        found.append(lot._replace(allowed=suits and lot.allows(game, seat, purpose)))
        rest = _without(rest, lot.mana)
    in_combat = _marked(game, seat, _KEPT_IN_COMBAT)
    rest = _without(rest, in_combat) if in_combat else rest
    plain = _without(rest, snow) if snow else rest
    found += [Lot(plain), Lot(_without(rest, plain), snow=True)] if snow else [Lot(plain)]
    return [*found, *[Lot(in_combat, True, _KEPT_IN_COMBAT)] * bool(in_combat), Lot(kept, True, _KEPT)]


def spendable(game: Game, seat: int, purpose: Purpose, cost: Cost) -> str:
    player = game.state.players[seat]
    if not player.mana or not player.marks:
        return player.mana
    return "".join(lot.mana for lot in lots(game, seat, purpose, cost) if lot.allowed)


def spend_mana(
    ctx: Context, mana: str, purpose: Purpose, snow: str = "", symbols_only: str = "", cost: Cost | None = None
) -> Play[ev.ManaSpent]:
    """The `snow` part of it pays for {S}."""
    game, seat = ctx.game, ctx.controller
    in_lots = game.state.players[seat].marks or snow_in_pool(game, seat)
    narrow = _for_symbols(game, seat, Counter(symbols_only) & Counter(mana)) if symbols_only else []
    rest = _without(mana, "".join(each for _, each in narrow)) if narrow else mana
    taken = [*narrow, *(yield from _choose_lots(ctx, rest, purpose, cost, snow))] if in_lots else []
    snow = "".join(sorted(each for lot, each in taken if lot.snow))
    artifact = treasure = ""
    if seat in game.state.memory.artifact_mana:
        artifact, treasure = yield from _of_artifacts(ctx, mana, taken, purpose, cost)
    spell = ctx.source.id if artifact and isinstance(purpose, GameObject) else None
    game.emit(spent := ev.ManaSpent(seat, mana, snow, artifact, treasure, spell))
    for lot in {lot.mark: lot for lot, _ in taken}.values():
        if lot.mark is not None:
            lot.mark.set(game, seat, _without(lot.mana, "".join(each for other, each in taken if other is lot)) or None)
    for lot, _ in taken:
        if lot.source and lot.restriction and lot.benefits(game, seat, purpose):
            yield from lot.restriction.spent_on(Context(game, lot.source, seat), ctx.source)
        elif lot.source and lot.restriction and isinstance(purpose, Activating):
            lot.restriction.spent_on_ability(Context(game, lot.source, seat), ctx)
    return spent


def _of_artifacts(
    ctx: Context, mana: str, taken: Sequence[tuple[Lot, str]], purpose: Purpose, cost: Cost | None
) -> Play[tuple[str, str]]:
    """The mana spent that artifacts made, and Treasures. Restricted mana knows its source."""
    game, seat, memory = ctx.game, ctx.controller, ctx.game.state.memory
    player = game.state.players[seat]
    restricted = [lot for lot in lots(game, seat, None) if lot.source] if player.marks else []

    def free(pool: str, kind: str = "") -> str:
        return _without(pool, "".join(lot.mana for lot in restricted if not kind or _is_from(game, lot, kind)))

    artifacts, treasures = memory.artifact_mana[seat], memory.treasure_mana.get(seat, "")
    among = by_maker(free(player.mana), free(artifacts, "Artifact"), free(treasures, "Treasure"))
    plain = _without(mana, "".join(each for lot, each in taken if lot.source))
    chosen = yield from choose_makers(ctx, plain, among, purpose, cost)

    def made_by(kind: str, least: Maker) -> str:
        known = (each for lot, each in taken if _is_from(game, lot, kind))
        return "".join(sorted([*known, *(each for each, maker in chosen if maker >= least)]))

    return made_by("Artifact", Maker.ARTIFACT), made_by("Treasure", Maker.TREASURE)


def _is_from(game: Game, lot: Lot, kind: str) -> bool:
    return lot.source is not None and kind in (*game.traits(lot.source).types, *game.traits(lot.source).subtypes)


def holds_mana_for_symbols(game: Game, seat: int) -> bool:
    player = game.state.players[seat]
    return bool(player.mana and player.marks) and any(lot.pays_symbols for lot in lots(game, seat, None))


def _for_symbols(game: Game, seat: int, mana: Counter[str]) -> list[tuple[Lot, str]]:
    units = [(lot, each) for lot in lots(game, seat, None) if lot.pays_symbols for each in lot.mana]
    return [units[place] for place in _first(units, range(len(units)), "".join(mana.elements()))]


def _choose_lots(
    ctx: Context, mana: str, purpose: Purpose, cost: Cost | None, snow: str
) -> Play[list[tuple[Lot, str]]]:
    """106.6: which mana of each type. The player is asked where no lot is plainly the one to spend first."""
    game, seat = ctx.game, ctx.controller
    units = [(lot, each) for lot in lots(game, seat, purpose, cost) if lot.allowed for each in lot.mana if each in mana]
    # Mana that does something for another spell is kept for that, unless it can pay for little else.
    units.sort(key=lambda unit: _is_better_kept(game, seat, unit[0], purpose))
    if counts_snow(game, purpose):
        units.sort(key=lambda unit: not unit[0].snow)
    if snow:
        places = _first(units, [place for place, (lot, _) in enumerate(units) if lot.snow], snow)
        others = [unit for place, unit in enumerate(units) if place not in places]
        rest = yield from _choose_units(ctx, others, _without(mana, snow), purpose)
        return [*(units[place] for place in places), *rest]
    return (yield from _choose_units(ctx, units, mana, purpose))


def _choose_units(
    ctx: Context, units: list[tuple[Lot, str]], mana: str, purpose: Purpose
) -> Play[list[tuple[Lot, str]]]:
    game, seat, units = ctx.game, ctx.controller, [unit for unit in units if unit[1] in mana]
    ask: Ask[int] = Ask(game, seat, "mana_to_spend", ctx.source, mana_text((mana,)))
    terms = [lot.terms(game) for lot, _ in units]
    reviewed = is_reviewed(game, seat, "mana_to_spend")
    rivals = {(each, text) for (lot, each), text in zip(units, terms, strict=True) if lot.restriction or reviewed}
    spare = Counter(each for _, each in units) - Counter(mana)
    if not any(count > 1 and spare[each] for each, count in Counter(each for each, _ in rivals).items()):
        return [units[place] for place in _first(units, range(len(units)), mana)]
    for place, ((lot, each), text) in enumerate(zip(units, terms, strict=True)):
        card = lot.source.traits.name if lot.source else None
        ask.add(Option(f"mana{place}", "spend", (), card, each, text), place)
    # Only the player sees the default, so it can keep what their hand has most use for.
    hand = [replace(card, zone="stack") for card in game.hand(seat)]
    wanted = [sum(lot.allows(game, seat, card) for card in hand) for lot, _ in units]
    default = _first(units, sorted(range(len(units)), key=wanted.__getitem__), mana)

    def check(picked: list[int]) -> str | None:
        fits = sorted(units[place][1] for place in picked) == sorted(mana)
        return None if fits else f"That is not {mana_text((mana,))}."

    return [units[place] for place in (yield from ask.pick(len(mana), len(mana), default, check))]


def _is_better_kept(game: Game, seat: int, lot: Lot, purpose: Purpose) -> bool:
    if lot.restriction is None:
        return lot.mark is _KEPT
    kind = type(lot.restriction)
    return (kind.allows, kind.suits) == (ManaRestriction.allows, ManaRestriction.suits) and not lot.benefits(
        game, seat, purpose
    )


def _first(units: Sequence[tuple[Lot, str]], order: Iterable[int], mana: str) -> list[int]:
    owed, places = Counter(mana), []
    for place in order:
        if owed[units[place][1]] > 0:
            owed[units[place][1]] -= 1
            places.append(place)
    return places


def empty_pool(game: Game, seat: int, *, kept_too: bool = False) -> None:
    """500.5. What is kept until end of turn is lost as the cleanup step ends (514.2)."""
    player = game.state.players[seat]
    if player.marks:
        if kept_too or game.state.step not in COMBAT_STEPS or game.state.agenda[0][0] not in COMBAT_STEPS[1:]:
            _KEPT_IN_COMBAT.set(game, seat, None)
        if kept_too or game.state.step == "cleanup":
            _KEPT.set(game, seat, None)
    effects = game.standing(ManaRetention)
    types = "" if kept_too else "".join(each.types_kept(ctx, seat) for each, ctx in effects)
    otherwise = "C" * any(each.makes_colorless(ctx, seat) for each, ctx in effects)

    def left_of(mana: str) -> str:
        return "".join(each if each in types else otherwise for each in mana)

    memory = game.state.memory
    parts = [left_of(each.get(seat, "")) for each in (memory.snow_mana, memory.artifact_mana, memory.treasure_mana)]
    kept = _marked(game, seat, _KEPT) + _marked(game, seat, _KEPT_IN_COMBAT)
    for origin in _RESTRICTED.keys_on(player):
        mana, restriction = _marked(game, seat, _RESTRICTED[origin]), game.catalogue.ability(origin.restriction)
        if (
            isinstance(restriction, ManaRestriction)
            and restriction.lasts
            and not kept_too
            and game.state.step != "cleanup"
        ):
            kept += mana
        else:
            _RESTRICTED[origin].set(game, seat, left_of(mana) or None)
    kept += left_of(_without(player.mana, kept))
    if _without(player.mana, kept):
        game.emit(ev.ManaEmptied(seat))
        if kept:
            game.emit(ev.ManaAdded(seat, kept, None, parts[0], parts[1], parts[2]))


def has_restricted_mana(game: Game, seat: int) -> bool:
    return bool(_RESTRICTED.keys_on(game.state.players[seat]))
