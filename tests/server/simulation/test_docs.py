import re
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[3] / "docs" / "simulation.md"
STEPPING, PETTINGZOO = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("example", "ended"), [(STEPPING, "game.winners"), (PETTINGZOO, "table.game.winners")], ids=len
)
def test_an_example_plays_a_game_to_its_end(example, ended):
    names = {}
    exec(example, names)
    assert len(eval(ended, names)) == 1
