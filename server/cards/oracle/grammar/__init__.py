"""The grammar, a file for each topic. A pattern lies at the same path as its node does in the notation."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages


@cache
def load_grammar() -> None:
    """Each module adds its rules as it is imported. Their order means nothing."""
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
