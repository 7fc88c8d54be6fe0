"""Every lesson is replayed through the rules and the coach, and its wording is checked."""

import re
from dataclasses import replace

import pytest

from fifteentwo.engine.coach import count_hand
from fifteentwo.engine.coach.choices import Choices
from fifteentwo.engine.coach.grades import is_fault
from fifteentwo.lessons import BASICS, COURSE, script_of, steps
from fifteentwo.lessons.glossary import WORDS, marked
from fifteentwo.lessons.script import moments, write_script
from fifteentwo.lessons.stage import cards_in
from fifteentwo.rules import Card, IllegalMoveError, score_play

each_lesson = pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.slug)
MOST_LETTERS = 150
"""What four lines hold on a phone."""


def plain(text):
    return "".join(part if isinstance(part, str) else part["text"] for part in text)


def sentences(text):
    return len(re.findall(r"[.?!]”?(?= |$)", text))


def words_in(text):
    return [part["word"] for part in text if isinstance(part, dict)]


def wording_faults(script):
    for beat in script["beats"]:
        for text in filter(None, [beat["text"], *(why for _, why in beat["answers"])]):
            if not 1 <= sentences(plain(text)) <= 2 or len(plain(text)) > MOST_LETTERS:
                yield f"too long: {plain(text)}"
            for word in sorted({*words_in(text)} - {*beat["known"]}):
                yield f"{word} is not taught: {plain(text)}"


def advice_faults(lesson):
    for step, _, _, view, text, verdicts in moments(lesson):
        if not isinstance(step, steps.LayAway | steps.Play) or len(verdicts) == 1:
            continue
        choices = Choices(view)
        for answer, why in verdicts.items():
            verdict = choices.verdict(choices.place_of(cards_in(answer)))
            if why is None and is_fault(verdict["grade"]):
                yield f"{answer} is worse than {verdict['best']}: {text}"
            if why and not is_fault(verdict["grade"]) and not ruled_out(step, view, answer):
                yield f"{answer} is as good: {text}"


def ruled_out(step, view, answer):
    """Whether the step names another card to play, or asks for a score that this one misses."""
    if isinstance(step, steps.LayAway):
        return False
    kinds = {item.kind for item in score_play((*view.pile, Card(answer))).items}
    rank = {"T": "10", "J": "jack", "Q": "queen", "K": "king"}.get(step.card[0], step.card[0])
    return f"your {rank}" in step.text or not {*step.makes.split()} <= kinds


@each_lesson
def test_two_sentences_at_a_time_and_no_word_before_it_is_taught(lesson):
    assert [*wording_faults(script_of(COURSE.index(lesson)))] == []


def test_every_word_is_taught_once_and_its_meaning_uses_none_that_comes_later():
    taught = script_of(len(COURSE) - 1)["beats"][-1]["known"]
    assert sorted(taught) == sorted(WORDS)
    for place, word in enumerate(taught):
        assert {*words_in(marked(WORDS[word].meaning))} <= {*taught[: place + 1]}, word
        assert sentences(WORDS[word].meaning) <= 2
    for place, lesson in enumerate(COURSE):
        assert {*words_in(marked(lesson.title))} <= {*script_of(place)["beats"][0]["known"]}


@each_lesson
def test_the_coach_agrees_with_each_right_answer_and_each_wrong_one(lesson):
    assert [*advice_faults(lesson)] == []


@each_lesson
def test_each_card_scores_what_the_lesson_says(lesson):
    moves = (step for step in lesson.steps if isinstance(step, steps.Play | steps.Reply))
    said = [(move.card, {*move.makes.split()}) for move in moves]
    scored = []
    for moment in moments(lesson):
        set_out = moment.table.played.split() if moment.table else []
        for event in moment.events:
            if event.type == "played":
                kinds = set()
                scored += [(event.card, kinds)] * (event.card not in set_out)
            elif event.type == "pegged" and event.reason in ("play", "go", "last_card"):
                kinds |= {item["kind"] for item in event.items} or {event.reason}
    assert scored == said


@each_lesson
def test_each_hand_is_counted_as_the_coach_counts_it(lesson):
    for step, _, events, view, _, verdicts in moments(lesson):
        held = " ".join(card.code for card in (*view.hand, view.starter) if card)
        if isinstance(step, steps.Count):
            [counted] = [event for event in events if event.type == "counted"]
            count = count_hand(" ".join([*counted.cards, view.starter.code]), counted.crib)
            assert count["total"] == counted.total
            assert {item["kind"] for item in count["items"]} == {*step.makes.split()}
        elif isinstance(step, steps.Find):
            found = [{*item["cards"]} for item in count_hand(held)["items"]]
            extra = [view.starter.code] * step.with_starter
            assert all({*key.split(), *extra} in found for key in verdicts if not verdicts[key])
        elif isinstance(step, steps.Ask) and step.right == "{hand}":
            assert verdicts[str(count_hand(held)["total"])] is None


@each_lesson
def test_each_question_has_one_right_answer_and_the_first_comes_at_once(lesson):
    asked = [moment for moment in moments(lesson) if not isinstance(moment.step, steps.Say)]
    for step, _, _, view, text, verdicts in asked:
        assert isinstance(step, steps.Count) or [*verdicts.values()].count(None) == 1, text
        if isinstance(step, steps.Ask):
            assert re.fullmatch(r"{\w+}", step.right), "the rules must supply the answer"
        if isinstance(step, steps.Play):
            assert {*verdicts} == {card.code for card in view.legal}
    beats = script_of(COURSE.index(lesson))["beats"]
    assert any(beat["answers"] for beat in beats[:3])
    assert not beats[-1]["answers"]


def test_the_guided_game_is_played_from_nothing_and_won():
    first, *_, last = moments(BASICS[-1])
    assert (first.view.scores, last.view.phase, last.view.scores[0]) == ((0, 0), "over", 61)
    assert script_of(0)["beats"][0]["answers"], "the very first thing is something to do"


def test_a_false_or_wordy_lesson_is_caught():
    table = steps.Table("4C 5D 7H JS / 9C QD", "8D 9D TC QS / AD JD", "2H")
    lesson = steps.Lesson("bad", "Bad", 1, (table, steps.Play("One. Two. Peg.", "5D", hint="No.")))
    assert any(fault.startswith("5D is worse") for fault in advice_faults(lesson))
    faults = [fault.split(":")[0] for fault in wording_faults(write_script(lesson, []))]
    assert faults[:2] == ["too long", "peg is not taught"]
    with pytest.raises(IllegalMoveError):
        write_script(replace(lesson, steps=(table, steps.Reply("8D"))), [])
