"""The stored format only grows, and nothing reaches an audience without a decision that it may."""

import msgspec

from events import CASTER, JUDGE, PUBLIC, Audience, Batch, view
from events import vocabulary as ev
from events.batches import EVENT_TYPES
from events.projections.registry import PROJECTIONS
from events.values import Link, Ongoing
from events.views import _REDACTED, _SHOWN_WHOLE
from server.rules.versions import VERSIONS


def stored_fields():
    for name, definition in sorted(msgspec.json.schema(Batch)["$defs"].items()):
        fields = {key: value for key, value in definition["properties"].items() if key != "type"}
        tag = definition["properties"].get("type", {"enum": [name]})["enum"][0]
        shown = [
            f"{key}={msgspec.json.encode(value['default']).decode()}" if "default" in value else key
            for key, value in fields.items()
        ]
        yield tag, sorted(shown)


def test_tags_fields_and_defaults_are_those_on_record():
    """To add a field, give it a default, decide in events/views.py who may see it, and list it in versions.toml."""
    listed = {}
    for _, version in sorted(VERSIONS.items(), key=lambda each: int(each[0])):
        for name, fields in version.stored.items():
            listed.setdefault(name, []).extend(fields.split())
    # Fields are stored by name, so their order is no part of the format.
    assert dict(stored_fields()) == {name: sorted(fields) for name, fields in listed.items()}


def test_every_event_is_folded_and_exported_and_its_audience_is_decided():
    assert set(PROJECTIONS) == set(EVENT_TYPES) == {getattr(ev, name) for name in ev.__all__} - {ev.Event}
    assert _SHOWN_WHOLE.isdisjoint(_REDACTED)
    assert set(EVENT_TYPES) - _SHOWN_WHOLE - set(_REDACTED) == {ev.RandomDrawn, ev.LoopWatched, ev.KeysRenamed}


def test_a_draw_is_seen_by_its_player_and_casters_and_only_counted_by_others():
    draw = ev.ZoneChanged(0, "library", "hand", "draw", "Shock", 11, 90)
    counted, seen = (
        ev.ZoneChanged(0, "library", "hand", "draw"),
        ev.ZoneChanged(0, "library", "hand", "draw", "Shock", None, 90),
    )
    audiences = (PUBLIC, Audience.of_seat(1), Audience.of_seat(0), CASTER, JUDGE)
    assert [view(draw, audience) for audience in audiences] == [counted, counted, seen, seen, draw]


def test_a_cast_does_not_tell_which_card_of_the_hand_it_was():
    assert view(ev.ZoneChanged(0, "hand", "stack", "cast", "Shock", 90, 95), PUBLIC).object is None


def test_library_order_randomness_and_bound_values_are_for_judges_alone():
    trigger = Ongoing(20, 0, 15, "Shock", "", link=Link("Shock#triggered1", {"it": (90,)}))
    for audience in (PUBLIC, Audience.of_seat(0), CASTER):
        assert view(ev.LibraryShuffled(0, 3, (12, 11)), audience) == ev.LibraryShuffled(0)
        assert view(ev.LibraryArranged(0, 1, 0, (12,)), audience) == ev.LibraryArranged(0, 1)
        assert view(ev.RandomDrawn(3, (11, 12), (12, 11)), audience) is None
        assert view(ev.AbilityTriggered(trigger), audience).trigger.link is None
