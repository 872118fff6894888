"""Real cards, which the project does not hold. They are read in place from ../shared, if it is there."""

import gzip
from functools import cache
from pathlib import Path

import msgspec
import pytest

from events.values import OracleCard
from server.cards.imported.scryfall import ScryfallCard, oracle_card
from server.cards.names import OracleIndex

DATA = Path(__file__).parents[2] / "shared" / "data"
ORACLE_FILE = DATA / "cards" / "oracle-cards.jsonl.gz"
SUPPLEMENT_FILE = DATA / "cards" / "supplement.jsonl.gz"
ABSENT = "../shared/data, which has the real cards, is absent"

needs_shared_data = pytest.mark.skipif(not ORACLE_FILE.exists(), reason=ABSENT)


@cache
def oracle_cards() -> dict[str, OracleCard]:
    """By full name. Skips the test that asks, where the file is absent."""
    if not ORACLE_FILE.exists():
        pytest.skip(ABSENT, allow_module_level=True)
    lines = b"\n".join(gzip.decompress(each.read_bytes()) for each in (ORACLE_FILE, SUPPLEMENT_FILE))
    records = msgspec.json.Decoder(ScryfallCard).decode_lines(lines)
    return {each.name: oracle_card(each) for each in records}


@cache
def oracle_index() -> OracleIndex:
    return OracleIndex(oracle_cards().values())
