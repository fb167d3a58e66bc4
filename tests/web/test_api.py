"""The HTTP API, against a real `fightcheck serve`."""

import json
from base64 import b64encode

import httpx
import pytest
import yaml

from fightcheck import check, limits
from fightcheck.profile import load_profile, parse_profile
from fightcheck.report import render, to_dict
from fightcheck.web.assets import samples
from fightcheck.web.request import BODY_BYTES

FIGHT = "Тень против Когтя\nРаунд 1\nТень: 8+3=11\nКоготь: 2+4=6\n"


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        yield client


def codes(report):
    return [finding["code"] for fight in report["fights"] for finding in fight["findings"]]


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_check_returns_the_json_report(client, lang):
    text = samples()["2-errors"]
    response = client.post("/api/check", json={"text": text, "lang": lang})
    assert response.status_code == 200
    assert response.json() == json.loads(render(check(text, lang=lang), "json"))


def test_null_fields_count_as_absent(client):
    fields = {"text": FIGHT, "system": None, "profile": None, "lang": None}
    assert client.post("/api/check", json=fields).json() == to_dict(check(FIGHT))


def test_the_system_can_be_named(client):
    report = client.post("/api/check", json={"text": FIGHT, "system": "knights"}).json()
    assert report == to_dict(check(FIGHT, system="knights"))
    assert report != to_dict(check(FIGHT))


@pytest.mark.parametrize("form", [dict, yaml.safe_dump])
def test_the_profile_is_an_object_or_yaml(client, form):
    profile = form({"format": 1, "fighters": {"Тень": {"rank": "leader"}}})
    report = client.post("/api/check", json={"text": FIGHT, "profile": profile}).json()
    assert "wrong-bonus" in codes(report)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "no field text"),
        ({"text": 5}, "text must be a string"),
        ({"text": ["", 5]}, "text must be a string"),
        ({"text": "", "corrections": [{"kind": "erase"}]}, "retype, drop or add"),
        ({"text": "", "corrections": [{"kind": "drop", "part": -1}]}, "part must be"),
        ({"text": "", "txet": ""}, "txet"),
        ({"text": "", "system": "chess"}, "clans, knights"),
        ({"text": "", "system": ["clans"]}, "clans, knights"),
        ({"text": "", "profile": 5}, "object or YAML"),
        ({"text": "", "profile": "format: [1"}, "line"),
        ({"text": "", "profile": {"format": 2}}, "format"),
        ({"text": "", "profile": {"format": 1, "rulings": {"crit_chain": "often"}}}, "often"),
        ({"text": "", "\ud800": ""}, "Unknown request field"),
    ],
)
def test_a_bad_request_is_told_the_cause(client, fields, cause):
    response = client.post("/api/check", content=json.dumps(fields | {"lang": "en"}))
    assert response.status_code == 400
    assert cause in response.json()["error"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff\xff\xff", b"[" * 50_000, b'{"text": %s}' % (b"9" * 9000)],
    ids=["empty", "cut", "list", "binary", "nested", "long number"],
)
def test_a_body_that_is_no_json_object_is_refused(client, body):
    response = client.post("/api/check", content=body)
    assert response.status_code == 400
    assert "JSON" in response.json()["error"]


def test_an_unknown_language_is_refused(client):
    response = client.post("/api/check", json={"text": "", "lang": "de"})
    assert (response.status_code, "ru, en" in response.json()["error"]) == (400, True)


def test_half_a_surrogate_pair_does_not_spoil_the_check(client):
    response = client.post("/api/review", content=json.dumps({"text": "\ud83d\n" + FIGHT}))
    assert len(response.json()["report"]["fights"]) == 1


def test_a_request_can_name_no_file(client, tmp_path):
    spec, profile = tmp_path / "house.yaml", tmp_path / "profile.yaml"
    spec.write_text("format: 1\nid: house\nextends: clans\n")
    profile.write_text("format: 1\n")
    for fields in [
        {"system": str(spec)},
        {"profile": {"format": 1, "system": str(spec)}},
        {"profile": f"format: 1\nsystem: {spec}"},
        {"profile": str(profile)},
    ]:
        assert client.post("/api/check", json={"text": FIGHT, **fields}).status_code == 400


@pytest.mark.parametrize("size", [limits.PASTE_BYTES + 1, BODY_BYTES], ids=["text", "body"])
def test_too_much_is_refused_with_413(client, size):
    response = client.post("/api/check", content=b'{"text": "%s"}' % (b"a" * size))
    assert response.status_code == 413
    assert "20 МБ" in response.json()["error"]


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/", 200),
        ("GET", "/js/main.js", 200),
        ("GET", "/calls.py", 404),
        ("GET", "/js/%2e%2e/%2e%2e/calls.py", 404),
        ("GET", "/api/check", 405),
        ("POST", "/api/check", 400),
    ],
)
def test_every_response_has_a_strict_policy(client, method, path, status):
    response = client.request(method, path)
    policy = response.headers["Content-Security-Policy"]
    assert response.status_code == status
    assert policy.startswith("default-src 'none'")
    assert {word for part in policy.split(";") for word in part.split()[1:]} == {"'none'", "'self'"}


def test_the_reply_is_the_commands_bbcode(client):
    text = samples()["2-errors"]
    review = client.post("/api/review", json={"text": text}).json()
    assert review["reply"] == render(check(text), "bbcode")


def test_a_file_is_decoded_as_the_command_would(client):
    file = b64encode(FIGHT.encode("cp1251")).decode()
    assert client.post("/api/decode", json={"file": file}).json() == {"text": FIGHT}
    assert client.post("/api/decode", json={"file": "не то"}).status_code == 400


def test_an_exported_profile_loads_as_it_was(client, tmp_path):
    names = ["089", "no", "tRUE", "~", "11:14", "a: b", "#1", "[b]", "Ёж 🦔", 'он "сам"']
    profile = {
        "format": 1,
        "system": "knights",
        "dice_codes": "salted",
        "rulings": {"close_defence": "same_band"},
        "fighters": {"Жан": {"home": False, "age": 30, "aliases": names}, "089": {}},
    }
    accepted = client.post("/api/profile", json={"profile": profile}).json()
    (tmp_path / "profile.yaml").write_text(accepted["file"], encoding="utf-8")
    assert accepted["profile"] == profile
    assert load_profile(tmp_path / "profile.yaml") == parse_profile(profile)


def test_a_profile_that_fits_no_system_is_not_accepted(client):
    profile = {"format": 1, "fighters": {"Жан": {"race": "orc"}}}
    response = client.post("/api/profile", json={"profile": profile})
    assert (response.status_code, "orc" in response.json()["error"]) == (400, True)


@pytest.mark.parametrize(("faces", "scheme"), [([6], None), ([6, 2, 9], "plain")])
def test_calibration_names_a_scheme_only_when_sure(client, faces, scheme):
    text = "\n".join(f"[dice={1936 * face}-1:10:0:] {face}" for face in faces)
    assert client.post("/api/calibrate", json={"text": text}).json()["scheme"] == scheme


def test_a_fights_odds_are_those_of_its_line_up(client):
    text = samples()["2-errors"] + samples()["1-agrees"]
    of_fight = client.post("/api/fight-odds", json={"text": text, "fight": 1}).json()
    of_line_up = client.post("/api/odds", json={"line_up": "Рябина (+3) против Рыжей (+6)"}).json()
    assert of_fight["sides"][0] == of_line_up["sides"][0]


@pytest.mark.parametrize("fight", [1, -1, True, "0"])
def test_odds_need_a_fight_that_is_there(client, fight):
    assert client.post("/api/fight-odds", json={"text": FIGHT, "fight": fight}).status_code == 400
