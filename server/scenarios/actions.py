"""The steps that a player takes."""

from collections.abc import Sequence

from msgspec.structs import replace

from events import vocabulary as ev
from events.values import Decision, Option, is_player
from server.cards.notation.words.english import COLOR_NAMES
from server.rules.stack.casting import LEAVE_FROM
from server.scenarios import schema
from server.scenarios.announcing import Announcer, Picks, pick_all
from server.scenarios.errors import Impossible
from server.scenarios.playthrough import OPTIONAL_ORDERS, Playthrough, shared_out
from server.scenarios.references import Thing, expand, find_entities, listing, matching, of_entity, of_option

# These have steps of their own, so `choose` does not answer them.
_NOT_CHOICES = ("priority", "cast_offer", "may", "attackers", "blockers")


def act(play: Playthrough, step: schema.Action) -> None:
    match step:
        case schema.Cast():
            _cast(play, step)
        case schema.Activate():
            _activate(play, step)
        case schema.Suspend():
            gain_priority(play, step.by)
            _announce(play, step, _first(play, step.suspend, "suspend", "suspended"), step.pay)
        case schema.Plot():
            gain_priority(play, step.by)
            _announce(play, step, _first(play, step.plot, "plot", "plotted"), step.pay)
        case schema.Foretell():
            gain_priority(play, step.by)
            _announce(play, step, _first(play, step.foretell, "foretell", "foretold"), step.pay)
        case schema.TurnUp():
            gain_priority(play, step.by)
            if not _take_special_action(play, step, step.turn_up, "turn_up"):
                raise Impossible(f"{step.turn_up} cannot be turned face up now")
        case schema.Unlock():
            gain_priority(play, step.by)
            _announce(play, step, _first(play, step.unlock, "unlock", "unlocked"), step.pay)
        case schema.PlayLand():
            gain_priority(play, step.by, "cast_offer")
            play.answer([_first(play, step.play, "play", "played")])
        case schema.Accept():
            _accept(play, step)
        case schema.Decline():
            _offer_of(play, step.by, step.decline)
            play.answer(play.options("decline"))
        case schema.Choose():
            _choose(play, step)
        case schema.Order():
            _expect_decision(play, step.by, "order_triggers", "order_cards", *OPTIONAL_ORDERS)
            play.answer(play.in_order(step))
        case schema.Attack():
            _attack(play, step)
        case schema.Block():
            _expect_decision(play, step.by, "blockers")
            _declare(play, list(step.block.items()), "block")
        case schema.Assign():
            _expect_decision(play, step.by, "combat_damage", "divide")
            play.answer(shared_out(zip(pick_all(play, list(step.assign)), step.assign.values(), strict=True)))
        case schema.Repeat():
            _repeat(play, step)
        case schema.Concede():
            play.concede(play.seat(step.by))
    play.take_forced()


def _expect_decision(play: Playthrough, by: str, *kinds: str) -> Decision:
    decision = play.decision
    if play.seat(by) not in (decision.seat, decision.for_seat) or (kinds and decision.kind not in kinds):
        raise Impossible("the step does not fit the open decision")
    return decision


def gain_priority(play: Playthrough, by: str, *or_kinds: str) -> None:
    seat = play.seat(by)
    while play.decision.kind == "priority" and seat not in (play.decision.seat, play.decision.for_seat):
        if seat in play.state.passed or play.state.players[seat].left:
            raise Impossible(f"{by} does not get priority")
        play.pass_priority()
    _expect_decision(play, by, "priority", *or_kinds)


def _first(play: Playthrough, name: str, action: str, done: str) -> Option:
    options = play.named(name, play.options(action))
    if not options:
        raise Impossible(f"{name} cannot be {done} now")
    return options[0]


def _announce(play: Playthrough, step: schema.Announced, option: Option, pay: Sequence[str]) -> None:
    announcer = Announcer(play, step, pay)
    play.answer([option])
    announcer.announce()
    if isinstance(step, schema.Accept):
        announcer.retarget()
    announcer.check_the_rest()


def _take_special_action(play: Playthrough, step: schema.Announced, name: str, action: str) -> bool:
    ways = _of_source(play, name, play.options(action))
    for way in [each for each in ways if each.value in step.pay] or ways:
        _announce(play, step, way, [keyword for keyword in step.pay if keyword != way.value])
        return True
    return False


def _cast(play: Playthrough, step: schema.Cast) -> None:
    gain_priority(play, step.by, "cast_offer")
    for_another = play.decision.kind == "priority" and play.decision.for_seat not in (None, play.seat(step.by))
    if for_another and not play.named(step.cast, play.options("cast")):
        play.pass_priority()
        gain_priority(play, step.by)
    _first(play, step.cast, "cast", "cast")
    casts = play.options("cast")
    # An offer sets its own cost, as madness does. With priority, a cost such as flashback has to be named.
    offered = play.decision.kind == "cast_offer"
    for ways in (
        [option for option in casts if option.value in step.pay],
        [option for option in casts if option.value in (None, "free")],
        [option for option in casts if offered and option.value != "alternative"],
        [option for option in casts if option.value in ("fuse", "airbend")],
        # So does a permission that comes with the only cost at which it can be used.
        [option for option in casts if option.value == "alternative" and f":{LEAVE_FROM}" in option.id],
    ):
        if named := play.named(step.cast, ways):
            _announce(play, step, named[0], [keyword for keyword in step.pay if keyword != named[0].value])
            return
    costs = (str(option.value) for option in play.named(step.cast, casts))
    raise Impossible(f"{step.cast} can be cast only with `pay: {listing(costs)}`")


def _activate(play: Playthrough, step: schema.Activate) -> None:
    gain_priority(play, step.by, "cast_offer", "may")
    if color := next((letter for letter, name in COLOR_NAMES.items() if step.choose == [name]), None):
        step = replace(step, mana=color, choose=[])
    wanted = [each for each in play.options("activate") if step.ability in (None, each.value) and step.mana is None]
    if options := _of_source(play, step.activate, wanted):
        _announce(play, step, options[0], step.pay)
        return
    if any(_take_special_action(play, step, step.activate, action) for action in ("turn_up", "foretell")):
        return
    if special := play.named(
        step.activate,
        [*play.options("unlock"), *play.options("companion"), *play.options("exemption"), *play.options("discard")],
    ):
        _announce(play, step, special[0], step.pay)
        return
    if make_mana := play.options("mana"):
        play.answer(make_mana)
        for option in _of_source(play, step.activate, play.options()):
            # The id of a way to make mana is its source, the number of its ability, and the mana.
            number = int(option.id.split(":")[1])
            if step.ability in (None, number) and step.mana in (
                None,
                option.value,
                "".join(dict.fromkeys(str(option.value))),
            ):
                _announce(play, step, option, step.pay)
                return
    raise Impossible(f"that ability of {step.activate} cannot be activated now")


def _of_source(play: Playthrough, name: str, options: Sequence[Option]) -> list[Option]:
    """An object can have several options, so namesakes are counted by object."""
    if by_name := play.named(name, [option for option in options if not option.objects]):
        return by_name
    options = [option for option in options if option.objects]
    sources = list(dict.fromkeys(option.objects[0] for option in options))
    places = matching(play.state, name, [of_entity(play.state, each) for each in sources])
    return [option for place in places for option in options if option.objects[0] == sources[place]]


def _offer_of(play: Playthrough, by: str, name: str) -> Decision:
    """The open "may" of a card, which can also be an offer to cast or a choice that may be left empty."""
    decision = _expect_decision(play, by)
    about = [Thing((decision.card or "",), decision.seat)]
    if decision.source is not None:
        about.append(of_entity(play.state, decision.source))
    for option in play.options("cast"):
        about += [of_option(play.state, option), *(of_entity(play.state, each) for each in option.objects)]
    optional = decision.kind in ("may", "cast_offer", "consent") or decision.min == 0
    if not optional or not matching(play.state, name, about):
        raise Impossible("the step does not fit the open decision")
    return decision


def _accept(play: Playthrough, step: schema.Accept) -> None:
    if _offer_of(play, step.by, step.accept).kind == "cast_offer":
        choices = {key: getattr(step, key) for key in schema.Announced.__struct_fields__}
        _cast(play, schema.Cast(cast=step.accept, **choices))
        return
    if not play.options("accept"):
        raise Impossible("the open decision takes `choose`, not `accept`")
    _announce(play, step, play.options("accept")[0], step.pay)


def _repeat(play: Playthrough, step: schema.Repeat) -> None:
    gain_priority(play, step.by)
    seat = play.seat(step.by)
    if step.last > len(play.steps_began):
        raise Impossible(f"only {len(play.steps_began)} steps of play came before it")
    opponents = {player.name: player.seat for player in play.state.players if player.seat != seat}
    if strangers := step.shorten.keys() - opponents.keys():
        raise Impossible(f"only an opponent can shorten it, not {listing(sorted(strangers))}")
    asked = (event.decision for event in play.events if isinstance(event, ev.DecisionOpened))
    own = (each.id for each in asked if (each.seat, each.kind) == (seat, "priority"))
    since = next(each for each in own if each >= play.steps_began[-step.last])
    play.repeat(since, step.repeat, {opponents[name]: after for name, after in step.shorten.items()})


def _choose(play: Playthrough, step: schema.Choose) -> None:
    if _expect_decision(play, step.by).kind in _NOT_CHOICES:
        raise Impossible("the step does not fit the open decision")
    if play.decision.kind == "card_name":
        name = ", ".join(map(str, step.choose))
        if name not in play.name_picks:
            raise Impossible(f'"{name}" is not the name of one card, or of one face. A name with a comma needs quotes')
        play.answer([Option(play.name_picks[name], "name")])
        return
    picks = Picks([str(each) if isinstance(each, int) else each for each in step.choose])
    play.answer(picks.take(play))
    # One trigger can ask for several targets in a row, with nothing happening in between.
    while _still_announcing(play) and play.decision.kind == "targets" and (picks.left or play.decision.min == 0):
        play.answer(picks.take(play))
    if picks.left:
        raise Impossible(f"{listing(picks.names())} cannot be chosen")


def _still_announcing(play: Playthrough) -> bool:
    return [type(event) for event in play.batches[-1]] == [ev.DecisionAnswered, ev.DecisionOpened]


def _attack(play: Playthrough, step: schema.Attack) -> None:
    decision = _expect_decision(play, step.by, "attackers")
    if isinstance(step.attack, dict):
        _declare(play, list(step.attack.items()), "attack")
        return
    opponents = (play.state.players[each.objects[1]].name for each in decision.options if is_player(each.objects[1]))
    at = step.at or next(opponents, None)
    if at is None:
        raise Impossible("no player can be attacked")
    _declare(play, [(name, at) for name in step.attack], "attack")


def _declare(play: Playthrough, pairs: Sequence[tuple[str, str | list[str]]], verb: str) -> None:
    """Attacks and blocks are both a creature and what it faces. One is used again only if it has no free namesake."""
    options, picked = play.options(), list[Option]()
    for names, faced in pairs:
        for name in expand([names]):
            used = {option.objects[0] for option in picked}
            own = sorted(_of_source(play, name, options), key=lambda option: option.objects[0] in used)
            taken: list[int] = []
            for faced_name in [faced] if isinstance(faced, str) else expand(faced):
                among = [option.objects[1] for option in options]
                meant = [each for each in find_entities(play.state, faced_name, among) if each not in taken][:1]
                option = next((each for each in own if each.objects[1] in meant and each not in picked), None)
                if option is None:
                    raise Impossible(f"{name} cannot {verb} {faced_name}")
                picked.append(option)
                taken += meant
                own = [each for each in own if each.objects[0] == option.objects[0]]
    play.answer(picked)
