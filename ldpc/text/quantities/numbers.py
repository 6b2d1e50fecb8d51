"""The bare numbers in a text, for telling whether two texts speak of the same ones."""

import re

from ldpc.text.quantities.extraction import in_digits


def numbers_in(text: str) -> set[str]:
    spelt = in_digits(re.sub(r"(?i)\b(one|an?)\b", "", text))
    return set(re.findall(r"\d+(?:\.\d+)?", spelt.replace(",", "")))
