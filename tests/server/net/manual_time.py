import asyncio

from server.tables.hosting.clock import ServerClock


class ManualTime(ServerClock):
    """Stands still until `advance`. One can serve several servers in turn, to span a restart."""

    def __init__(self):
        self._now, self._alarms = 1_800_000_000_000, []

    def now(self):
        return self._now

    steady = now

    def call_later(self, milliseconds, callback):
        alarm = asyncio.Handle(callback, (), asyncio.get_running_loop())
        self._alarms.append((self._now + milliseconds, alarm, callback))
        return alarm

    def advance(self, milliseconds):
        self._now += milliseconds
        alarms, self._alarms = self._alarms, []
        for due, alarm, callback in alarms:
            if alarm.cancelled():
                continue
            if due <= self._now:
                callback()
            else:
                self._alarms.append((due, alarm, callback))
