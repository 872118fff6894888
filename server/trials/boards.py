"""The state that a trial's game starts from. It is drawn at random, so that some game suits each ability."""

from random import Random
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.projections import fold
from events.state import GameObject
from events.values import OracleCard
from server.cards import CATALOGUE
from server.rules.actions.card_types.sagas import LORE
from server.rules.core.chance import NoChance
from server.rules.core.model.abilities import Enchant
from server.rules.core.model.card import Card
from server.rules.effects.trait_events import report_changes
from server.rules.projector.game_factory import new_game
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Placed, Seat
from server.scenarios.setup import starting_state
from server.trials.hints import Hints
from server.trials.props import FIELD, PERMANENTS, SPELLS, suited_props, tools
from server.trials.uses import Use

_BASICS: Final = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
_MOST_COPIES: Final = 12
_COMMANDERS: Final = ("Grizzly Bears", "Soul Warden")


def comes_from(each: GameObject, card: Card) -> bool:
    """Whether it is that card, or one of its tokens or emblems."""
    return each.definition.partition("#")[0] == card.name


class Board:
    """Seat 0 has the card in its hand, library and exile, and most often in its graveyard and on the battlefield.

    The first turn is at its end step, and the second is seat 0's. `suited` and `tools` name the props for this `use`.
    """

    def __init__(self, card: Card, oracle: OracleCard | None, use: Use, seats: int, rng: Random) -> None:
        self._card, self._use, self._rng = card, use, rng
        self.hints = Hints(use, rng)
        suited, free = suited_props(self.hints, rng), tools(self.hints, rng)
        self.suited, self.tools = [each.name for each in suited], [each.name for each in free]
        self._cards = ScenarioCards([FIELD, *PERMANENTS, *SPELLS, *suited, *free, *filter(None, [oracle])])
        players = {name: self._seat(name == "A") for name in "ABC"[:seats]}
        if led := "command" in use.face.text.lower():
            players = {name: self._with_commanders(seat, name == "A") for name, seat in players.items()}
        self.state = starting_state(players, "", self._cards, "commander" if led else "freeform")
        self._add_token()
        self._vary()
        report_changes(new_game(self.state, CATALOGUE, NoChance()))
        last = seats - 1
        steps = [ev.StepBegan("main1"), ev.StepBegan("main2"), ev.StepBegan("end")]
        fold([ev.TurnBegan(1, last), *steps, ev.PriorityGranted(last)], self.state)

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _seat(self, has_card: bool) -> Seat:
        rng, hints = self._rng, self.hints
        own = [self._card.name] * has_card
        stock = [each.name for each in (*PERMANENTS, *SPELLS)]
        library = [*stock, *self.suited * 2, *_BASICS, *own]
        lands = _BASICS * rng.choice((0, 1, 3, 3, 3, 3, 6, 6) if has_card else (0, 1, 1, 3))
        permanents = filter(self._is_permanent, self._some(stock))
        return Seat(
            life=rng.choice((20, 20, 40, 40, 12, hints.number() + 10 * self._chance(0.5))),
            poison=min(9, hints.number()) * self._chance(0.5),
            plains=10,
            battlefield=[*lands, FIELD.name, *self.tools, *permanents, *self._in_play() * has_card],
            hand=[*self._some([*rng.sample(stock, 3), "Forest"], copies=2), *own * rng.choice((1, 2, 2))],
            graveyard=[*self._some([*stock, *_BASICS[:2]]), *own * self._chance(0.9)],
            exile=[*own],
            library=rng.sample(library, len(library)),
        )

    def _with_commanders(self, seat: Seat, has_card: bool) -> Seat:
        """One is on the battlefield and one in the command zone, which a legend that speaks of that zone may be."""
        face = self._use.face
        leads = has_card and "Legendary" in face.traits.supertypes and "command zone" in face.text and self._chance(0.7)
        battlefield = [*seat.battlefield, Placed(card=_COMMANDERS[0], commander=True)]
        return replace(seat, battlefield=battlefield, command=[self._card.name if leads else _COMMANDERS[1]])

    def _is_permanent(self, name: str) -> bool:
        return self._cards.card(name).faces[0].characteristics.is_permanent

    def _some(self, stock: list[str], copies: int = _MOST_COPIES) -> list[str]:
        """For one zone: the stock, some suited props, both or nothing."""
        if self._chance(0.15):
            return []
        counts = [min(copies, self.hints.number()), 1, 1]
        self._rng.shuffle(counts)
        suited = [name for name, count in zip(self.suited, counts, strict=False) for _ in range(count)]
        return stock * self._chance(0.8) + suited * self._chance(0.8)

    def _in_play(self) -> list[Placed]:
        face = self._use.face
        stays = face.characteristics.is_permanent and not isinstance(face.spell, Enchant)
        return [Placed(card=face.traits.name)] * (stays and self._chance(0.7))

    def _add_token(self) -> None:
        """If the ability is that of a token or an emblem, one may be there from the start."""
        token = next((each for each in reversed(self._use.path) if isinstance(each, Card)), None)
        if token is not None and self._chance(0.6):
            game, key = new_game(self.state, CATALOGUE, NoChance()), CATALOGUE.key(token)
            game.describe(key)
            created = ev.EmblemCreated if token.layout == "emblem" else ev.TokenCreated
            game.emit(created(game.next_id, token.name, key, 0))

    def _vary(self) -> None:
        """The card and the suited props may have counters, be tapped, or be tokens."""
        state, hints = self.state, self.hints
        permanents = [state.objects[each] for each in state.battlefield]
        for player in state.players:
            player.counters |= {"energy": 3 * hints.number()} if "energy" in hints.text else {}
        with_counters, tapped, tokens = (self._rng.choice((0, 0.3, 0.9)) for _ in range(3))
        for each in permanents:
            is_own = comes_from(each, self._card)
            if is_own or each.card in self.suited:
                if self._chance(0.5 if is_own else with_counters):
                    self._add_counters(each)
                each.tapped = self._chance(0.1 if is_own else tapped)
                each.kind = "token" if not is_own and self._chance(tokens) else each.kind
            if not {"Aura", "Equipment"}.isdisjoint(each.traits.subtypes):
                self._attach(each, permanents)

    def _add_counters(self, permanent: GameObject) -> None:
        traits = permanent.traits
        kinds = self.hints.counters or ["+1/+1"] * ("Creature" in traits.types)
        for kind in [*kinds, *[LORE] * ("Saga" in traits.subtypes), *["loyalty"] * bool(traits.loyalty)]:
            more = 20 if kind == "loyalty" else max(1, self.hints.number() - (kind == LORE))
            permanent.counters[kind] = permanent.counters.get(kind, 0) + more

    def _attach(self, permanent: GameObject, among: list[GameObject]) -> None:
        hosts = [each for each in among if "Creature" in each.traits.types and each is not permanent]
        hosts += [each for each in hosts if each.card == self._card.name] * 4
        if hosts:
            near = [each for each in hosts if each.controller == permanent.controller]
            permanent.attached_to = self._rng.choice(near or hosts).id
