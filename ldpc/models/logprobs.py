"""Token probabilities: in the JSON of OpenAI's API, and as the chances of a reply's last word."""

import math
from collections.abc import Sequence
from typing import Any

from dspy.lm15 import TokenLogprob, TopLogprob


def from_json(tokens: Any) -> tuple[TokenLogprob, ...] | None:
    """Read the `content` of a completion's `logprobs`. What is absent or malformed gives None."""
    try:
        return tuple(
            TokenLogprob(
                each["token"],
                each["logprob"],
                top=[TopLogprob(top["token"], top["logprob"]) for top in each["top_logprobs"]],
            )
            for each in tokens
        )
    except (LookupError, TypeError, ValueError):
        return None


def as_json(tokens: Sequence[TokenLogprob] | None) -> list[dict[str, Any]] | None:
    def plain(each: TokenLogprob | TopLogprob) -> dict[str, Any]:
        return {"token": each.token, "logprob": each.logprob}

    if not tokens:
        return None
    return [plain(each) | {"top_logprobs": list(map(plain, each.top))} for each in tokens]


def chances_of(
    choices: Sequence[str], said: str, tokens: Sequence[TokenLogprob]
) -> dict[str, float] | None:
    """Find the token that starts the reply's last word, `said`, and share its probability out.

    Each choice gets the probability of the rival tokens that start it. The choices must start with
    different letters.
    """

    def starts(token: str, choice: str) -> bool:
        return bool(text := token.strip(" *\n").lower()) and choice.startswith(text)

    if not (first := next((each for each in reversed(tokens) if starts(each.token, said)), None)):
        return None
    rivals = {each.token: each.logprob for each in first.top} | {first.token: first.logprob}
    masses = {
        choice: sum(math.exp(logprob) for token, logprob in rivals.items() if starts(token, choice))
        for choice in choices
    }
    total = sum(masses.values())
    return {choice: mass / total for choice, mass in masses.items()} if total else None
