"""Dealing afresh all that one seat cannot see. The result follows from the seed and from what that seat knows.

Objects are changed in place, so that a rule which is waiting for an answer goes on with the new cards.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from events.state import EVERYONE, GameObject, GameState, Player
from events.values import HIDDEN_ZONES, Copiable, DeckEntry
from server.lookahead.guessed_cards import guess_cards, shuffled
from server.lookahead.knowledge import Knowledge, known_in_hand, sees_face
from server.rules.actions.companions import COMPANION
from server.rules.core.catalogue import Catalogue
from server.rules.variants import variant_of

# No game counts so far, and the ids of a dealt hand must not tell which of its cards were played.
_DEALT_IDS: Final = 1 << 40
_IDS_A_HAND: Final = 1 << 12

# A card's name and its role.
Identity = tuple[str, str]


class Deal(Struct, frozen=True):
    """With `renumbers`, unknown hands get new ids. `decisions` is how many the game has opened, if it differs."""

    knowledge: Knowledge
    seed: int
    renumbers: bool
    decisions: int | None = None

    @property
    def secret(self) -> bytes:
        """For all later shuffles."""
        return hashlib.sha256(f"deal-{self.seed}".encode()).digest()

    def apply(self, state: GameState, catalogue: Catalogue) -> None:
        _Dealer(self, state, catalogue).deal()


class _Dealer:
    def __init__(self, deal: Deal, state: GameState, catalogue: Catalogue) -> None:
        self._deal, self._state, self._catalogue = deal, state, catalogue
        self._known, self._seat = deal.knowledge, deal.knowledge.seat
        self._chance = Random(deal.secret)
        self._dealt: dict[int, Identity] = {}
        entries = (entry for player in reversed(state.players) for entry in (*player.deck, *player.sideboard))
        self._oracles = {entry.name: entry.oracle for entry in entries}

    def deal(self) -> None:
        state, memory, seat = self._state, self._state.memory, self._seat
        self._forget_descriptions()
        owned: list[list[GameObject]] = [[] for _ in state.players]
        for each in (*state.objects.values(), *state.phased_out.values()):
            if each.kind == "card":
                owned[each.owner].append(each)
        for player, cards in zip(state.players, owned, strict=True):
            self._deal_to(player, cards)
        self._carry_texts()
        self._rewrite_history()
        for player in state.players:
            if player.seat != seat and self._deal.renumbers:
                self._renumber(player)
        memory.brought_in_unseen = [each for each in memory.brought_in_unseen if each[0] == seat]
        memory.random_draws = 0
        if self._deal.decisions is not None:
            memory.decisions = self._deal.decisions

    def _forget_descriptions(self) -> None:
        state, seat = self._state, self._seat
        told = sorted((key, to) for key, to in state.memory.described_to.items() if seat in to or EVERYONE in to)
        state.memory.described_to = {key: (EVERYONE if EVERYONE in to else seat,) for key, to in told}
        state.cards = {key: state.cards[key] for key, _ in told}
        self._described = set(state.cards)

    def _deal_to(self, player: Player, cards: list[GameObject]) -> None:
        state, own = self._state, player.seat == self._seat
        library = [state.objects[each] for each in player.library]
        placed = self._known.placed.union(
            player.library[-1:] if player.revealed_top or (own and player.seen_top) else ()
        )
        glimpsed = self._known.glimpses.named if self._known.glimpses else set()
        named = [each for each in library if each.id in glimpsed and each.id not in placed]
        blank = [each for each in library if each.id not in glimpsed and each.id not in placed]
        face_down = [each for each in cards if not (sees_face(each, self._seat) or each.role)]
        face_down.sort(key=lambda each: each.id)
        hand: list[GameObject] = []
        if not own:
            held = known_in_hand(state, player.seat, self._known)
            hand = [each for each in map(state.objects.__getitem__, player.hand) if each not in held]
            player.hand = [each.id for each in (*held, *hand)]

        unknown = [*face_down, *hand, *blank]
        pool = shuffled(sorted(map(_identity, unknown)), self._chance) if own else self._guess(player, cards, unknown)
        for each in face_down:
            self._become(each, pool.pop(self._fitting(each, pool)))
        for each in hand:
            self._become(each, pool.pop())
        # The order must not depend on which of the cards were glimpsed.
        spare: dict[Identity, list[GameObject]] = {}
        for each in named:
            spare.setdefault(_identity(each), []).append(each)
        order = iter(
            shuffled(sorted((*pool, *map(_identity, named))), Random(self._deal.secret + bytes([player.seat])))
        )
        blank.reverse()
        for depth, each in enumerate(library):
            if each.id not in placed:
                identity = next(order)
                card = spare[identity].pop() if spare.get(identity) else self._become(blank.pop(), identity)
                player.library[depth] = card.id
        if not own:
            self._register(player, cards)

    def _guess(self, player: Player, cards: list[GameObject], unknown: list[GameObject]) -> list[Identity]:
        """A commander that has been seen is known to be somewhere."""
        hidden = {each.id for each in unknown}
        known = [each for each in cards if each.id not in hidden]
        names = [each.own.card for each in known if each.own.card in self._state.cards]
        leaders = sorted(_identity(each) for each in unknown if each.role and self._is_public(each.card))
        seen = [(name, self._state.cards[name].faces[0].traits) for name in (*names, *(name for name, _ in leaders))]
        singleton = bool(variant_of(self._state.format).roles)
        guessed = guess_cards(seen, len(unknown) - len(leaders), self._chance, singleton=singleton)
        return shuffled([*leaders, *((name, "") for name in guessed)], self._chance)

    def _is_public(self, name: str) -> bool:
        return EVERYONE in self._state.memory.described_to.get(name, ())

    def _fitting(self, each: GameObject, pool: list[Identity]) -> int:
        """The place of a card that could have been cast face down or foretold, if there is one."""
        how = each.face_down.how if each.face_down else ""
        plain = [place for place, (_, role) in enumerate(pool) if not role] or [0]
        faces = ((place, self._catalogue.definition(pool[place][0]).printed.faces[0]) for place in plain)
        keyword = how in ("morph", "disguise", "foretell")
        return next((place for place, face in faces if keyword and how in face.text.lower()), plain[0])

    def _become(self, each: GameObject, identity: Identity) -> GameObject:
        name, role = self._dealt[each.id] = identity
        if name not in self._state.cards:
            self._state.cards[name] = self._catalogue.definition(name).printed
        if each.face_down is None:
            each.card = each.definition = name
            each.traits, each.role, each.face = self._state.cards[name].faces[0].traits, role, 0
        else:
            hidden = Copiable(name, card=name, role=role)
            each.face_down = replace(each.face_down, hidden=hidden)
            self._tell(name, (seat for seat in each.face_down.seen_by))
        return each

    def _tell(self, name: str, seats: Iterable[int]) -> None:
        told = self._state.memory.described_to.setdefault(name, ())
        if EVERYONE not in told:
            self._state.memory.described_to[name] = (*told, *(seat for seat in seats if seat not in told))

    def _register(self, player: Player, cards: list[GameObject]) -> None:
        """Their list becomes the cards that they now own."""
        state = self._state
        counts = sorted(Counter(map(_identity, cards)).items())
        player.deck = tuple(self._entry(name, count, role) for (name, role), count in counts)
        companion = COMPANION.get(player)
        player.sideboard = (self._entry(companion, 1),) if companion else ()
        for entry in player.deck:
            state.cards.setdefault(entry.name, self._catalogue.definition(entry.name).printed)
            self._tell(entry.name, [player.seat])
        player.passing = None
        if player.seen_top is not None:
            player.seen_top = state.objects[player.library[-1]].card if player.library else None

    def _entry(self, name: str, count: int, role: str = "") -> DeckEntry:
        return DeckEntry(name, count, self._oracles.get(name), role)

    def _carry_texts(self) -> None:
        """A card that was seen and is now in no list may have left a token or an effect behind."""
        players = self._state.players
        listed = {entry.name for player in players for entry in player.deck}
        missing = [name for name in sorted(self._described - listed) if self._oracles.get(name)]
        players[self._seat - 1].deck += tuple(self._entry(name, 0) for name in missing)

    def _rewrite_history(self) -> None:
        """What a dealt card was earlier this turn. A card that was seen then, and has been lost track of, stays."""
        memory = self._state.memory
        for old, new, _ in reversed(memory.this_turn.moves):
            was = memory.last_known.get(old)
            if was is not None and new in self._dealt and self._was_hidden(was):
                self._become(was, self._dealt[new])

    def _was_hidden(self, was: GameObject) -> bool:
        if was.zone in HIDDEN_ZONES:
            return was.zone == "library" or was.owner != self._seat
        return not sees_face(was, self._seat)

    def _renumber(self, player: Player) -> None:
        state = self._state
        first = _DEALT_IDS + (state.memory.next_id * len(state.players) + player.seat) * _IDS_A_HAND
        dealt = [(place, state.objects.pop(each)) for place, each in enumerate(player.hand) if each in self._dealt]
        drawn = {new for _, new, _ in state.memory.this_turn.moves}
        for place, card in dealt:
            if card.id in drawn:
                state.memory.last_known[card.id] = replace(card)
            card.id = player.hand[place] = first + place
            card.timestamp = 0
            state.objects[card.id] = card


def _identity(card: GameObject) -> Identity:
    return card.own.card, card.role
