from tests.server.net.harness import server

__all__ = ["server"]
