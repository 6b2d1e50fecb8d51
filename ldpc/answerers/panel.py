"""The answerers that the settings call for. No model loads until a case needs it."""

from ldpc.answerers.entailment import EntailmentModel
from ldpc.answerers.history import HistoryAnswerer
from ldpc.answerers.matching import Matcher
from ldpc.answerers.nli import NliAnswerer
from ldpc.settings import Settings


class Panel:
    def __init__(self, settings: Settings) -> None:
        model = EntailmentModel(settings.nli, settings.nli_labels, settings.device)
        self.matcher = Matcher(model)
        self.history = HistoryAnswerer(self.matcher)
        self.scenario = NliAnswerer(model)
