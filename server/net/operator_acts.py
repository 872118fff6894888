"""Carrying out what the operator has done from another process. Every node reads the acts from the log."""

import logging
from collections.abc import Collection

from events.log import Store
from events.log.moderation import SANCTIONS, Act
from server.net.session import Session
from server.tables.hosting.services import Services
from server.tables.registry import Registry

logger = logging.getLogger("rebound")


class OperatorActs:
    def __init__(self, services: Services, registry: Registry, sessions: Collection[Session]) -> None:
        self._services, self._registry, self._sessions = services, registry, sessions
        self._known = 0

    async def start(self) -> None:
        """Before anyone is let in."""

        def sanctions(store: Store) -> tuple[int, dict[int, Act]]:
            return store.moderation.last_act(), store.moderation.acts(kinds=SANCTIONS)

        self._known, acts = await self._services.log.read(sanctions)
        self._services.sanctions.follow(acts.values())

    async def catch_up(self) -> None:
        acts = await self._services.log.read(lambda store: store.moderation.acts(self._known))
        self._known = max([self._known, *acts])
        self._services.sanctions.follow(acts.values())
        if any(act.kind == "ban" for act in acts.values()):
            for session in self._sessions:
                session.leave_if_banned()
        for number, act in acts.items():
            logger.info("The operator acted.", extra={"act": act.kind, "number": number})
            if act.kind == "erase_chat":
                await self._registry.forget_erased_chat(act.games)
            elif act.kind == "remove":
                self._registry.forget_removed(act.games)
