"""The answerers that the settings call for. No model loads until a case needs it."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from ldpc.answerers.answerer import Answerer
from ldpc.answerers.history import HistoryAnswerer
from ldpc.answerers.matching import Matcher
from ldpc.answerers.nli import NliAnswerer
from ldpc.answerers.scenario import ScenarioAnswerer
from ldpc.encoders.entailment import EntailmentModel
from ldpc.logic.forms import Form
from ldpc.settings import Settings
from ldpc.shared import Shared

if TYPE_CHECKING:
    from ldpc.knowledge.base import KnowledgeBase
    from ldpc.stages.cgd import CgdPd
    from ldpc.stages.stage import Models


class Panel(Shared):
    def __init__(self, settings: Settings, models: "Models" = None) -> None:
        self._settings, self._models = settings, models
        self.nli = EntailmentModel(settings.nli, settings.nli_labels, settings.device)
        self.matcher = Matcher(self.nli)
        self.history = HistoryAnswerer(self.matcher)

    @cached_property
    def scenario(self) -> Answerer:
        chosen = list(map(self._answerer, self._settings.answerers))
        return ScenarioAnswerer(chosen, self._settings.min_confidence)

    def records(self, lookups: Mapping[str, Form]) -> Answerer:
        from ldpc.answerers.records import RecordsAnswerer

        return RecordsAnswerer(lookups, self.base, self._settings.as_of)

    @cached_property
    def base(self) -> "KnowledgeBase | None":
        if not self._settings.records:
            return None
        from ldpc.knowledge.base import KnowledgeBase

        return KnowledgeBase(self._settings.records)

    @cached_property
    def cgd(self) -> "CgdPd | None":
        if "cgd-pd" not in self._settings.answerers:
            return None
        from ldpc.stages.cgd import CgdPd

        return CgdPd(self._settings, self._models)

    def _answerer(self, name: str) -> Answerer:
        if name == "quantities":
            from ldpc.answerers.quantities import QuantityAnswerer

            return QuantityAnswerer(self.nli, self._settings.as_of)
        if name == "cgd-pd" and self.cgd:
            from ldpc.answerers.cgd import CgdAnswerer

            return CgdAnswerer(self.cgd)
        return NliAnswerer(self.nli, self._settings.min_relatedness)
