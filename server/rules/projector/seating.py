"""The inputs before a game starts: opening the table, and taking or leaving a seat."""

from collections.abc import Sequence
from typing import Final

from events import vocabulary as ev
from events.values import DeckEntry, Terms
from events.vocabulary import Event
from server.rules.core.catalogue import is_by_hand
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.refusal import Refused
from server.rules.projector.driver import Driver
from server.rules.projector.table_inputs import (
    require_not_over,
    require_seated,
)
from server.rules.projector.upgrading import changed_card
from server.rules.turn.starting import register_deck
from server.rules.versions import current_version

SEATS: Final = range(2, MOST_SEATS + 1)


class Seating(Driver):
    @property
    def next_seat(self) -> int:
        players = self.state.players
        return next((player.seat for player in players if player.vacant), len(players))

    def open(
        self, seats: int, format: str, commitment: str, *, auto_pass: bool | None = True, terms: Terms | None = None
    ) -> list[Event]:
        """With `auto_pass` None the table is blind: it passes for a person only by what everyone can see."""
        terms = terms or Terms()
        if seats not in SEATS or terms.chooser not in (None, *range(seats)):
            raise Refused("bad_table", f"A table has {SEATS[0]} to {SEATS[-1]} seats.")
        passes, blind = auto_pass is not False, auto_pass is None
        self._game.emit(ev.TableOpened(seats, format, commitment, current_version(), passes, terms, blind))
        return self._batch()

    def join(
        self,
        name: str,
        deck: Sequence[DeckEntry],
        sideboard: Sequence[DeckEntry] = (),
        entropy: str = "",
        bot: str | None = None,
    ) -> list[Event]:
        """Seats a player, whose cards the catalogue must have, and starts the game if that was the last seat."""
        if self.started:
            raise Refused("table_full", "Every seat at this table is taken.")
        require_not_over(self.state)
        seat = self.next_seat
        self._game.emit(ev.PlayerJoined(seat, name, entropy, self._game.variant.starting_life, bot))
        self.hold_deck(seat, deck, sideboard)
        if self.started:
            for seat in range(self.state.seats):
                register_deck(self._game, seat, *self._decks.pop(seat))
            self._tell_of_withdrawn_cards()
            self._game.emit(ev.GameStarted())
            if not self._stepwise:
                self._start()
        return self._batch()

    def hold_deck(self, seat: int, deck: Sequence[DeckEntry], sideboard: Sequence[DeckEntry] = ()) -> None:
        """Decks are logged only as the game starts, so a game that is recovered before then must be given them."""
        self._decks[seat] = tuple(deck), tuple(sideboard)

    def stand_up(self, seat: int) -> list[Event]:
        require_not_over(self.state)
        if self.started:
            raise Refused("not_now", "The game has started. To leave it, concede.")
        require_seated(self.state, seat)
        self._decks.pop(seat, None)
        self._game.emit(ev.PlayerStoodUp(seat))
        return self._batch()

    def _tell_of_withdrawn_cards(self) -> None:
        """A deck that was taken before an upgrade, or for an earlier game of the match, is not checked again."""
        state, game = self.state, self._game
        meant = {entry.name for each in state.players for entry in (*each.deck, *each.sideboard) if entry.by_hand}
        withdrawn = [name for name in state.cards if is_by_hand(game.definition(name)) and name not in meant]
        notices = [each for name in withdrawn for each in changed_card(state, name, game.definition(name))]
        for event in notices:
            game.emit(event)
