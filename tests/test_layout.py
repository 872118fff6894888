"""What `lint-imports` cannot say about the tree."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp

CHECKOUT = Path(__file__).parents[1]
PACKAGES = ("events", "replays", "server")
# A node runs in a context, which has a game, which has cards, which are nodes.
INTERPRETER = "server.rules.core"


def test_no_imports_make_a_circle_but_the_interpreters_own():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    graph.squash_module(INTERPRETER)
    imports = {module: graph.find_modules_directly_imported_by(module) - {module} for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)


def test_a_folder_fits_on_a_screen():
    folders = (folder for package in (*PACKAGES, "tests") for folder in (CHECKOUT / package).glob("**/"))
    sizes = {folder: sum(each.suffix in (".py", ".js", ".yaml") for each in folder.iterdir()) for folder in folders}
    indexes = [CHECKOUT / "server" / "cards" / "keywords", CHECKOUT / "tests" / "scenarios" / "rebound-cards"]
    assert [folder for folder, files in sizes.items() if files > 30 and folder not in indexes] == []
