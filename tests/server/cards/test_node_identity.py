"""Nodes compare by identity, and a game plays copies of its cards. So in play, no node is a shared constant."""

import ast
import importlib
import re
from pathlib import Path

import pytest

import server
from server.cards.notation.objects.filters import CARD
from server.rules.core.model.node import Node

SERVER = Path(server.__file__).parent
# It works on the constants themselves, before any card is copied.
COMPILER = SERVER / "cards" / "oracle"
MATCHING = (ast.Is, ast.IsNot, ast.Eq, ast.NotEq, ast.In, ast.NotIn)
# The rules supply these abilities themselves, so they are on no card.
NEVER_COPIED = ("_HELP", "_INTRINSIC")
SEARCHES = ("count", "index")
CONSTANT = re.compile(r"_?[A-Z][A-Z_\d]*")


def operands(node):
    if isinstance(node, ast.Compare) and any(isinstance(each, MATCHING) for each in node.ops):
        sides = [node.left, *node.comparators]
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in SEARCHES:
        sides = node.args if getattr(node.func.value, "id", "") != "ctx" else []
    else:
        sides = []
    return [each for side in sides for each in getattr(side, "elts", [side])]


def holds_a_node(value):
    members = value if isinstance(value, tuple | list | set | frozenset | dict) else [value]
    return any(isinstance(each, Node) for each in members)


def compared_constants(source, look_up):
    functions = [each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.FunctionDef | ast.Lambda)]
    compared = {each for function in functions for node in ast.walk(function) for each in operands(node)}
    names = (each for each in compared if isinstance(each, ast.Name) and CONSTANT.fullmatch(each.id))
    return sorted(
        (each.lineno, each.id) for each in names if each.id not in NEVER_COPIED and holds_a_node(look_up(each.id))
    )


@pytest.mark.parametrize("test", ["x is CARD", "x != CARD", "CARD in x", "x in (1, CARD)", "x in ALL", "x.count(CARD)"])
def test_the_check_sees_each_way_to_compare(test):
    assert len(compared_constants(f"lambda x: {test} or x == MOST", {"CARD": CARD, "ALL": (CARD,), "MOST": 3}.get)) == 1


@pytest.mark.slow
def test_nothing_that_runs_in_play_compares_a_node_with_a_constant():
    found = []
    for path in (*SERVER.glob("cards/**/*.py"), *SERVER.glob("rules/**/*.py")):
        if COMPILER not in path.parents:
            module = ".".join(path.relative_to(SERVER.parent).with_suffix("").parts)

            def look_up(name, module=module):
                return getattr(importlib.import_module(module), name, None)

            found += [f"{module}:{line}: {name}" for line, name in compared_constants(path.read_text("utf-8"), look_up)]
    assert found == [], "Ask what kind of node it is, or use `built_alike`."
