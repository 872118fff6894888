from tests.public_surface import promised, today


def test_all_that_a_release_made_public_is_still_there():
    assert sorted(promised() - today()) == []


def test_nothing_becomes_public_by_accident():
    """If it is meant to stay for good, document it and run `python -m tests.public_surface`."""
    assert sorted(today() - promised()) == []
