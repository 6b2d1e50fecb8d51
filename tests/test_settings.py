from pathlib import Path

import pytest

from ldpc import LDPC
from ldpc.cli.options import settings_from
from ldpc.errors import SetupError
from ldpc.models.setup import Setup
from ldpc.settings import Settings
from tests.support.samples import EXAMPLES, POLICY, QUESTION

EXAMPLE = EXAMPLES / "ldpc.toml"


def test_a_stage_inherits_what_it_does_not_set():
    settings = Settings.load(EXAMPLE)
    assert settings.for_stage("formulate").lm == settings.lm
    assert settings.for_stage("answer").lm == "HuggingFaceTB/SmolLM3-3B"
    assert settings.for_stage("answer").timeout == 60


def test_flags_beat_the_file_and_a_named_stage_beats_the_rest():
    Path("ldpc.toml").write_text(EXAMPLE.read_text())
    settings = settings_from(["formulate=own", "all@http://localhost/v1"])
    assert settings.for_stage("answer").lm == "all@http://localhost/v1"
    assert settings.for_stage("formulate").lm == "own"
    assert settings.for_stage("formulate").temperature == 0.7


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("sample = 3", "ldpc.toml: sample is not a setting. Choose from lm, "),
        ("samples = 0", "ldpc.toml: samples: .* greater than or equal to 1"),
        ("[stages.filter]\nprecision = 'int3'", "stages.filter.precision: .*'int8'"),
        ("nli_vote = 0", "nli_vote is no longer a setting. Use `assist`"),
        ("check_drafts = false", "check_drafts is no longer a setting. Use `assist`"),
        ("joint_verdicts = true", "joint_verdicts is no longer a setting.*--direct"),
        ("lm = unquoted", "can't be read as TOML.*line 1"),
    ],
)
def test_a_fault_in_the_file_is_placed(toml, message):
    Path("ldpc.toml").write_text(toml)
    with pytest.raises(SetupError, match=message):
        Settings.load("ldpc.toml")


def test_a_key_goes_only_to_the_server_it_was_set_for():
    Path("ldpc.toml").write_text('lm = "a@http://localhost:1/v1"\napi_key_env = "KEY"')
    settings = settings_from(["filter=b@http://localhost:2", "formulate=c@http://localhost:1"])
    assert [settings.for_stage(s).api_key_env for s in ("filter", "formulate")] == [None, "KEY"]
    assert settings_from(["d@http://localhost:2"]).for_stage("filter").api_key_env is None


@pytest.mark.parametrize(
    "stage", [{"api_key_env": "KEY"}, {"lm": "org/embedded"}, {"lm": "b@http://localhost:1"}]
)
@pytest.mark.parametrize("flags", [["{}"], ["answer={}"], ["org/embedded", "{}"]])
def test_a_key_follows_no_stage_to_another_server(stage, flags):
    config = {"lm": "a@http://localhost:1", "api_key_env": "KEY", "stages": {"answer": stage}}
    settings = Settings.load(config)
    for flag in flags:
        settings = settings.with_models([flag.format("c@http://localhost:2")])
    assert settings.for_stage("answer").api_key_env is None
    keys = [Setup.of(config, lm=f"c@http://localhost:{n}").for_stage("answer") for n in (1, 2)]
    assert [each.api_key_env for each in keys] == ["KEY", None]


def test_a_model_named_in_python_does_not_get_another_servers_key(server, monkeypatch):
    monkeypatch.setenv("KEY", "secret")
    LDPC(lm=server.lm, config={"lm": "a@http://localhost:1", "api_key_env": "KEY"})(
        POLICY, QUESTION
    )
    assert "Authorization" not in server.headers[0]
