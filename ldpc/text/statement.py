"""Rewrites a yes/no question as the statement that a yes would make.

The rules need no parser. Where they misjudge a long subject the grammar suffers, but every word
of the question is kept, and NLI models forgive that.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from ldpc.text.words import inflected, parts_of_speech


class Person(NamedTuple):
    """The words for whoever a scenario is about."""

    subject: str
    object: str
    possessive: str
    reflexive: str


FIRST_PERSON = Person("I", "me", "my", "myself")

_DO = {"do", "does", "did"}
_AUXILIARIES = _DO | set(
    "am is are was were has have had can could will would shall should may might must".split()
)
_ANY_AUXILIARY = "|".join(sorted(_AUXILIARIES))
_NEGATED = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}
_WITH_I = {"are": "am", "were": "was"}
_WITH_ANOTHER = {"are": "is", "were": "was", "do": "does", "have": "has"}
_PRONOUNS = set("you i it he she they we there someone anyone today".split())
_PREPOSITIONS = set(
    "about above after against at before below between by during for from in into less more "
    "of on over than to under with within without".split()
)
_OPENS_PREDICATE = (_PREPOSITIONS - {"of"}) | set(
    "a an the your not able be been have get already also still currently ever only either".split()
)
_VERBS = {"have", "get"}
_OPENS_CLAUSE = set(
    "after and as because before but if once or since that unless until when where while".split()
)
_FOLLOWS_OBJECT = _PREPOSITIONS | set("a an the any some your this that".split())
_ROLES = "applicant|claimant|customer|client|employee|worker|tenant|student|patient|person|user"


def person_of(scenario: str) -> Person:
    """Work out whom a scenario is about: its writer, or someone that it describes."""
    # "My client is 17" is a caseworker's; "My tenant is 17" may well be a landlord's own case.
    opening = re.match(rf"(?i)(?:(?:the|this) ({_ROLES})|(?:my|our) (client|customer))\b", scenario)
    if not opening and re.search(r"(?i)\b(i|im|ive|me|my|mine|myself|we|our)\b", scenario):
        return FIRST_PERSON
    role = opening or re.search(rf"(?i)\b(?:the|this) ({_ROLES})\b", scenario)
    subject = f"the {(role[1] or role[2]).lower()}" if role else "the person"
    if re.search(r"\b(she|her)\b", scenario, re.IGNORECASE):
        return Person(subject, "her", "her", "herself")
    if re.search(r"\b(he|his|him)\b", scenario, re.IGNORECASE):
        return Person(subject, "him", "his", "himself")
    return Person(subject, "them", "their", "themselves")


def statement(question: str, person: Person = FIRST_PERSON) -> str:
    """Rewrite a question as a statement: `Do you rent your home?` becomes `I rent my home.`"""
    text = question.replace("’", "'").strip().rstrip("?. ")
    # In "If you rent, is your landlord the council?" only the last clause is a question.
    clauses = re.split(rf"(?i)(?<=,) (?=(?:{_ANY_AUXILIARY}) )", text, maxsplit=1)
    lead, asking = clauses if len(clauses) == 2 and not _auxiliary(text.split()) else ("", text)
    parts = re.split(rf"(?i) (and|or) (?=(?:{_ANY_AUXILIARY}) you\b)", asking)
    words = lead.split() + [word for part in parts for word in _uninverted(part.split())]
    sentence = " ".join(_about(person, words))
    return f"{sentence[:1].upper()}{sentence[1:]}."


def _auxiliary(words: list[str]) -> list[str]:
    """Return the auxiliary verb that opens a question, with its "not" if it has one."""
    first = words[0].lower() if words else ""
    if first in _AUXILIARIES:
        return [first]
    plain = _NEGATED.get(first, first.removesuffix("n't"))
    return [plain, "not"] if plain in _AUXILIARIES else []


def _uninverted(words: list[str]) -> list[str]:
    auxiliary, rest = _auxiliary(words), words[1:]
    if not auxiliary or not rest:
        return words
    if auxiliary[0] in _DO and len(auxiliary) == 1 and rest[0].lower() not in _PRONOUNS:
        return _with_verb_inflected(rest, auxiliary[0])
    is_perfect = auxiliary[0] in ("has", "have", "had") and rest[0].lower() not in _PRONOUNS
    length = (is_perfect and _participle_in(rest)) or _subject_length(rest)
    return rest[:length] + auxiliary + rest[length:]


def _with_verb_inflected(words: list[str], do: str) -> list[str]:
    """Turn "your child live here", which followed "does", into "your child lives here"."""
    if do == "do":
        return words
    start = 1 if words[0].istitle() else 2  # A name is a subject by itself, and "the" is not.
    for place, word in enumerate(words[start:], start):
        kinds = parts_of_speech(word)
        is_a_noun = words[place - 1].lower() in _FOLLOWS_OBJECT | {"and", "or"}
        if (
            word in kinds.get("VERB", ())
            and not is_a_noun
            and word not in _OPENS_PREDICATE - _VERBS
        ):
            verb = inflected(word, "VBD" if do == "did" else "VBZ")
            return [*words[:place], verb, *words[place + 1 :]]
    return words


def _participle_in(words: list[str]) -> int | None:
    """Find the place of the verb in "your landlord told you", which followed "has"."""
    for place, word in enumerate(words[2:], start=2):
        verbs = parts_of_speech(word).get("VERB", ())
        if word in _OPENS_PREDICATE - _PREPOSITIONS or any(
            inflected(v, "VBN") == word for v in verbs
        ):
            return place
    return None


def _subject_length(words: list[str]) -> int:
    first = words[0].lower()
    if joined := re.match(r"(?i)you (or|and) your \S+", " ".join(words)):
        return len(joined[0].split())
    if words[1:2] == ["else"]:
        return 2
    if first in _PRONOUNS or (
        len(words) > 1 and words[1].lower() in _OPENS_PREDICATE - _PREPOSITIONS
    ):
        return 1
    if first in ("this", "that") and words[2:] and words[1].islower() and words[2].istitle():
        return 2  # As in "Is this benefit Maternity Allowance?"
    for index, word in enumerate(words[2:7], start=2):
        opens = word.lower() in _OPENS_PREDICATE or re.fullmatch(
            r"[£$€\d].*|[a-z]{2,}(ed|ble|ing)", word
        )
        if opens and words[index - 1].lower() not in ("of", "or", "and", "self"):
            return index
    return min(2, len(words) - 1) if len(words) > 4 else max(len(words) - 1, 1)


def _about(person: Person, words: list[str]) -> list[str]:
    """Replace "you" with the person, and make the next verb agree."""
    agreeing = _WITH_I if person is FIRST_PERSON else _WITH_ANOTHER
    others = {"your": person.possessive, "yourself": person.reflexive}
    others["yours"] = "mine" if person is FIRST_PERSON else f"{person.possessive} own"
    text = re.sub(r"(?i)\byou'(re|ve|ll)\b", _spelt_out, " ".join(words))
    result: list[str] = []
    for word, following in pairwise([*text.split(), ""]):
        bare = word.rstrip(",;:)").lower()
        previous = result[-1] if result else ""
        if bare == "you":
            is_object = _is_object(previous.lower(), "" if word[-1] in ",;)" else following)
            word = (person.object if is_object else person.subject) + word[len(bare) :]
        elif bare in others:
            word = others[bare] + word[len(bare) :]
        elif previous == person.subject:
            word = agreeing.get(word, word)
        result.append(word)
    return re.sub(r"\bI do (?!not\b)", "I ", " ".join(result), count=1).split()


def _is_object(previous: str, following: str) -> bool:
    """Say whether "you" between these words is "me" and not "I"."""
    if not previous or previous in _OPENS_CLAUSE or following in _AUXILIARIES:
        return False
    return previous in _PREPOSITIONS or not following or following in _FOLLOWS_OBJECT


def _spelt_out(contraction: re.Match[str]) -> str:
    return "you " + {"re": "are", "ve": "have", "ll": "will"}[contraction[1].lower()]
