"""A matching of the greatest weight among the largest ones, from a library."""

from collections.abc import Iterable, Sequence
from importlib.util import find_spec

Edges = Sequence[tuple[int, int, int]]


def best_matching(nodes: int, edges: Edges) -> list[list[int]]:
    """An edge is two nodes and a weight. Windows on ARM has no wheel of rustworkx, and uses the slower networkx."""
    return sorted(map(sorted, _by_rustworkx(nodes, edges) if find_spec("rustworkx") else _by_networkx(edges)))


def _by_rustworkx(nodes: int, edges: Edges) -> Iterable[tuple[int, int]]:
    import rustworkx

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * nodes)
    graph.add_edges_from(edges)
    return rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def _by_networkx(edges: Edges) -> Iterable[tuple[int, int]]:
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(edges)
    return list(networkx.max_weight_matching(graph, maxcardinality=True))
