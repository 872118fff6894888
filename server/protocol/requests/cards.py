"""Questions about cards, which need no game."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from server.cards.imported.records import Language
from server.protocol.requests.fields import Id, Message
from server.protocol.requests.tables import DeckTerms


class CheckDeck(DeckTerms):
    """Reads a decklist as `join` would at a table with these terms, without joining. It can `describe` the cards."""

    type: Literal["check_deck"]
    deck: str
    describe: bool = False


class Translate(Message):
    """Asks for cards, by their English names, in another language."""

    type: Literal["translate"]
    language: Language
    cards: Annotated[list[Id], Field(max_length=200, fail_fast=True)]


class SuggestNames(Message):
    """Asks for card names that begin with `text`."""

    type: Literal["suggest_names"]
    text: Id


Lookup: TypeAlias = CheckDeck | Translate | SuggestNames
