"""Finds the quantities in a sentence, with the words that bound them."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from text_to_num import alpha2digit

from ldpc.text.quantities import dates, rates
from ldpc.text.quantities.quantity import DATE, Quantity, Range

CURRENCIES = {
    "£": "£|gbp|pounds?|quid",
    "$": r"\$|usd|dollars?",
    "€": "€|eur|euros?",
    "¥": "¥|jpy|yen",
    "₹": "₹|inr|rupees?",
}
_PERIODS = {
    "minute": "minutes?|mins?",
    "hour": "hours?|hrs?|hourly",
    "day": "days?|daily",
    "week": "weeks?|wks?|weekly",
    "fortnight": "fortnights?|fortnightly",
    "month": "months?|mths?|monthly",
    "quarter": "quarterly",
    "year": "years?|yrs?|annum|yearly|annual|annually",
}
_UNITS = CURRENCIES | _PERIODS | {"%": "%|percent|per cent", "mile": "miles?"}
_UNITS |= {"km": "km|kilomet(?:re|er)s?", "metre": "met(?:re|er)s?", "foot": "feet|foot|ft"}
_UNITS |= {"kg": "kgs?|kilos?|kilograms?", "gram": "g|grams?", "tonne": "tonnes?"}
_UNITS |= {"lb": "lbs?", "ounce": "oz|ounces?", "stone": "stones?", "pence": "p|pence|cents?"}
_BEFORE = {
    "<=": "on or before|(?:no|not) (?:more|older|later|greater|longer) than|at most|up to"
    "|(?:within|in) the (?:last|past|previous|next)|within"
    "|a maximum of|less than or equal to",
    ">=": "on or after|(?:no|not) (?:less|fewer|younger|earlier) than|at least|a minimum of"
    "|(?:more|greater) than or equal to|reached",
    "<": "under|below|before|prior to|(?:less|fewer|younger|earlier|shorter|lower) than",
    ">": "over|above|after|in excess of|exceed(?:s|ed|ing)?"
    "|(?:more|greater|older|later|longer|higher) than",
    "about": "about|around|roughly|approximately|nearly|almost",
}
_AFTER = {
    "<=": "(?:or|and) (?:under|below|less|fewer|younger|earlier|before|lower)",
    ">=": r"(?:or|and) (?:over|above|more|older|later|after|longer|higher)|\+",
}
_SCALES = dict.fromkeys(["k", "grand", "thou"], 10**3) | {"bn": 10**9}
_SCALES |= dict.fromkeys(["m", "mn", "mil", "mill"], 10**6)
_SPELT_SCALES = {"thousand": "k", "million": "m", "billion": "bn"}
_AMBIGUOUS = re.compile(r"[£$€][1-9]\d{0,2}\.\d{3}|[1-9]\d{0,2}\.\d\d0")
"""16.000 is sixteen thousand in much of Europe."""
SPACE_IN_A_NUMBER = re.compile(r"(?<=[£$€]) (?=\d)|(?<=\d)(?<!\d{4}) (?=\d{3}\b)")
"""As in "£ 16 000"."""
_VAGUENESS = Fraction(1, 10)


def _any(table: dict[str, str]) -> str:
    return f"(?-x:{'|'.join(table.values())})"  # Its spaces count, even in a verbose pattern.


_NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
_QUANTITY = re.compile(
    rf"""(?<![\w.,:/£$€])
    (?P<lead>(?:born|since|aged?|between)[ ])?
    (?:(?P<before>{_any(_BEFORE)})[ ])?
    (?P<age>(?:the[ ])?age[ ](?:of[ ])?|(?:the[ ])?ages[ ]of[ ])?
    (?:
        (?P<on>(?:on|in)[ ](?:the[ ]year[ ])?)?(?P<date>(?-x:{dates.SPELLING}))
      | (?P<minus>(?<!\d\s)[-−])?(?P<sign>[£$€¥₹]|(?:gbp|usd|eur)[ ]?)?(?P<number>{_NUMBER})
        (?:[ ]?(?P<scale>{"|".join(_SCALES)})\b)?
        (?P<half>[ ]and[ ]a[ ]half)?
        (?P<early>[ ](?:or)[ ](?:more|less|fewer)(?=[ ](?:{_any(_PERIODS)})))?
        (?:[ -]?(?!(?-x:{rates.PHRASE})\b)(?P<unit>{_any(_UNITS)})(?![a-z]))?
        (?P<extra>[ ]and[ ]a[ ]half|(?:,|[ ]and)?[ ](?P<rest>\d+)[ ](?P<small>month|week|day)s?\b)?
        (?P<old>[ -]old|[ ]of[ ]age)?
    )(?![\w:]|[.,/]\d)(?(unit)|(?![ ]of[ ]the\b))
    (?:[ ]?(?P<after>{_any(_AFTER)})(?![ ]?[\w£$€]*\d|[a-z]))?
    (?:[ ]?(?P<per>(?-x:{rates.PHRASE}))\b|(?P<ago>[ ]ago\b))?
    (?:[ ](?P<last>{_any(_AFTER)})(?![ ]?[\w£$€]*\d|[a-z]))?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ONE_PERIOD = re.compile(r"(?i)\b(for|than|least|over|under|within) an? (?=year|month|week|day)")
_UNREAD_QUALIFIER = re.compile(
    r"(?i)/|,? (?:an?|per|each|every|twice|\d+ times|\w+-\w+ly|lakhs?|crores?|hundred|dozen)\b"
)
"""Words after a sum that change what it means, and that `_QUANTITY` didn't take in."""
_ANOTHER_EVENT = re.compile(r"(?i) (before|after|prior to|of (the|an?|your|my|their|\w+ing))\b")
"""Words after a duration that count it from some event, and not from today."""
_OWED = re.compile(r"(?i)\b(overdra\w+|in the red|in deficit|minus|negative|loss)\b")
_JOINER = re.compile(r"(?i)(?P<span> ?[-–] ?| to )|,? (?:and|but) ")


def in_digits(text: str) -> str:
    """Rewrite a text's numbers in digits, which is the form that `quantities` reads."""
    text = " ".join(text.replace("’", "'").split())
    text = SPACE_IN_A_NUMBER.sub("", text)
    text = re.sub(rf"(?<=\d) ({'|'.join(_SPELT_SCALES)})\b", lambda s: _SPELT_SCALES[s[1]], text)
    digits: str = alpha2digit(text, "en", threshold=0)
    return _ONE_PERIOD.sub(r"\1 1 ", digits)


def has_scale(text: str) -> bool:
    """Say whether a number is written in thousands or millions, as £2k and 3 million are."""
    return bool(re.search(rf"(?i)\d ?({'|'.join([*_SCALES, *_SPELT_SCALES])})\b", text))


def quantities(text: str) -> list[Quantity]:
    found: list[Quantity] = []
    for match in _QUANTITY.finditer(text):
        if quantity := _read(match):
            if found and (both := _joined(found[-1], quantity, text)):
                found[-1] = both
            else:
                found.append(quantity)
    return found


@lru_cache(maxsize=256)
def units_named_in(heading: str) -> tuple[str | None, str | None, str | None]:
    """Read the unit, the period of a rate and the role from a column's heading, if it has them."""
    words = heading.replace("_", " ").lower()
    rate = re.search(rf"(?:\b|(?=/))(?:{rates.PHRASE})\b", words)
    rest = words.replace(rate[0], " ") if rate else words
    unit = next(
        filter(None, (_key(_UNITS, w) for w in re.findall(r"[a-z]{2,}|[£$€%]", rest))), None
    )
    role = "age" if re.search(r"\bage\b", words) else None
    return unit or (role and "year"), rates.period_of(rate[0]) if rate else None, role


def _read(match: re.Match[str]) -> Quantity | None:
    lead, before = (match["lead"] or "").strip().lower(), _key(_BEFORE, match["before"])
    after = _key(_AFTER, match["after"] or match["last"] or (match["early"] or "").strip())
    if not (plain := _date(match, lead) if _is_date(match) else _amount(match, lead)):
        return None
    if plain.values == Range():
        return plain
    if before == "about":
        (low, _), (high, _) = plain.values
        slack = (high - low + 1) if plain.unit == DATE else high * _VAGUENESS
        return replace(plain, values=Range.of(low - slack, high + slack))
    if operator := before or after:
        return replace(plain, values=plain.values.related(operator), is_limit=True)
    return plain


def _is_date(match: re.Match[str]) -> bool:
    if (
        match["date"]
        or match["sign"]
        or match["unit"]
        or not re.fullmatch(dates.YEAR, match["number"])
    ):
        return bool(match["date"])
    words = match.string[: match.start("number")].lower()
    return bool(re.search(r"\b(in|of|since|before|after|from|until|year|later than) $", words))


def _date(match: re.Match[str], lead: str) -> Quantity | None:
    if not (days := dates.readings(match["date"] or match["number"])):
        return None
    born = re.search(
        r"(?i)\b(born|birth|birthday|dob)\b\W*(\w+ ){0,3}$", match.string[: match.start()]
    )
    role = "birth" if lead == "born" or born else "since" if lead == "since" else None
    values = Range.of(days[0].toordinal(), days[-1].toordinal())
    return Quantity(*match.span(), values, DATE, role=role)


def _amount(match: re.Match[str], lead: str) -> Quantity:
    value = Fraction(match["number"].replace(",", "")) * _SCALES.get(
        (match["scale"] or "").lower(), 1
    )
    value += Fraction(bool(match["half"]), 2)
    unit = _key(_UNITS, (match["sign"] or match["unit"] or "").strip())
    values = Range.of(-value if match["minus"] else value)
    if not match["scale"] and _AMBIGUOUS.fullmatch((match["sign"] or "") + match["number"]):
        values = Range()
    elif (unit, match["small"]) == ("year", "month"):
        values = Range.of(value + Fraction(int(match["rest"]), 12))
    elif match["extra"]:
        values = Range((value, 1), (value + 1, -1))
    if match["old"] or match["age"] or lead.startswith("age"):
        return Quantity(*match.span(), values, unit or "year", role="age")
    per = rates.period_of(match["per"]) if match["per"] else None
    if match["sign"] and (second := _key(_UNITS, match["unit"])) not in (None, unit):
        # "£90 week" is a rate. With any other second unit, the sum isn't understood.
        is_rate = second in _PERIODS and not per and not match["unit"].lower().endswith("s")
        per = second if is_rate else rates.UNCLEAR
    before, after = match.string[: match.start()], match.string[match.end() :]
    if unit in (*CURRENCIES, "hour") and not match["ago"]:
        per = per or rates.period_implied(before, after)
        if per == rates.UNCLEAR or _UNREAD_QUALIFIER.match(after):
            values = Range()
    if unit in ("foot", "stone") and re.match(r" \d", after):  # As in "11 stone 4".
        values = Range((value, 1), (value + 1, -1))
    role = "ago" if match["ago"] else None
    if unit in _PERIODS and not per and _ANOTHER_EVENT.match(after):
        role = "gap"
    if unit in CURRENCIES and not match["minus"] and _OWED.search(before[-25:] + after[:25]):
        role = "owed"
    return Quantity(*match.span(), values, unit, per, role=role)


def _joined(first: Quantity, second: Quantity, text: str) -> Quantity | None:
    """Join two quantities that make one range, as in "18 to 39" or "at least 16 but under 19"."""
    joiner = _JOINER.fullmatch(text[first.end : second.start])
    if not joiner or len({first.unit, second.unit} - {None}) > 1:
        return None
    if first.is_limit and second.is_limit and not joiner["span"]:
        values = Range(
            *(
                pick(ends)
                for pick, *ends in zip((max, min), first.values, second.values, strict=True)
            )
        )
    elif joiner["span"] or text[first.start :].lower().startswith("between"):
        scale = re.search(r"\d(k|m)\b", text[second.start : second.end])  # As in "20 to 30k".
        factor = _SCALES[scale[1]] if scale and first.values.high[0] < 1000 else 1
        values = Range(first.values.mapped(lambda value: value * factor).low, second.values.high)
    else:
        return None
    if values.high < values.low:
        return None
    unit, per, role = first.unit or second.unit, first.per or second.per, first.role or second.role
    return Quantity(first.start, second.end, values, unit, per, is_limit=True, role=role)


def _key(table: dict[str, str], words: str | None) -> str | None:
    return next(
        (key for key, each in table.items() if re.fullmatch(f"(?i){each}", words or "")), None
    )
