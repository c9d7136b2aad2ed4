import json

import httpx
import pytest
from playwright.sync_api import expect

import sentplan
from sentplan.serving.server import MAX_BODY_BYTES

ORSO = {"name": "Orso", "food": "Thai", "area": "Soho"}


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server, trust_env=False, timeout=30) as opened:
        yield opened


def test_say_gives_text_and_spans(client):
    answer = client.post("say", json={"meaning": ORSO}).json()
    assert answer["text"] == sentplan.load("restaurant").say(ORSO).text
    words = {s["fact"]["relation"]: answer["text"][s["start"] : s["end"]] for s in answer["spans"]}
    assert words == {"food": "Thai", "area": "Soho"}


def test_another_language_and_further_forms(client):
    request = {"meaning": "inform(name=Orso, area=Karlín)", "lang": "cs", "forms": ["ssml", "html"]}
    answer = client.post("say", json=request).json()
    assert "Karlíně" in answer["text"]
    assert answer["ssml"].startswith("<speak")
    assert '<mark data-relation="area">Karlíně</mark>' in answer["html"]


def test_a_batch_keeps_its_order_around_an_error(client):
    results = client.post("batch", json={"meanings": [ORSO, "inform(", "goodbye()"]}).json()[
        "results"
    ]
    assert ["error" in result for result in results] == [False, True, False]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("say", b"{", 400, "not JSON"),
        ("say", b"\xff\xfe\xfd", 400, "not JSON"),
        ("say", b"[" * 100_000, 400, "not JSON"),
        ("say", b"[]", 400, "JSON object"),
        ("say", b" " * (MAX_BODY_BYTES + 1), 413, "bytes"),
        ("say", {}, 422, '"meaning"'),
        ("say", {"meanings": "x"}, 422, "Did you mean 'meaning'"),
        ("say", {"meaning": 7}, 422, "Cannot say"),
        ("say", {"meaning": "inform(name=A, fod=B)"}, 422, "'food'"),
        ("say", {"meaning": ORSO, "lang": "../grammars/en"}, 422, "no language"),
        ("say", {"meaning": ORSO, "seed": [1]}, 422, "seed"),
        ("say", {"meaning": ORSO, "forms": ["pdf"]}, 422, "no form"),
        ("batch", {"meanings": [ORSO] * 1001}, 413, "in parts"),
        ("alternatives", {"meaning": ORSO, "n": 51}, 413, "fewer"),
        ("nlg", {"response": "utter_ofer"}, 404, "utter_offer"),
        ("nlg", {"response": "utter_offer", "tracker": {"events": [1]}}, 422, "events"),
        ("nowhere", {}, 404, "Not Found"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_bad_input_is_named_and_the_server_goes_on(client, path, body, status, cause):
    response = client.post(path, content=body if isinstance(body, bytes) else json.dumps(body))
    assert (response.status_code, cause in response.json()["error"]) == (status, True)
    assert client.get("health").json()["status"] == "ok"


def test_openapi_describes_every_endpoint(client):
    routes = sentplan.create_app(sentplan.load("hotel")).routes
    described = client.get("openapi.json").json()["paths"]
    assert described.keys() == {route.path for route in routes} - {"/", "/openapi.json"}


def test_the_playground(page, server):
    page.goto(server)
    expect(page.locator("#alternatives li")).to_have_count(6)
    page.fill("#meaning", "inform(name='🍜 <b>Orso</b>', area=Karlín)")
    page.keyboard.press("Enter")
    expect(page.locator("#said")).to_contain_text("<b>Orso</b>")
    expect(page.locator("#said mark")).to_have_text(["Karlín"])
    expect(page.locator(".sp-tree")).to_contain_text("area = Karlín")
    page.select_option("#lang", "cs")
    expect(page.locator("#said mark")).to_have_text(["Karlíně"])
    page.fill("#meaning", '{"name": "Orso", "aera": "Soho"}')
    page.get_by_role("button", name="Say it").click()
    expect(page.locator("#error")).to_contain_text("'area'")
