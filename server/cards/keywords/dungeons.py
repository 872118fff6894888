"""309: the three dungeons that any player may venture into. One is shown as an object in the command zone."""

from functools import partial
from itertools import permutations
from typing import Final

from msgspec.structs import replace

from events.state import GameObject
from events.values import Option
from server.cards.keywords.evergreen import DEATHTOUCH
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.keywords.speed import ensure_carrier
from server.cards.keywords.venture import enter_room, go_deeper, rooms_of
from server.cards.notation.building import face, token
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, OPPONENTS, YOU
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.statics.stats import Boost
from server.rules.actions.card_types.dungeons import EntersRoom, dungeon_card
from server.rules.actions.designations import Designation
from server.rules.actions.library import by_name, draw, reveal
from server.rules.actions.life import lose_life
from server.rules.actions.prohibitions import can_be_sacrificed
from server.rules.actions.zone_changes import move_all
from server.rules.combat.attacking import CANT_ATTACK
from server.rules.core.asking import Ask, ask_objects, pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh
from server.rules.stack.casting_in_resolution import offer_cast

_TRIBUTE: Final = ("Artifact", "Creature", "Land")


def _tributes(ctx: Context, seat: int) -> list[GameObject]:
    able = (each for each in ctx.game.permanents(seat) if can_be_sacrificed(ctx.game, each))
    return [each for each in able if not set(_TRIBUTE).isdisjoint(each.traits.types)]


class _Toll(Effect, frozen=True):
    """101.4: the players choose in turn, and then it all happens at once."""

    verb: str

    def _among(self, ctx: Context, seat: int) -> list[GameObject]:
        return ctx.game.hand(seat) if self.verb == "discard" else _tributes(ctx, seat)

    def run(self, ctx: Context) -> Play[None]:
        game, text = ctx.game, f"choose one to {self.verb}, or none to lose 2 life"
        paid: dict[int, list[GameObject]] = {}
        for seat in game.apnap():
            among = partial(self._among, ctx, seat)
            paid[seat] = yield from pick_objects(game, seat, self.verb, among, ctx.source, text, up_to=True)
        yield from move_all(game, [each for picks in paid.values() for each in picks], "graveyard", self.verb)
        for seat in (seat for seat, picks in paid.items() if not picks):
            yield from lose_life(game, seat, 2)

    def describe(self, words: Words) -> str:
        what = "a card" if self.verb == "discard" else "an artifact, a creature or a land"
        return f"each player loses 2 life unless they {self.verb} {what}"


def _stand_for(picks: list[GameObject]) -> int:
    """How many of the three types they can stand for, each for one."""
    best = 0
    for order in permutations(_TRIBUTE):
        left = sorted(picks, key=lambda each: len(set(_TRIBUTE).intersection(each.traits.types)))
        for kind in order:
            left = [each for each in left if each is not next((e for e in left if kind in e.traits.types), None)]
        best = max(best, len(picks) - len(left))
    return best


class _OneOfEach(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        def check(picks: list[GameObject]) -> str | None:
            return None if _stand_for(picks) == len(picks) else "Pick an artifact, a creature and a land."

        def ask() -> Play[list[GameObject]]:
            among, default = _tributes(ctx, ctx.controller), list[GameObject]()
            for each in among:
                default += [each] * (check([*default, each]) is None)
            asking = ask_objects(ctx.game, ctx.controller, "sacrifice", among, ctx.source)
            return asking.pick(len(default), len(default), default, check)

        yield from move_all(ctx.game, (yield from afresh(ctx.game, ask)), "graveyard", "sacrifice")

    def describe(self, words: Words) -> str:
        return "sacrifice an artifact, a creature and a land"


class _WizardsGift(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat, first = ctx.game, ctx.controller, ctx.game.next_id
        yield from draw(game, seat, 3)
        drawn = {new for _, new, reason in game.state.memory.this_turn.moves if reason == "draw" and new >= first}
        cards = by_name([each for each in game.hand(seat) if each.id in drawn])
        reveal(game, cards)
        yield from offer_cast(ctx, seat, [Permit.free(card) for card in cards], hidden=True)

    def describe(self, words: Words) -> str:
        return "draw three cards and reveal them. You may cast one of them without paying its mana cost"


def _dungeon(name: str, *rooms: tuple[str, Effect, str]) -> Card:
    """Each room is its name, what it does, and the rooms that it leads to, with semicolons between."""
    abilities = (
        Triggered(effect, EntersRoom(room, tuple(filter(None, onward.split("; "))))) for room, effect, onward in rooms
    )
    return Card(name, (face(name, "", "Dungeon", *abilities),), "emblem")


_HORROR: Final = token("B", "Legendary Creature — God Horror", "4/4", DEATHTOUCH).faces[0]
_ATROPAL: Final = Card("The Atropal", (replace(_HORROR, traits=replace(_HORROR.traits, name="The Atropal")),), "token")
_RUNESTONES: Final = steps(exile(TopCards(YOU, 2)), Lasting(MayPlay(lands=True), "", MOVED))
DUNGEONS: Final = (
    _dungeon(
        "Lost Mine of Phandelver",
        ("Cave Entrance", Scry(1), "Goblin Lair; Mine Tunnels"),
        ("Goblin Lair", CreateTokens(token("R", "Creature — Goblin", "1/1")), "Storeroom; Dark Pool"),
        ("Mine Tunnels", CreateTokens(TREASURE), "Dark Pool; Fungi Cavern"),
        ("Storeroom", AddCounters(target(CREATURE), PLUS_ONE), "Temple of Dumathoin"),
        ("Dark Pool", steps(LosesLife(1, OPPONENTS), GainsLife(1)), "Temple of Dumathoin"),
        ("Fungi Cavern", modify(target(CREATURE), Boost(-4, 0), until="your_next_turn"), "Temple of Dumathoin"),
        ("Temple of Dumathoin", DrawCards(), ""),
    ),
    _dungeon(
        "Tomb of Annihilation",
        ("Trapped Entry", LosesLife(1, EACH_PLAYER), "Veils of Fear; Oubliette"),
        ("Veils of Fear", _Toll("discard"), "Sandfall Cell"),
        ("Sandfall Cell", _Toll("sacrifice"), "Cradle of the Death God"),
        ("Oubliette", steps(Discard(), _OneOfEach()), "Cradle of the Death God"),
        ("Cradle of the Death God", CreateTokens(_ATROPAL), ""),
    ),
    _dungeon(
        "Dungeon of the Mad Mage",
        ("Yawning Portal", GainsLife(1), "Dungeon Level"),
        ("Dungeon Level", Scry(1), "Goblin Bazaar; Twisted Caverns"),
        ("Goblin Bazaar", CreateTokens(TREASURE), "Lost Level"),
        ("Twisted Caverns", modify(target(CREATURE), Restrict(CANT_ATTACK), until="your_next_turn"), "Lost Level"),
        ("Lost Level", Scry(2), "Runestone Caverns; Muiral's Graveyard"),
        ("Runestone Caverns", _RUNESTONES, "Deep Mines"),
        ("Muiral's Graveyard", CreateTokens(token("B", "Creature — Skeleton", "1/1"), 2), "Deep Mines"),
        ("Deep Mines", Scry(3), "Mad Wizard's Lair"),
        ("Mad Wizard's Lair", _WizardsGift(), ""),
    ),
)


class VentureIn(Effect, frozen=True):
    """701.49a."""

    dungeons: tuple[Card, ...] = DUNGEONS

    def run(self, ctx: Context) -> Play[None]:
        game, seat = ctx.game, ctx.controller
        initiative = (holder.source for title, holder in game.standing(Designation) if title.mark == "initiative")
        if (yield from go_deeper(ctx, next(initiative, None))):
            return
        ask: Ask[Card] = Ask(game, seat, "modes", ctx.source, "a dungeon")
        for number, each in enumerate(self.dungeons, 1):
            ask.add(Option(f"mode{number}", "mode", value=each.name, text=each.name), each)
        ask.outlives = lambda: False
        ensure_carrier(game, seat, (yield from ask.one()))
        if card := dungeon_card(game, seat):
            yield from enter_room(Context(game, card, seat), card.card, rooms_of(ctx, card)[:1])

    def describe(self, words: Words) -> str:
        return "venture into the dungeon"
