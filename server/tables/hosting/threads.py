"""Threads that take a task with a few lock operations. An executor's futures would add a twentieth to each answer."""

from collections import deque
from queue import SimpleQueue
from threading import Thread
from typing import Protocol


class Task(Protocol):
    """Neither of these raises."""

    def do(self) -> None: ...

    def report(self) -> None:
        """Its thread is free again by now, so a task that this leads to needs no new one."""


class Threads:
    def __init__(self, most: int, name: str) -> None:
        self._unmade, self._name = most, name
        self._tasks: SimpleQueue[Task] = SimpleQueue()
        self._idle: deque[None] = deque(maxlen=most)

    def start(self, task: Task) -> None:
        if self._idle:
            self._idle.pop()
        elif self._unmade:
            self._unmade -= 1
            Thread(target=self._serve, name=self._name, daemon=True).start()
        self._tasks.put(task)

    def _serve(self) -> None:
        while True:
            task = self._tasks.get()
            task.do()
            self._idle.append(None)
            task.report()
            del task
