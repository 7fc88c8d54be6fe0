"""Every byte sent to each party is searched for anything that they should not yet know."""

import json
import re
from contextlib import ExitStack
from random import Random

import pytest

from fifteentwo import DECK
from tests.support.api import Client, random_answer, seat_two
from tests.support.seeded import fix_the_secret
from tests.support.site import Site

CARD = re.compile(r"(?<![\w%-])(10|[A2-9TJQK])([CDHS♣♦♥♠])(?![\w-])")
SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
ASKED = ["", "/invite", "/hint", "/games/1/figures", "/games/1/review"]
ASKED += ["/games/1/record", "/games/1/replay", "/games/1/verification"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seeded")
    with Site(folder, None, "--log-level", "info", prepare=fix_the_secret) as running:
        yield running


def cards_in(text):
    found = CARD.findall(text)
    return {rank.replace("10", "T") + suit.translate(SUIT_LETTERS) for rank, suit in found}


class Party(Client):
    """Keeps what it is sent, by the number of moves made before it came."""

    def __init__(self, client, match, stack, moves):
        super().__init__(client.site, client.token)
        self.match, self.moves, self.heard, self.streamed = match, moves, [], 0
        self.socket = stack.enter_context(self.stream(match))

    def hear(self, text):
        self.heard.append((len(self.moves), text))

    def send(self, *arguments, **options):
        response = super().send(*arguments, **options)
        self.hear(f"{response.headers} {response.text}")
        return response

    def catch_up(self, seq):
        while self.streamed < seq:
            self.hear(text := self.socket.recv(30))
            self.streamed = json.loads(text)["view"]["seq"]

    def pry(self, since):
        """Ask for everything. The data download repeats earlier deals, so only in the first."""
        for path in [*ASKED, f"/events?after={since}"]:
            self.send("GET", self.match + path)
        self.send("GET", "/me/matches")
        self.send("GET", "/lobby")
        self.send("GET", f"/../..{self.match}")
        self.send("GET", f"/../..{self.match}/games/1")
        if not since:
            self.send("GET", "/me/data")


def known(record, moves, seat, cribs_shown):
    """The cards that `seat` may know after the first `moves`, from the rules and the record."""
    made = max(len(moves) - 2, -1)  # The first two are the cuts.
    counts_before_crib = {"auto": 0, "manual": 2, "muggins": 4}[record["settings"]["counting"]]
    cards = set()
    for number, deal in enumerate(record["deals"] if made >= 0 else [], 1):
        done = deal["moves"][:made]
        plays = [move.split()[2] for move in done if "plays" in move]
        earlier, cards = cards, set(plays)
        if seat is not None:
            cards |= cards_in(deal["hands"][seat])
        if len(done) >= 2:
            cards.add(deal["starter"])
        if number <= cribs_shown and len(done) >= 10 + counts_before_crib:
            cards |= cards_in(" ".join(done[:2]))
        if made == 0:  # One message holds the end of a deal and the start of the next.
            return cards | earlier
        made -= len(deal["moves"])
        if made < 0:
            break
    return cards


@pytest.mark.parametrize("seed", range(18))
def test_nobody_is_sent_a_hidden_card_or_the_secret(site, seed):
    rng, counting = Random(seed), ["auto", "manual", "muggins"][seed % 3]
    log = ["basic", "detailed"][seed % 2]
    match, *clients = seat_two(site, accounts=True, counting=counting, log=log, target=61)
    clients += [Client.account(site), Client(site)]
    moves, dealt_at = [], 0
    with ExitStack() as stack:
        parties = [Party(client, match, stack, moves) for client in clients]
        view = parties[0].get(match)
        while view["status"] == "playing":
            for party in parties:
                party.catch_up(view["seq"])
            if rng.random() < 0.15 or len(moves) == 5:
                rng.choice(parties).pry(dealt_at)
            mover = parties[rng.choice(view["waiting"])]
            moves.append(random_answer(mover.get(match), rng))
            deal, view = view["deal"], mover.post(f"{match}/moves", moves[-1])
            dealt_at = view["seq"] if view["deal"] > max(deal, 1) else dealt_at
        for party in parties[2:]:
            party.catch_up(view["seq"])
            party.pry(dealt_at)

    record = clients[0].get(f"{match}/games/1/record")
    cut_for_deal = cards_in(str(clients[0].events(match, "cut_for_deal")))
    cribs_shown = sum(event["crib"] for event in clients[0].events(match, "shown"))
    for seat, party in zip((0, 1, None, None), parties, strict=True):
        for made, text in party.heard:
            allowed = known(record, moves[:made], seat, cribs_shown)
            assert cards_in(text) <= allowed | (cut_for_deal if "cut_for_deal" in text else set())
            assert record["secret"] not in text
            assert not any(cut in text for cut in record["cuts"])
    own_hand = cards_in(record["deals"][0]["hands"][0])
    assert any(own_hand <= cards_in(text) for _, text in parties[0].heard), "the search is blind"
    assert not cards_in(site.log)
    assert record["secret"] not in site.log


def test_an_error_is_the_same_wherever_the_card_lies(site):
    match, first, second = seat_two(site)
    first.move(match), second.move(match)
    view = first.get(match)
    answers = set()
    for card in {card.code for card in DECK} - set(view["hand"]):
        move = {"prompt": view["prompt"]["id"], "cards": [card, view["hand"][0]]}
        answers.add(first.refused(422, f"{match}/moves", move).replace(card, "it"))
    assert answers == {"it is not in your hand"}


@pytest.mark.parametrize("opponent", ["cpu", "human"])
def test_the_true_count_is_kept_back_until_the_count_and_call_are_in(site, opponent):
    if opponent == "cpu":
        players = [Client.guest(site)]
        match = players[0].create(opponent="cpu", counting="muggins", log="detailed")
    else:
        match, *players = seat_two(site, counting="muggins", log="detailed")
    asked = set()
    while len(asked) < 2:
        for player in players:
            view = player.move(match)
            if view["phase"] in ("count", "muggins"):
                asked.add(view["phase"])
                events = player.events(match)
                shown = max(event["seq"] for event in events if event["type"] == "shown")
                assert {event["type"] for event in events[shown:]} <= {"claimed"}
                assert not re.search("total|items|points", json.dumps(view))
