"""508.1a-d: choosing attackers where one creature's choice limits another's, or another player picks them."""

from collections.abc import Collection, Mapping, Sequence

from events.values import Attack
from server.rules.combat.attack_costs import cannot_afford, taxes_on
from server.rules.combat.attack_limits import AttackChooser, AttackDuty, AttackLimit, AttackLimits, Cap
from server.rules.combat.pairs import AskPairs, Pair
from server.rules.core.asking import Ask
from server.rules.core.game import Game
from server.rules.core.questions import Play


def is_limited(game: Game) -> bool:
    return bool(game.standing(AttackLimit) or game.standing(AttackDuty) or game.standing(AttackChooser))


class LimitedAttack:
    """`defenders` has the defending player of each thing that can be attacked."""

    def __init__(
        self, game: Game, possible: Mapping[int, Mapping[int, int]], timid: Collection[int], defenders: dict[int, int]
    ) -> None:
        self._game, self._defenders = game, defenders
        caps = [
            Cap(limit.most, frozenset(each for each in defenders if limit.covers(ctx, each)))
            for limit, ctx in game.standing(AttackLimit)
        ]
        duties = sum(duty.binds(ctx, game.state.active) for duty, ctx in game.standing(AttackDuty))
        self._limits = AttackLimits(possible, timid, caps, duties)
        # 508.1d: nobody has to pay in order to obey a requirement.
        self._free = {
            attacker: [each for each in targets if not taxes_on(game, Attack(attacker, each, defenders[each]))]
            for attacker, targets in possible.items()
        }
        self._best = self._limits.best(self._free) or ()

    def choose(self) -> Play[list[Attack]]:
        game, possible = self._game, self._limits.possible
        choosers = [ctx for _, ctx in game.standing(AttackChooser) if not game.has_left(ctx.controller)]
        if not choosers or choosers[-1].controller == game.state.active:
            return self._attacks((yield from self._declare(possible, self._best, whole=False)))
        unpaid: list[set[int]] = []
        while True:
            ask: Ask[int] = Ask(game, choosers[-1].controller, "choose", choosers[-1].source, "choose what attacks")
            for each in possible:
                ask.add_entity("choose", each, each)
            default = [attacker for attacker, _ in self._best]
            group = yield from ask.pick(0, len(possible), default, lambda picked: self._unfit(picked, unpaid))
            free = self._with_all(self._free, group)
            picked = yield from self._declare({each: possible[each] for each in group}, free or (), whole=True)
            if len(picked) == len(group):
                return self._attacks(picked)
            unpaid.append(set(group))

    def _with_all(self, among: Mapping[int, Collection[int]], group: Sequence[int]) -> tuple[Pair, ...] | None:
        attacks = self._limits.best({each: among[each] for each in group}, everyone=True)
        return None if attacks is None or self._fault(attacks) else attacks

    def _unfit(self, group: Sequence[int], unpaid: Sequence[set[int]]) -> str | None:
        if set(group) in unpaid:
            return "Their controller will not pay for those creatures to attack."
        return "That is no legal attack (508.1c-d)." if self._with_all(self._limits.possible, group) is None else None

    def _fault(self, attacks: Sequence[Pair]) -> str | None:
        limits = self._limits
        if (broken := limits.broken_restriction(attacks)) or limits.obeyed(attacks) >= limits.obeyed(self._best):
            return broken
        missed = next(attacker for attacker, target in self._best if (attacker, target) not in attacks)
        return (
            f"More requirements to attack can be obeyed, as by {self._game.state.objects[missed].traits.name} (508.1d)."
        )

    def _declare(
        self, among: Mapping[int, Collection[int]], default: Sequence[Pair], *, whole: bool
    ) -> Play[list[Pair]]:
        """A group that is to attack `whole` may stay home only if there is no `default` that costs nothing."""

        def check(attacks: list[Pair]) -> str | None:
            if whole and len(attacks) < len(among):
                return "All the creatures that were chosen must attack." if attacks or default else None
            return self._fault(attacks) or cannot_afford(self._game, self._attacks(attacks))

        ask = AskPairs(self._game, self._game.state.active, "attackers", among)
        ask.offer("attack", ((attacker, each) for attacker, targets in among.items() for each in targets), default)
        most = min([len(among), *(cap.most for cap in self._limits.caps if cap.targets == set(self._defenders))])
        return ask.pick(len(default) if whole else min(1, len(default)), most, default, check)

    def _attacks(self, pairs: Sequence[Pair]) -> list[Attack]:
        return [Attack(attacker, target, self._defenders[target]) for attacker, target in pairs]
