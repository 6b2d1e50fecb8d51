"""The default demos. Every policy here is invented."""

from typing import NamedTuple

import dspy


class Worked(NamedTuple):
    """A policy with its rule. The first `asked` conditions came from a conversation."""

    policy: str
    question: str
    quotes: dict[str, str]
    """The policy's words for each condition."""
    formula: str
    asked: int = 0

    @property
    def conditions(self) -> list[str]:
        return list(self.quotes)


PLOT = Worked(
    "## Allotments\n\nTo rent a plot you must live in the borough and be 18 or over. "
    "You don't need any gardening experience.",
    "Can I rent a plot?",
    {"Do you live in the borough?": "live in the borough", "Are you 18 or over?": "be 18 or over"},
    "Q0 and Q1",
)
FERRY = Worked(
    "You can travel free on the ferry if you get:\n\n* Island Pension\n* Mobility Grant\n"
    "* a nursing bursary",
    "Can I travel free?",
    {
        "Do you get Mobility Grant?": "Mobility Grant",
        "Do you get Island Pension?": "Island Pension",
        "Do you get a nursing bursary?": "a nursing bursary",
    },
    "Q0 or Q1 or Q2",
    asked=1,
)
REFUND = Worked(
    "# Refunds\n\nTickets bought from a reseller can't be refunded. "
    "Ask the box office for details.",
    "Can I get a refund?",
    {"Did you buy the ticket from a reseller?": "bought from a reseller"},
    "not Q0",
)
BOILER = Worked(
    "## Boiler grant\n\nYou may get the grant if you own your home and one of these applies:\n\n"
    "* your boiler is over 15 years old\n* you have no central heating",
    "Could I get the boiler grant?",
    {
        "Do you own your home?": "you own your home",
        "Is your boiler over 15 years old?": "your boiler is over 15 years old",
        "Do you have central heating?": "you have no central heating",
    },
    "Q0 and (Q1 or not Q2)",
)
HARVEST = Worked(
    "The Harvest Recovery Fund makes low-cost loans to orchard owners whose crop was damaged by "
    "frost. Loans are repaid over ten years, and regional offices handle all applications.",
    "Is this program right for me?",
    {"Do you own an orchard?": "orchard owners", "Did frost damage your crop?": "damaged by frost"},
    "Q0 and Q1",
    asked=2,
)
LICENCE = Worked(
    "### Exemptions\n\nYou don't need a street licence if you:\n\n* sell only newspapers\n"
    "* trade for fewer than 5 days a year",
    "Do I need a street licence?",
    {
        "Do you sell only newspapers?": "sell only newspapers",
        "Do you trade for fewer than 5 days a year?": "trade for fewer than 5 days a year",
    },
    "not (Q0 or Q1)",
    asked=1,
)
WASTE = Worked(
    "# Collections\n\nBulky items that we collect without charge include:\n\n* mattresses\n"
    "* fridges and freezers\n* sofas\n* carpets, if rolled up",
    "Will this item be collected without charge?",
    {
        "Is it a mattress?": "mattresses",
        "Is it a fridge or freezer?": "fridges and freezers",
        "Is it a sofa?": "sofas",
        "Is it a rolled up carpet?": "carpets, if rolled up",
    },
    "Q0 or Q1 or Q2 or Q3",
)
SABBATICAL = Worked(
    "Staff can take a sabbatical after 6 years of service, unless they are under a disciplinary "
    "warning or have given notice.",
    "Can I take a sabbatical?",
    {
        "Are you under a disciplinary warning?": "under a disciplinary warning",
        "Have you got six years of service?": "after 6 years of service",
        "Have you given notice?": "have given notice",
    },
    "Q1 and not Q0 and not Q2",
    asked=2,
)
MOORING = Worked(
    "## Late payment\n\nIf you pay your mooring fee more than 30 days late, you will be charged "
    "interest. The rate is set each April.",
    "Will I be charged interest?",
    {"Did you pay the mooring fee over 30 days late?": "more than 30 days late"},
    "Q0",
)
BURSARY = Worked(
    "To qualify for the bursary, you must:\n\n* be on a full-time course\n"
    "* have a household income below £21,000\n* not already hold a degree\n"
    "* have lived in the county for 3 years",
    "Do I qualify for the bursary?",
    {
        "Are you on a full-time course?": "be on a full-time course",
        "Is your household income below £21,000?": "a household income below £21,000",
        "Do you already hold a degree?": "not already hold a degree",
        "Have you lived in the county for 3 years?": "lived in the county for 3 years",
    },
    "Q0 and Q1 and not Q2 and Q3",
)
ARCHIVE = Worked(
    "Members of the society may use the archive. Visitors may also use it if they have booked "
    "and bring photo ID.",
    "May I use the archive?",
    {
        "Are you a member of the society?": "Members of the society",
        "Have you booked?": "they have booked",
        "Will you bring photo ID?": "bring photo ID",
    },
    "Q0 or (Q1 and Q2)",
)
PARKING = Worked(
    "## Tell us about changes\n\nYou must tell the permit office if you move house, change your "
    "vehicle or lose your permit.",
    "Do I have to tell the permit office?",
    {
        "Have you moved house?": "move house",
        "Did you get a different vehicle?": "change your vehicle",
        "Have you lost your permit?": "lose your permit",
    },
    "Q0 or Q1 or Q2",
)
WELL = Worked(
    "Private wells are exempt from yearly testing if they supply a single home.",
    "Is my well exempt from testing?",
    {"Is it a private well?": "Private wells", "Does it supply a single home?": "a single home"},
    "Q0 and Q1",
    asked=1,
)
LEAVE = Worked(
    "# Study leave\n\nYou won't get study leave if you're an agency worker or you're still on "
    "probation.",
    "Can I get study leave?",
    {
        "Are you an agency worker?": "an agency worker",
        "Are you still on probation?": "on probation",
    },
    "not Q0 and not Q1",
)
POST = Worked(
    "## Restricted items\n\nThe goods that are barred from the island post are:\n\n"
    "* live bees\n* paint, varnish and enamel\n* fireworks",
    "Can I send this parcel by the island post?",
    {
        "Is it live bees?": "live bees",
        "Is it paint, varnish or enamel?": "paint, varnish and enamel",
        "Is it fireworks?": "fireworks",
    },
    "not Q0 and not Q1 and not Q2",
)
CRECHE = Worked(
    "You may get a crèche place if you are studying, or if you can't look after your child "
    "because you're:\n\n* in hospital\n* on jury service",
    "Might I get a crèche place?",
    {
        "Are you studying?": "you are studying",
        "Are you in hospital?": "in hospital",
        "Are you on jury service?": "on jury service",
    },
    "Q0 or Q1 or Q2",
)

WORKED = (
    *(PLOT, FERRY, REFUND, BOILER, HARVEST, LICENCE, WASTE, CRECHE),
    *(SABBATICAL, MOORING, BURSARY, ARCHIVE, LEAVE, WELL, POST, PARKING),
)


def _demo(worked: Worked, **fields: object) -> dspy.Example:
    return dspy.Example(policy=worked.policy, question=worked.question, **fields)


DECOMPOSE = tuple(
    _demo(
        each,
        already_asked=each.conditions[: each.asked],
        conditions=[
            {"quote": each.quotes[new], "question": new} for new in each.conditions[each.asked :]
        ],
    )
    for each in WORKED
)
FORMULATE = tuple(_demo(each, conditions=each.conditions, formula=each.formula) for each in WORKED)
FILTER = tuple(
    _demo(each, already_asked=each.conditions[: each.asked], candidate=candidate, matters=matters)
    for each, candidate, matters in [
        (FERRY, "Do you get a nursing bursary?", True),
        (REFUND, "Do you know where the box office is?", False),
        (POST, "Is it fireworks?", True),
        (BURSARY, "Are you on a full-time course?", True),
        (HARVEST, "Are loans repaid over ten years?", False),
        (LEAVE, "Are you still on probation?", True),
        (CRECHE, "Are you in hospital?", True),
    ]
)
DIRECT = tuple(
    _demo(each, scenario=scenario, earlier_answers=earlier, answer=answer)
    for each, scenario, earlier, answer in [
        (PLOT, "I turned 40 last week.", "", "Do you live in the borough?"),
        (FERRY, "", "Do you get Island Pension? No\nDo you get Mobility Grant? Yes", "Yes"),
        (REFUND, "I got my ticket from a resale website.", "", "No"),
        (MOORING._replace(question="Can I adopt a dog?"), "I have a garden.", "", "Irrelevant"),
        (BOILER, "", "Do you own your home? Yes", "Is your boiler over 15 years old?"),
        (LICENCE, "I sell flowers.", "Do you trade for fewer than 5 days a year? Yes", "No"),
        (ARCHIVE, "I joined the society in May.", "", "Yes"),
        (LEAVE, "", "Are you an agency worker? No", "Are you still on probation?"),
        (HARVEST, "My brother keeps bees.", "Do you own an orchard? No", "No"),
        (WELL, "", "", "Is it a private well?"),
    ]
)
