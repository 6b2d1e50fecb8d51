import pytest
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from ldpc.answerers.scenario import ScenarioAnswerer
from ldpc.errors import SetupError
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.setup import Setup
from tests.support import rules
from tests.support.samples import SMALL_NLI

CONDITIONS = {"Q0": "Do you rent your home?", "Q1": "Do you have a dog?", "Q2": "Are you a nurse?"}
SCENARIO = "I rent my home. I have no pets."
FILLER = " ".join(f"Bus {n} was late on day {n}." for n in range(75))


def reader(**settings):
    return ScenarioAnswerer(Setup.of({"min_confidence": 0, **settings}, answerers=["nli"]))


@pytest.fixture(scope="module")
def default():
    return reader()


def findings(answerer, scenario, conditions=CONDITIONS):
    return rules.findings(answerer, scenario, conditions)


def values(model, scenario=SCENARIO):
    return {id: finding.value for id, finding in findings(model, scenario).found.items()}


@pytest.mark.parametrize(
    "scenario",
    [
        SCENARIO,
        "The applicant rents her home. She has no pets.",
        "Sam rents a home and has no pets.",
    ],
)
def test_a_scenario_entails_contradicts_or_leaves_open(default, scenario):
    assert values(default, scenario) == {"Q0": "true", "Q1": "false"}


def test_one_relevant_sentence_past_the_encoders_length_still_answers(default):
    assert not Setup.of().nli.fits(FILLER, "")
    found = findings(default, f"{FILLER} I rent my home.", {"Q0": CONDITIONS["Q0"]}).found["Q0"]
    assert (found.value, found.evidence) == ("true", "I rent my home.")


def test_unrelated_text_contradicts_nothing(default):
    told = "The loan is to pay off my credit card.", {"Q0": "Is it for repairs to a barn?"}
    assert findings(reader(min_relatedness=-1), *told).found["Q0"].value == "false"
    assert findings(default, *told).found == {}


def test_a_long_scenario_that_says_both_leaves_it_open(default):
    scenario = f"I have a dog. {'It rained. ' * 200} I have no pets."
    read = findings(default, scenario, {"Q1": CONDITIONS["Q1"]})
    assert read.found == {}
    assert "both ways" in read.warnings[0]


@pytest.fixture
def _unquantised(monkeypatch):
    """Quantising each copy of the model would be slow."""
    monkeypatch.setattr("ldpc.models.embedded.int8.classifier.supports", lambda config: False)


def save_with_labels(order, label):
    folder = Checkpoint.find(SMALL_NLI).with_weights()
    model = AutoModelForSequenceClassification.from_pretrained(folder)
    names = [model.config.id2label[old] for old in order]
    for tensor in (model.classifier.weight, model.classifier.bias):
        tensor.data = tensor.data[order]
    model.config.id2label = {new: label(new, name) for new, name in enumerate(names)}
    model.config.label2id = {name: new for new, name in model.config.id2label.items()}
    model.save_pretrained("nli")
    AutoTokenizer.from_pretrained(folder).save_pretrained("nli")
    return names


@pytest.mark.usefixtures("_unquantised")
def test_permuted_labels_give_the_same_values():
    save_with_labels([2, 0, 1], lambda index, name: name.upper())
    assert values(reader(nli="nli")) == values(reader(nli=SMALL_NLI))
    assert values(reader(nli="nli"))["Q0"] == "true"


@pytest.mark.usefixtures("_unquantised")
def test_nameless_labels_need_a_mapping():
    names = save_with_labels([1, 2, 0], lambda index, name: f"LABEL_{index}")
    with pytest.raises(SetupError, match=r"LABEL_0, LABEL_1, LABEL_2.*nli_labels"):
        values(reader(nli="nli"))
    assert values(reader(nli="nli", nli_labels=names)) == values(reader(nli=SMALL_NLI))


def test_a_value_comes_with_its_sentence_and_an_unsure_one_is_left_open(default):
    finding = findings(default, SCENARIO).found["Q1"]
    assert finding.evidence == "I have no pets."
    stricter = reader(min_confidence=finding.confidence + 0.001)
    assert "Q1" not in findings(stricter, SCENARIO).found


def test_programs_in_one_process_share_the_weights():
    first, second = (Setup.of().nli._logits for _ in range(2))
    assert first._session is second._session
