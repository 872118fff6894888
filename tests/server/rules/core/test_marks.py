from typing import NamedTuple

from events import Player
from server.rules.core.marks import Mark, MarkFamily


class Origin(NamedTuple):
    source: int
    ability: str


def marked(marks):
    return Player(0, "Alice", 20, marks=marks)


def test_a_family_finds_its_keys_again_whatever_is_in_a_card_s_name():
    family = MarkFamily("restricted mana:{}:{}", Origin, str)
    origin = Origin(12, "Circle of Protection: {Red}#static1")
    player = marked({"restricted mana:12:Circle of Protection: {Red}#static1": "RR", "monarch": 1})
    assert family.keys_on(player) == [origin]
    assert family[origin].get(player) == "RR"


def test_a_key_may_be_one_value():
    assert MarkFamily("used ability {}", int, int).keys_on(marked({"used ability 2": 1})) == [2]


def test_a_value_of_another_type_reads_as_none():
    assert Mark("blocked", tuple).get(marked({"blocked": 3})) is None
