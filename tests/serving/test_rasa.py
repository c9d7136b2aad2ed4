import json
import os
import subprocess
from pathlib import Path

import pytest

import sentplan
from sentplan.errors import InputError
from sentplan.serving.rasa import RasaResponder

EXAMPLE = Path(__file__).parents[2] / "examples" / "rasa"
SLOTS = {"restaurant": "Orso", "cuisine": "Thai", "area": None}
OFFERED = [
    *({"event": "slot", "name": name, "value": value} for name, value in SLOTS.items()),
    {"event": "bot", "text": "...", "metadata": {"utter_action": "utter_offer"}},
]


@pytest.fixture(scope="module")
def nlg():
    return sentplan.load("restaurant")


@pytest.fixture(scope="module")
def respond(nlg):
    responder = RasaResponder(nlg, EXAMPLE / "sentplan.yml")

    def responded(name, slots=SLOTS, events=(), channel="rest", **arguments):
        tracker = {"slots": slots, "events": list(events)}
        return responder.respond(
            {
                "response": name,
                "arguments": arguments,
                "tracker": tracker,
                "channel": {"name": channel},
            }
        )

    return responded


def test_a_mapped_response_is_planned_and_keeps_its_buttons(respond, nlg):
    response = respond("utter_offer")
    assert response["text"] == nlg.say({"name": "Orso", "food": "Thai"}).text
    assert response["buttons"][0] == {"title": "Yes", "payload": '/book{"restaurant": "Orso"}'}


def test_a_request_asks_for_its_slots(respond, nlg):
    assert respond("utter_ask_area")["text"] == nlg.say("request(area)").text


def test_canned_responses_follow_slots_and_channels(respond):
    assert respond("utter_map", {"restaurant": "{area}"}) == {
        "text": "Here is the way to {area}.",
        "image": "https://example.com/map.png",
    }
    assert respond("utter_greet") == {"text": "Hello!"}
    assert respond("utter_greet", {"regular": True}) == {"text": "Welcome back!"}
    assert respond("utter_greet", {"regular": True}, channel="slack") == {"text": "Hello :wave:"}


def test_the_conversation_comes_from_the_tracker(respond):
    assert "Orso" not in respond("utter_phone", events=OFFERED, phone="555 0100")["text"]
    assert "Orso" in respond("utter_phone", phone="555 0100")["text"]
    restarted = [*OFFERED, {"event": "restart"}]
    assert "Orso" in respond("utter_phone", events=restarted, phone="555 0100")["text"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("respones: {}", "Did you mean 'responses'"),
        ("responses: {utter_a: {slots: [aera]}}", "utter_a.*'area'"),
        ("responses: [", "not valid YAML"),
        ("domain: missing.yml", "no file"),
    ],
)
def test_a_mistake_in_the_mapping_is_found_at_the_start(nlg, tmp_path, text, message):
    (tmp_path / "mapping.yml").write_text(text)
    with pytest.raises(InputError, match=message):
        RasaResponder(nlg, tmp_path / "mapping.yml")


@pytest.mark.skipif("RASA_PYTHON" not in os.environ, reason="RASA_PYTHON names no Python with Rasa")
def test_rasas_own_client(server):
    script = Path(__file__).with_name("rasa_client.py")
    names = ["utter_greet", "utter_map", "utter_offer", "utter_offer"]
    command = [os.environ["RASA_PYTHON"], script, f"{server}nlg", EXAMPLE / "domain.yml", *names]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    ours, rasas = json.loads(printed.splitlines()[-1])
    assert ours[:2] == rasas[:2]
    assert ours[2]["buttons"] == rasas[2]["buttons"]
    assert all(value in ours[2]["text"] for value in ("Orso", "Thai", "Soho"))
    assert ours[3]["text"] != ours[2]["text"]
