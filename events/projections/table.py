from copy import deepcopy

from events import vocabulary as ev
from events.projections.registry import claim_id, note_choice, only_tell, projects
from events.projections.shortcuts import note_move
from events.projections.zones import take_out
from events.state import EVERYONE, GameObject, GameState, Player
from events.values import HIDDEN_ZONES

only_tell(ev.GameForked, ev.GameStarted, ev.HandKept, ev.PlayerLost)

_NO_WAY_OUT_OF_A_LOOP = frozenset({"priority", "order_triggers"})


@projects(ev.TableOpened)
def table_opened(state: GameState, event: ev.TableOpened) -> None:
    state.seats = event.seats
    state.format = event.format
    state.commitment = event.commitment
    state.rules_version = event.rules_version
    state.auto_pass, state.blind = event.auto_pass, event.blind
    state.terms = event.terms


@projects(ev.PlayerJoined)
def player_joined(state: GameState, event: ev.PlayerJoined) -> None:
    state.memory.starting_life = event.life
    clock = state.terms.clock
    player = Player(event.seat, event.name, event.life, event.entropy, event.bot)
    player.time_left = None if clock is None else clock.bank
    state.players[event.seat : event.seat + 1] = [player]


@projects(ev.CardDescribed)
def card_described(state: GameState, event: ev.CardDescribed) -> None:
    if event.definition not in state.cards:
        # An event's caster may have known it in a hand by its name alone.
        for each in (state.objects[held] for player in state.players for held in player.hand):
            if each.definition == event.definition:
                each.traits = event.printed.faces[each.face].traits
    state.cards[event.definition] = event.printed
    told = state.memory.described_to
    told[event.definition] = (EVERYONE,) if event.seat is None else (*told.get(event.definition, ()), event.seat)


@projects(ev.DeckRegistered)
def deck_registered(state: GameState, event: ev.DeckRegistered) -> None:
    seat = event.seat
    player = state.players[seat]
    player.deck, player.sideboard, player.library_size = event.deck, event.sideboard, event.size
    if event.first_id is None:
        return
    cards = ((entry.name, entry.role) for entry in event.deck for _ in range(entry.count))
    for card_id, (name, role) in enumerate(cards, event.first_id):
        traits = state.cards[name].faces[0].traits
        card = state.objects[card_id] = GameObject(card_id, name, name, seat, seat, seat, "library", traits, card_id)
        card.role = role
        player.library.append(card_id)
    claim_id(state, event.first_id + event.size - 1)


@projects(ev.StartingPlayerChosen)
def starting_player_chosen(state: GameState, event: ev.StartingPlayerChosen) -> None:
    state.starting_seat = state.active = event.seat
    state.chooser = event.chooser


@projects(ev.MulliganTaken)
def mulligan_taken(state: GameState, event: ev.MulliganTaken) -> None:
    state.players[event.seat].mulligans += 1


@projects(ev.DecisionOpened)
def decision_opened(state: GameState, event: ev.DecisionOpened) -> None:
    state.decision = event.decision
    state.memory.decisions = event.decision.id


@projects(ev.DecisionAnswered)
def decision_answered(state: GameState, event: ev.DecisionAnswered) -> None:
    decision = state.decision
    if decision is not None:
        # 732.5, 732.6: a loop in which everyone declines goes on as though it were mandatory.
        if decision.kind not in _NO_WAY_OUT_OF_A_LOOP and len(decision.options) > 1 and event.choice != ("decline",):
            note_choice(state)
        if state.memory.shortcut is not None:
            note_move(state.memory.shortcut, event.seat, decision.kind)
    state.decision = state.proposal = None


@projects(ev.DecisionWithdrawn)
def decision_withdrawn(state: GameState, event: ev.DecisionWithdrawn) -> None:
    state.decision = None


@projects(ev.RandomDrawn)
def random_drawn(state: GameState, event: ev.RandomDrawn) -> None:
    state.memory.random_draws = event.draw + 1


@projects(ev.LoopWatched)
def loop_watched(state: GameState, event: ev.LoopWatched) -> None:
    memory = state.memory
    memory.loop_mark, memory.loop_lows = event.mark, dict(event.lows)
    memory.loop_progress, memory.loop_ends = event.progress, event.ends


@projects(ev.PlayerConceded)
def player_conceded(state: GameState, event: ev.PlayerConceded) -> None:
    state.players[event.seat].conceded = event.reason
    state.proposal = None


@projects(ev.PlayerLeft)
def player_left(state: GameState, event: ev.PlayerLeft) -> None:
    player = state.players[event.seat]
    controlled = (each for each in state.battlefield if state.objects[each].controller == event.seat)
    had = map(state.objects.__getitem__, (*player.graveyard, *controlled))
    state.memory.left_with[event.seat] = deepcopy(list(had))
    state.memory.last_hand_sizes[event.seat] = player.hand_size
    for owned in [each for each in state.objects.values() if each.owner == event.seat]:
        take_out(state, owned.id, owned.zone, event.seat)
        if owned.zone in HIDDEN_ZONES:
            del state.memory.last_known[owned.id]
        elif owned.zone == "battlefield":
            state.memory.this_turn.moves.append((owned.id, owned.id, "leave"))
    for away in [each for each in state.phased_out.values() if each.owner == event.seat]:
        state.memory.last_known[away.id] = state.phased_out.pop(away.id)  # 702.26k
    player.left = True
    player.hand_size = player.library_size = 0
    player.mana = ""
    player.revealed_hand = None
    state.passed.clear()


@projects(ev.GameEnded)
def game_ended(state: GameState, event: ev.GameEnded) -> None:
    state.over = True
    state.winners = event.winners
    state.decision = state.priority = state.proposal = state.acting = None


@projects(ev.RulesVersionChanged)
def rules_version_changed(state: GameState, event: ev.RulesVersionChanged) -> None:
    state.rules_version = event.rules_version


@projects(ev.CardChanged)
def card_changed(state: GameState, event: ev.CardChanged) -> None:
    state.cards[event.definition] = event.printed
    for each in state.objects.values():
        # A spell or permanent has its own `traits_changed`, since effects may apply to it.
        if each.definition == event.definition and each.zone not in ("battlefield", "stack"):
            each.traits = event.printed.faces[each.face].traits


@projects(ev.KeysRenamed)
def keys_renamed(state: GameState, event: ev.KeysRenamed) -> None:
    state.memory.renamed_keys.update(event.keys)


@projects(ev.StateSet)
def state_set(state: GameState, event: ev.StateSet) -> None:
    fresh = event.state.copy()
    for name in GameState.__struct_fields__:
        setattr(state, name, getattr(fresh, name))
