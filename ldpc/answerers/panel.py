"""The answerers that the settings call for. No model loads until a case needs it."""

from typing import TYPE_CHECKING

from ldpc.answerers.answerer import Answerer
from ldpc.answerers.history import HistoryAnswerer
from ldpc.answerers.matching import Matcher
from ldpc.answerers.nli import NliAnswerer
from ldpc.answerers.scenario import ScenarioAnswerer
from ldpc.encoders.entailment import EntailmentModel
from ldpc.settings import Settings

if TYPE_CHECKING:
    from ldpc.stages.cgd import CgdPd
    from ldpc.stages.stage import Models


class Panel:
    def __init__(self, settings: Settings, models: "Models" = None) -> None:
        self.nli = EntailmentModel(settings.nli, settings.nli_labels, settings.device)
        self.cgd: CgdPd | None = None
        self.matcher = Matcher(self.nli)
        self.history = HistoryAnswerer(self.matcher)
        chosen = [self._answerer(name, settings, models) for name in settings.answerers]
        self.scenario: Answerer = ScenarioAnswerer(chosen, settings.min_confidence)

    def _answerer(self, name: str, settings: Settings, models: "Models") -> Answerer:
        if name == "nli":
            return NliAnswerer(self.nli)
        if name == "quantities":
            from ldpc.answerers.quantities import QuantityAnswerer

            return QuantityAnswerer(self.nli, settings.as_of)
        from ldpc.answerers.cgd import CgdAnswerer
        from ldpc.stages.cgd import CgdPd

        self.cgd = CgdPd(settings, models)
        return CgdAnswerer(self.cgd)
