import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from events.signing import SigningKey, UnusableKey, is_signed
from tests.replays.recording import KEY

POINT = ("record", "game", 7, bytes(32))


@pytest.mark.parametrize(("place", "other"), [(0, "receipt"), (1, "other"), (2, 8), (3, b"1" * 32)])
def test_a_signature_holds_for_one_purpose_game_seq_and_hash(place, other):
    signature = KEY.sign(*POINT)
    assert is_signed(KEY.public, signature, *POINT)
    assert not is_signed(KEY.public, signature, *POINT[:place], other, *POINT[place + 1 :])


@pytest.mark.parametrize("public", ["", "not hex", "ab" * 31, SigningKey.generate().public], ids=range(4))
def test_no_other_key_passes_for_the_signer(public):
    assert not is_signed(public, KEY.sign(*POINT), *POINT)


def test_racers_all_get_the_one_key_which_only_its_owner_can_read(tmp_path):
    path = tmp_path / "new" / "key.pem"
    with ThreadPoolExecutor(8) as racers:
        keys = {key.public for key in racers.map(SigningKey.load_or_create, [path] * 8)}
    assert keys == {SigningKey.load_or_create(path).public}
    assert list(path.parent.iterdir()) == [path]
    if os.name == "posix":
        assert path.stat().st_mode & 0o777 == 0o600


def test_a_damaged_key_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "key.pem"
    path.write_text("half a key")
    with pytest.raises(UnusableKey, match="Restore it"):
        SigningKey.load_or_create(path)
    assert path.read_text() == "half a key"
