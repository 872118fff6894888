from msgspec.structs import fields

from events import PUBLIC
from events import vocabulary as ev
from events.values import FaceDown
from events.views import view


def test_a_move_between_public_zones_loses_nothing_that_a_viewers_fold_needs():
    facts = {"controller": 1, "face": 1, "tapped": True, "bottom": True, "replaced_by": ("rebound",), "cause": 12}
    facts |= {"rule": "400.7", "face_down": FaceDown("morph"), "unseen": True, "part_of": 13, "role": "commander"}
    moved = ev.ZoneChanged(0, "graveyard", "battlefield", "effect", "Ox", 10, 11, keeps_counters=True, **facts)
    # A new field must be given a value above. Only a card that leaves a hidden zone has a size.
    assert [each.name for each in fields(moved) if getattr(moved, each.name) == each.default] == ["size"]
    assert view(moved, PUBLIC) == moved
