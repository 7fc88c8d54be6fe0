"""`score`, `discard` and `review`."""

import pytest

from fifteentwo import format_record, parse_record
from fifteentwo.engine.coach import review_game
from tests.support.commands import answer, printed, refusal
from tests.support.games import RECORD, cpu_steps, first_deals


def test_score():
    best = answer("score", "5H", "5C", "5D", "JS", "5S")
    assert best["total"] == sum(item["points"] for item in best["items"]) == 29
    assert answer("score", "2h 4h 6h 8h ks", "--crib")["total"] == 0
    assert answer("score", "2h 4h 6h 8h ks", "--crib", "--crib-flush", 4)["total"] == 4


def test_score_takes_a_hand_of_three_in_five_card_but_a_crib_of_four():
    five_card = "score", "--variant", "five_card"
    assert answer(*five_card, "4H 5H 6H KD")["total"] == 10
    assert answer(*five_card, "KD | 4H 5H 6H")["starter"] == "KD"
    assert answer(*five_card, "2h 4h 6h 8h ks in the crib")["total"] == 0
    assert "five cards, four needed" in refusal(*five_card, "2h 4h 6h 8h ks")
    assert "four cards, five needed" in refusal(*five_card, "4H 5H 6H KD", "--crib")
    assert "choose from standard" in refusal("score", "--variant", "seven", "4H 5H 6H KD")


def test_score_shows_the_cards_as_understood():
    assert printed("score", "DJ S0 H5 C5 DA").startswith("Hand: J♦ 10♠ 5♥ 5♣, with starter A♦")
    assert "no flush or nobs" in printed("score", "A-2-7-9-J")
    assert printed("score", "DJ S0 H5 C5 DA", encoding="cp1252").startswith("Hand: JD 10S 5H 5C")


def test_a_table_keeps_its_columns_on_a_narrow_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "10")
    assert printed("score", "4H 5C 6D QS 2H").splitlines()[2:6] == [
        "Fifteen  5♣ Q♠     2",
        "Fifteen  4♥ 5♣ 6♦  2",
        "Run      4♥ 5♣ 6♦  3",
        "Total              7",
    ]


def test_discard():
    options = answer("discard", "5H 5C 6D JS 9C KD", "--pone", "--score", "20-30")["options"]
    assert len(options) == 15
    assert {"keep", "discard", "hand", "crib", "pegging", "win"} < set(options[0])
    # Michael Schell's tables give 9.37 for two fives in the opponent's crib.
    (fives,) = (option for option in options if option["discard"] == ["5C", "5H"])
    assert fives["crib"] == pytest.approx(9.37, abs=0.5)
    assert "as dealer at 108-97" in printed("discard", "556J9K", "--score", "108*-97")


def test_the_commands_read_a_sentence_and_show_how():
    assert printed("score", "cut", "5c:", "jc 5s 5d 5h").startswith(
        "Hand: J♣ 5♠ 5♦ 5♥, with starter 5♣"
    )
    said = printed("discard", "two 5s, 6 9 x x (97-108*)")
    assert said.startswith("5 5 6 9 Q K, as pone at 97-108\n")
    assert "An x is any ten-card" in said
    assert "two scores" in refusal("discard", "556J9K (97-108*)", "--score", "0-0")


def two_deals():
    return format_record(first_deals(cpu_steps(("easy", "easy"), 1), 2))


def test_review_reads_a_record_saved_on_windows(tmp_path):
    saved = tmp_path / "game.json"
    text = two_deals().replace("Ann", "Zoë")
    saved.write_bytes(text.replace("\n", " \r\n\r\n").encode("utf-16"))
    review = answer("review", saved)
    assert review == review_game(parse_record(text))
    assert {"seat", "chosen", "best", "loss"} < set(review["decisions"][0])


def test_a_review_shows_names_as_they_are_written(tmp_path):
    saved = tmp_path / "game.json"
    saved.write_text(RECORD.read_text("utf-8").replace("Zoë", "[b]Zoë :cat:"), "utf-8")
    lines = printed("review", saved).splitlines()
    assert any(line.startswith("Winning chance") and "[b]Zoë :cat:" in line for line in lines)
    assert any(line.startswith("Luck: starters") for line in lines)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score 5H 5H 6C 7D 8S", "5H appears twice"),
        ("score 5H 6C 7D 8S 1Z", "1Z"),
        ("discard 556J9K", "--dealer or --pone"),
        ("discard 556J9K --dealer --pone", "not both"),
        ("discard 556J9K --pone --score 130-0", "130"),
        ("review no-such-file", "No such file"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in refusal(*arguments.split())
