"""A one-off stands for the very text that it was written for, and only where the grammar cannot read it."""

import pytest
from msgspec.structs import replace

from server.cards.one_offs.index import OneOff, all_one_offs, with_one_offs
from server.cards.oracle import Unsupported, compile_card
from server.cards.oracle.assembly.lines import lines_of
from tests.shared_cards import needs_shared_data, oracle_cards

pytestmark = needs_shared_data


def cards_with_one_offs():
    return [card for card in oracle_cards().values() if any(face.name in all_one_offs() for face in card.faces)]


def compiles(card):
    try:
        compile_card(card)
    except Unsupported:
        return False
    return True


def with_faces(card, change):
    return replace(card, faces=tuple(change(face) if face.name in all_one_offs() else face for face in card.faces))


def test_each_one_off_finds_its_lines_on_a_card_that_is_supported():
    faces = [face for card in cards_with_one_offs() if compiles(card) for face in card.faces]
    found = {
        (face.name, part.digests)
        for face in faces
        for part in with_one_offs(face.name, lines_of(face))
        if isinstance(part, OneOff)
    }
    assert found == {(name, each.digests) for name, written in all_one_offs().items() for each in written}
    assert found


def test_no_one_off_stands_for_changed_text():
    def reworded(face):
        return replace(face, text="\n".join(f"{line} Juggle." for line in face.text.splitlines()))

    for card in cards_with_one_offs():
        for face in with_faces(card, reworded).faces:
            assert all(isinstance(part, str) for part in with_one_offs(face.name, lines_of(face))), face.name


@pytest.mark.slow
def test_the_grammar_cannot_read_a_card_that_has_a_one_off():
    def renamed(face):
        return replace(face, name=f"{face.name}x", text=face.text.replace(face.name, f"{face.name}x"))

    assert [card.name for card in cards_with_one_offs() if compiles(with_faces(card, renamed))] == []
