from dataclasses import replace

from fifteentwo import View, parse_cards
from fifteentwo.engine.coach.choices import Choices
from fifteentwo.engine.coach.findings import kind_of
from fifteentwo.engine.coach.wording import reasoned
from fifteentwo.rules.staging import view_after


def test_a_reason_past_400_characters_loses_its_least_finding_whole():
    starter, lead = parse_cards("QD JH")
    view = View(seat=1, phase="play", dealer=1, scores=(76, 107), hand=parse_cards("AC AS 2C 2D"))
    view = view_after(replace(view, discards=parse_cards("8C QS"), starter=starter), ((0, lead),))
    told = Choices(view, "skunks").explainer.explain(2)
    assert [*map(kind_of, told.findings)] == ["needs", "skunk", "opens", "exposes"]
    said = reasoned(told)
    assert said["findings"] == ["needs", "skunk", "opens"]
    assert said["reason"].endswith("on the 2 they can score 14% of the time.")
    assert len(said["reason"]) <= 400
