"""Records of games that real clients signed, rewritten with the server's key and secret."""

import pytest
from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Batch, Chain
from events.changes import Change
from events.log import all_batches
from events.values import Passing
from replays.reading import ReplayFile
from replays.writing import record_lines
from server.cards import CATALOGUE
from server.cards.starters import COMMANDER_STARTERS
from server.judging.verifying import verify
from server.rules.core.chance import Chance
from server.rules.projector.recovery import recover
from tests.invented_cards import JUGGLER, add, card, data_folder
from tests.replays import outside_verifier as outside
from tests.server.net.harness import Burner, on_the_move, play_until
from tests.server.players.keyed import ANN, BOB, answers_of, seated
from tests.server.tables.requests.test_shortcuts import activations

__all__ = ["data_folder"]


class Forger:
    def __init__(self, server, game):
        self.game, self.secret, self.key = game, server.store.keys(game).secret, server.services.key
        self.batches = [each.open() for each in all_batches(server.store, game)]

    def cut_after(self, kind, fits=lambda _: True):
        """Keeps the batches up to the first that has such an event."""
        found = (each.seq for each in self.batches if any(isinstance(e, kind) and fits(e) for e in each.events))
        del self.batches[next(found) :]

    def rewrite(self, kind, change):
        last = self.batches[-1]
        self.batches[-1] = replace(last, events=[change(e) if isinstance(e, kind) else e for e in last.events])

    def play(self, act):
        rules, _ = recover(CATALOGUE, Chance(self.secret), [event for each in self.batches for event in each.events])
        self.batches.append(Batch(0, self.batches[-1].time, act(rules)))

    def findings(self):
        """The statuses of `rules` and `answers`. The outside verifier must agree on the second."""
        if not isinstance(self.batches[-1].events[-1], ev.GameEnded):
            self.play(lambda rules: rules.abandon("expired"))
        chain = Chain(self.game, self.secret)
        sealed = [chain.seal(each.events, each.time, each.signed) for each in self.batches]
        self.content = content = b"".join(record_lines(self.game, sealed, self.secret, self.key))
        self.found = verify(ReplayFile(content), CATALOGUE).findings
        try:
            outcome = "unchecked" if outside.check_answers(content)[1] else "passed"
        except AssertionError:
            outcome = "failed"
        assert (self.found["chain"].status, self.found["answers"].status) == ("passed", outcome)
        return self.found["rules"].status, outcome


async def test_the_commander_is_signed_with_the_deck(server):
    ann, _ = await seated(server, deck=COMMANDER_STARTERS["elas"], format="commander")
    await ann.concede()
    assert (await answers_of(ann)).status == "passed"
    (forger := Forger(server, ann.game)).cut_after(ev.DeckRegistered)

    def with_another_commander(registered):
        other = next(each for each in registered.deck if each.count == 1 and not each.role)
        deck = tuple(replace(each, role="commander" if each is other else "") for each in registered.deck)
        return replace(registered, deck=deck)

    forger.rewrite(ev.DeckRegistered, with_another_commander)
    forger.batches.append(Batch(0, 0, [ev.GameAbandoned("expired"), ev.GameEnded((), "", "")]))
    assert forger.findings()[1] == "failed"


async def test_so_is_which_cards_are_played_by_hand(data_folder, server):
    add(JUGGLER)
    ann, _ = await seated(server, deck="20 Mountain\n20 Kettle Juggler", by_hand=True)
    await ann.concede()
    assert (await answers_of(ann)).status == "passed"
    (forger := Forger(server, ann.game)).cut_after(ev.DeckRegistered)
    forger.rewrite(ev.DeckRegistered, lambda e: replace(e, deck=tuple(replace(each, by_hand=True) for each in e.deck)))
    assert forger.findings()[1] == "failed"


@pytest.mark.parametrize(("reason", "status"), [("conceded", "failed"), ("dropped", "passed")])
async def test_a_judged_table_drops_a_player_and_cannot_concede_for_them(server, reason, status):
    ann, _ = await seated(server, judge=server.judge_token())
    forger = Forger(server, ann.game)
    forger.play(lambda rules: rules.concede(0, reason))
    assert forger.findings() == ("passed", status)
    assert ("in batch 4 is the server's word" in forger.found["answers"].detail) == (reason == "dropped")


async def test_nobody_is_dropped_from_a_table_without_a_judge(server):
    ann, _ = await seated(server)
    forger = Forger(server, ann.game)
    forger.play(lambda rules: rules.concede(0, "stalling"))
    forger.rewrite(ev.PlayerConceded, lambda event: replace(event, reason="dropped"))
    forger.rewrite(ev.PlayerLost, lambda event: replace(event, reason="was dropped from the event"))
    assert forger.findings()[0] == "failed"


async def test_a_judges_correction_that_ends_the_game_is_said_to_be_the_servers_word(server):
    players = await seated(server, judge=server.judge_token())
    await play_until(players, lambda decision: decision.kind == "priority")
    forger = Forger(server, players[0].game)
    forger.play(lambda rules: rules.correct(Change("set_life", seat=0, life=0), "Judy", "Because"))
    assert isinstance(forger.batches[-1].events[-1], ev.GameEnded) and forger.findings() == ("passed", "passed")
    assert f"in batch {len(forger.batches)} is the server's word" in forger.found["answers"].detail


async def test_a_proposal_and_the_agreement_to_it_cannot_be_changed_or_made_up(server):
    asked, other, _ = await play_until(await seated(server), lambda decision: decision.kind == "priority")
    await asked.by_hand.propose(Change("set_life", seat=0, life=13), " A missed trigger ")
    await other.by_hand.answer(await other.by_hand.next_proposal(), agrees=True)
    await other.concede()
    assert (await answers_of(other)).status == "passed"
    changed, agreed = Forger(server, other.game), Forger(server, other.game)
    changed.cut_after(ev.ChangeProposed)
    changed.rewrite(ev.ChangeProposed, lambda event: replace(event, change=replace(event.change, life=1)))
    agreed.cut_after(ev.ChangeProposed)
    agreed.play(lambda rules: rules.answer_proposal(other.seat, 1, agrees=True))
    assert changed.findings() == agreed.findings() == ("passed", "failed")


async def test_an_input_that_was_held_back_is_not_proven_after_later_ones(server):
    ann, bob = await seated(server, (ANN, None), auto_pass=False)
    held = await ann._session._with_signature("offer_draw", {})
    await play_until([ann, bob], lambda decision: decision.id > 8)
    await ann._session.connection.send("offer_draw", **held)
    await ann.concede()
    assert Forger(server, ann.game).findings() == ("passed", "unchecked")


async def test_a_setting_whose_value_no_later_signature_fixes_is_named(server):
    ann, _ = await seated(server)
    await ann.passing.hold_priority()
    (loose := Forger(server, ann.game)).rewrite(
        ev.PassingChanged, lambda e: replace(e, passing=Passing(auto_pass=True))
    )
    await ann.concede()
    assert loose.findings() == ("passed", "passed")
    assert "which passing setting was chosen in batch 4" in loose.found["answers"].detail
    assert "passing setting" not in (await answers_of(ann)).detail


async def a_shortcut(server, identities):
    """Its proposer, who has shown a loop that gains 1 life and asks for five more rounds, and their opponent."""
    add(card("Spring", "{0}: You gain 1 life.", mana_cost="{0}", type_line="Artifact", power=None, toughness=None))
    players = await seated(server, identities, deck="40 Spring")
    ann, bob, since = await play_until(players, lambda d: activations(d) and not players[0].view.stack, Burner())
    await ann.answer(since, activations(since)[:1])
    *_, now = await play_until(players, lambda _: not ann.view.stack)
    await ann.passing.repeat(now, since, 5)
    await on_the_move(players)
    return ann, bob


async def test_a_shortcut_has_only_the_moves_that_were_shown(data_folder, server):
    ann, _ = await a_shortcut(server, (ANN, BOB))
    true, doubled, moved = (Forger(server, ann.game) for _ in range(3))
    doubled.rewrite(ev.ShortcutProposed, lambda event: replace(event, moves=event.moves * 2))
    moved.rewrite(ev.ShortcutProposed, lambda event: replace(event, moves=event.moves * 2, since=0))
    assert true.findings() == ("passed", "passed")
    assert (doubled.findings(), moved.findings()) == (("failed", "passed"), ("passed", "failed"))


async def test_an_answer_that_a_shortcut_leaves_to_its_player_must_be_signed(data_folder, server):
    ann, bob = await a_shortcut(server, (ANN, BOB))
    await bob.passing.shorten(await bob.wait(), 2)
    asked = await bob.wait()
    added, hidden = Forger(server, ann.game), Forger(server, ann.game)
    for forger in (added, hidden):
        forger.play(lambda rules: rules.answer(asked.seat, asked.id, asked.default))
    last, before = hidden.batches.pop(), hidden.batches.pop()
    hidden.batches.append(replace(before, events=[*before.events, *last.events]))
    assert (added.findings(), hidden.findings()) == (("passed", "failed"), ("failed", "passed"))
