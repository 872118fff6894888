"""Tests of a lone server, again with every client on one node and every game on another."""

# ruff: noqa: F401

import pytest

from tests.server.net.harness import Server
from tests.server.tables.audience.test_followers import (
    test_a_batch_committed_during_a_catch_up_waits_its_turn,
    test_a_joiner_gets_its_seat_then_the_history_then_its_own_batch_live,
    test_a_plain_table_sends_only_the_plain_messages,
    test_a_ref_comes_back_with_done_or_with_the_error,
    test_a_resume_that_is_refused_replaces_nobody,
    test_a_second_connection_for_a_seat_replaces_the_first,
    test_spectators_who_arrive_while_a_game_races_on_miss_and_repeat_nothing,
)
from tests.server.tables.requests.test_chat import (
    test_a_line_is_heard_once_across_a_reconnection,
    test_players_and_judges_talk_and_spectators_neither_hear_nor_speak,
)
from tests.server.tables.requests.test_judges import (
    test_a_call_flags_a_batch_and_stops_the_clocks_until_it_is_closed,
    test_a_judge_sees_everything_at_once_and_the_players_see_only_that_one_is_there,
    test_a_no_show_loses_the_match_by_a_judges_award,
    test_a_revoked_judge_can_do_nothing_more_and_is_sent_away,
    test_only_the_operators_token_makes_a_judge_and_only_at_a_judged_table,
)
from tests.server.tables.storage.test_broadcast_delay import (
    test_a_caster_needs_everyones_consent_and_sees_the_hands_late,
    test_no_route_runs_ahead_of_the_delay,
)
from tests.server.tables.table.test_decision_timer import (
    test_a_clock_runs_on_when_every_socket_has_closed,
    test_an_empty_bank_loses_the_game_by_an_event_that_verifies,
)
from tests.server.tables.table.test_failures import (
    test_after_an_uncertain_commit_the_log_decides,
)
from tests.server.tables.table.test_matches import (
    test_a_match_goes_to_two_wins_with_the_loser_choosing_and_records_kept_until_the_end,
    test_a_rematch_is_one_new_table_with_the_same_terms_and_any_deck,
    test_with_a_clock_the_next_game_starts_without_a_player_who_dawdles,
)
from tests.server.tables.test_lobby import (
    test_a_socket_gets_no_more_lists_once_it_follows_a_game,
    test_tables_that_everyone_has_left_expire_and_attended_ones_do_not,
    test_the_lobby_follows_a_public_table_from_open_to_over_and_never_shows_a_private_one,
)

pytestmark = pytest.mark.slow


@pytest.fixture
async def server(nodes, monkeypatch):
    owner, edge = nodes
    look_up = edge.app.registry.get

    async def once_the_owner_has_it(game):
        await owner.app.registry.get(game)
        return await look_up(game)

    monkeypatch.setattr(edge.app.registry, "get", once_the_owner_has_it)
    yield Server(edge.address, edge._sockets, owner.app, owner.services, owner.store, owner.log)
    assert owner.app.registry._epochs and not edge.app.registry._epochs
