import pytest

from server.rules.core.mana_symbols import parse_mana


@pytest.mark.parametrize(
    ("text", "value", "colors"),
    [("", 0, ""), ("{10}{X}{X}{R}", 11, "R"), ("{2/W}{G/U}{C}", 4, "WUG"), ("{1}{B/P}{G/W/P}", 3, "WBG")],
)
def test_mana_value_and_colors(text, value, colors):
    assert (parse_mana(text).value, parse_mana(text).colors) == (value, colors)


@pytest.mark.parametrize("text", ["2R", "{Q}", "{R", "{W/2}"])
def test_what_is_no_mana_cost_is_refused(text):
    with pytest.raises(ValueError, match="not a mana cost"):
        parse_mana(text)
