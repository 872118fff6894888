"""Each kind of effect has a scenario that passes with it and fails without it."""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

import server.cards
import server.rules
from events.values import Traits
from server.cards.by_hand.faces import by_hand_face
from server.cards.notation.effects.life import GainsLife
from server.rules.core import catalogue
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.rule_changes import MulliganAction, OpeningAction
from server.scenarios import UnusableScenario, read_file, read_text, run
from tests.server.cards.disabling import FAMILIES, disabled
from tests.server.rules.turn.test_opening_hands import dealt
from tests.server.rules.turn.test_starting import answer
from tests.shared_cards import needs_shared_data, oracle_index

FOLDER = Path(__file__).parents[2] / "scenarios"
CALL = re.compile(r"(?<!class )\b(\w+)\(")


def concrete_kinds():
    """Those that the source builds, and those that nothing derives from, so that a dead one is reported too."""
    modules = [
        importlib.import_module(each.name)
        for package in (server.cards, server.rules)
        for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    built = [vars(module).get(name) for module in modules for name in CALL.findall(source(module))]
    classes = dict.fromkeys(each for module in modules for each in vars(module).values() if inspect.isclass(each))
    kinds = (each for each in classes if issubclass(each, FAMILIES) and not only_advises(each))
    # It does nothing but show a line of a card that is played by hand.
    (shown, *_) = map(type, by_hand_face(Traits(""), "Juggle.").abilities)
    return [kind for kind in kinds if kind is not shown and (kind in built or not kind.__subclasses__())]


def source(module):
    return Path(module.__file__).read_text(encoding="utf-8")


def only_advises(kind):
    """It plays as the kind that it derives from, and only tells bots something else about its target."""
    return [name for name, member in vars(kind).items() if inspect.isfunction(member)] == ["aim"]


def passing(scenarios):
    """Each scenario that passes, with the kinds that are on its cards and the replacements that the rules added."""
    keyed, replace, met = catalogue.keyed, Replacement.replace, set()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "keyed", lambda card: met.add(card) or keyed(card))
        patch.setattr(Replacement, "replace", lambda self, *rest: met.add(self) or replace(self, *rest))
        found = []
        for scenario in scenarios:
            met.clear()
            if run(scenario).failure is None:
                found.append((scenario, {type(node) for each in met for node in each.walk()}))
    return found


def is_missed(kind, played):
    """Whether a scenario fails without the kind. A crash does not count, as it checks nothing."""
    if issubclass(kind, OpeningAction | MulliganAction):
        return is_missed_as_a_game_opens(kind)
    having = [each for each in played if kind in each[1]]
    if not having and kind.__module__.startswith("server.rules.variants"):
        having = [each for each in played if each[0].format != "freeform"]
    with disabled(kind):
        return any(fails(scenario) for scenario, _ in having or played)


def fails(scenario):
    try:
        failure = run(scenario).failure
    except UnusableScenario:
        return True  # The rules refuse its board, as they do a companion that is none.
    return failure is not None and failure.error is None


def is_missed_as_a_game_opens(kind):
    """A scenario starts in a main phase, so what comes before the first turn is scripted in Python."""
    working = openings()
    with disabled(kind):
        return openings() != working


def openings():
    """How many actions a second player is offered with each of these cards, before the first turn."""
    offered = []
    for name in ("Leyline of the Void", "Gemstone Caverns", "Providence", "Serum Powder"):
        projector, actions = dealt("Plains", name), 0
        while not projector.state.turn:
            actions += len(projector.state.decision.options)
            answer(projector)
        offered.append(actions)
    return offered


@pytest.mark.slow
@needs_shared_data
def test_every_kind_of_effect_has_a_scenario_that_fails_without_it():
    paths = sorted(FOLDER.rglob("*.yaml"))
    played = passing(scenario for path in paths for scenario in read_file(path, oracle_index()))
    kinds = concrete_kinds()
    assert {"DealDamage", "May", "Boost", "Prevent", "MoreLands", "PayLife", "Dies"} <= {k.__name__ for k in kinds}
    assert [f"{kind.__module__}.{kind.__name__}" for kind in kinds if not is_missed(kind, played)] == []


@pytest.mark.parametrize(
    ("script", "counts"),
    [
        ("[{expect: {A: {life: 20}}}]", False),
        ("[{by: A, cast: Balm}, {resolve: all}, {expect: {A: {graveyard: [Balm]}}}]", False),
        ("[{by: A, cast: Balm}, {resolve: all}, {expect: {A: {life: 99}}}]", False),
        ("[{by: A, cast: Balm}, {resolve: all}, {expect: {A: {life: 22}}}]", True),
    ],
    ids=["left in hand", "unchecked", "failing anyway", "checked"],
)
def test_a_scenario_counts_only_if_it_checks_what_the_effect_did(script, counts):
    card = '{name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 2 life.}'
    scenarios = read_text(
        f"{{title: Balm, cards: [{card}], players: {{A: {{hand: [Balm]}}, B: {{}}}}, script: {script}}}"
    )
    assert is_missed(GainsLife, passing(scenarios)) is counts
