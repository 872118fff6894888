import asyncio
import json
import re

import pytest
from jsonschema import Draft202012Validator

from events.batches import EVENT_TYPES
from events.statements import on_identifying
from server.limits import Limits
from server.protocol.parts import FRAME_BYTES
from server.protocol.replies import Chat
from tests.server.net.harness import BURN, CHECKOUT, rebound
from tests.server.players.keyed import ANN, BOB

PROTOCOL = (CHECKOUT / "docs/protocol.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    return json.loads(rebound(tmp_path_factory.mktemp("home"), "schema").stdout)


def validator(schema, name):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": schema["$defs"]})


def types_of(schema, name):
    return set(schema["$defs"][name]["discriminator"]["mapping"])


async def test_real_frames_with_every_type_of_reply_are_valid(server, schema):
    ann = await server.socket()
    created = await ann.ask("create", "created", bots=[{"kind": "greedy", "deck": BURN}])
    batch = await ann.join(created)
    while batch["seq"] < 12:
        if decision := batch.get("decision"):
            await ann.send("answer", decision=decision["id"], choice=decision["default"])
        batch = await ann.next("batch")
    await ann.ask("receipt", "receipt")
    await ann.ask("cancel", decision=0)
    await ann.ask("concede", "batch")
    await ann.ask("export", "exported", view="record")
    await ann.ask("verify", "verified")
    await ann.ask("explain", "explained", card="Mountain")
    await ann.ask("fork", "forked", seq=12)
    await ann.ask("check_deck", "deck_checked", deck="1 Nothing")
    await ann.ask("translate", "translated", language="de", cards=[])
    await ann.ask("suggest_names", "names_suggested", text="sho")
    await ann.ask("rematch", "table")
    await ann.ask("say", "chat", text="Again?")
    await ann.ask("look", "listing", game=created["game"])
    again, status = await server.socket(), [frame for frame in ann.frames if frame["type"] == "table"][-1]
    await again.ask("resume", "synced", game=status["next"]["game"], token=ann.joined["token"])
    ann.frames.append(await again.ask("ready", "readied", deck=f"{BURN}\nMaybeboard\n1 Fog"))

    bob, token = await server.socket(), server.judge_token()
    created = await bob.ask("create", "created", bots=[{"kind": "random"}], listed=True, clock={}, delay=1, judge=token)
    await bob.ask("lobby", "lobby")
    await bob.join(created)
    await bob.ask("consent_to_caster", "done", on=True, ref=1)
    await bob.ask("set_stops", "done", stops={"own": ["main1"]}, ref=2)
    await bob.ask("caster_token", "caster_token")
    await bob.ask("create_round", "round", token=token, name="One", pairings=[["Ann", "Bob"]], best_of=3)
    event = (await bob.ask("create_event", "event", token=token, name="Friday"))["event"]["id"]
    for name in ("Ann", "Bob", "Cy"):
        await bob.ask("register", "event_token", event=event, name=name, deck=BURN, key=name * 16)
    await bob.ask("start_round", "done", event=event, token=token, round=1, ref=3)
    await bob.ask("show_event", "event", event=event, token=token)
    (await server.app.registry.get(created["game"])).followers.tell(lambda _: Chat(1, 0, 0, "Bob", "!" * FRAME_BYTES))
    await bob.next("part")
    keyed = await server.socket()
    challenge = (await keyed.ask("challenge", "challenge", host="localhost"))["challenge"]
    await keyed.send("identify", key=ANN.key, signature=ANN.sign(on_identifying("localhost", challenge)))
    await keyed.ask("my_games", "my_games")
    await keyed.ask("block", "blocks", player=BOB.fingerprint, name="Bob")
    await keyed.ask("join", "previewed", game=created["game"], name="Ann", deck=BURN, preview=True)
    ann.sent += keyed.sent
    reporter = (await server.duel()).asked
    ann.frames += [
        *keyed.frames,
        await reporter.ask("report", "reported", seat=1 - reporter.joined["seat"], text="Rude"),
    ]
    assert {frame["type"] for frame in ann.frames + bob.frames} == types_of(schema, "ServerMessage")
    for name, frames in [("ClientMessage", ann.sent + bob.sent), ("ServerMessage", ann.frames + bob.frames)]:
        await asyncio.to_thread(list, map(validator(schema, name).validate, frames))


@pytest.mark.parametrize(
    "wrong",
    [
        {"type": "answer", "decision": "1", "choice": []},
        {"type": "synced", "seq": 1, "seat": 0, "decision": {"id": 1}},
        {"type": "batch", "seq": 1, "hash": "", "time": 0, "events": [{"type": "tapped_twice"}]},
    ],
)
def test_the_schema_refuses_wrong_frames(schema, wrong):
    assert not Draft202012Validator(schema).is_valid(wrong)


def test_the_schema_has_every_event(schema):
    assert types_of(schema, "Event") == {kind.__struct_config__.tag for kind in EVENT_TYPES}


def test_the_protocol_page_names_every_message_error_code_and_kind_of_decision(schema):
    source = "".join(file.read_text(encoding="utf-8") for file in (CHECKOUT / "server").rglob("*.py"))
    codes = re.findall(r'\b(?:Refused|Error)\(\s*"(\w+)"', source)
    kinds = re.findall(r'\bAsk(?:Pairs)?\([\w.]+, [\w.]+, "(\w+)"', source)
    assert "stale_decision" in codes and "blockers" in kinds
    names = {*types_of(schema, "ClientMessage"), *types_of(schema, "ServerMessage"), *codes, *kinds}
    assert {name for name in names if f"`{name}`" not in PROTOCOL} == set()


def test_the_operating_page_gives_every_limit_with_its_default():
    page = (CHECKOUT / "docs/operating.md").read_text(encoding="utf-8")
    stated = {name: int(default.replace(",", "")) for name, default in re.findall(r"\| `(\w+)` \| ([\d,]+) \|", page)}
    assert stated == {name: field.default for name, field in Limits.model_fields.items()}
