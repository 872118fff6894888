"""The operator's log."""

import json
import logging
import sys

from server.net.json_logging import JsonLines


def test_a_log_line_is_one_line_of_plain_text_whatever_it_quotes():
    try:
        raise KeyError("a bug")
    except KeyError:
        record = logging.makeLogRecord({"msg": "Failed.", "game": "a\n\x1b[2J\u202e", "exc_info": sys.exc_info()})
    line = JsonLines().format(record)
    assert line.isprintable() and json.loads(line)["game"] == record.game and "a bug" in json.loads(line)["traceback"]
