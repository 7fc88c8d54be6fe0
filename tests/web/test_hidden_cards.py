"""Every byte sent to each party is searched for anything that they should not yet know."""

import json
import re
from contextlib import ExitStack
from functools import cache, partial
from random import Random

import pytest

from fifteentwo import DECK
from fifteentwo.rules.variants import VARIANTS
from tests.support.api import Client, play_until, random_answer, seat_all, seat_two
from tests.support.seeded import fix_the_secret
from tests.support.site import Site
from tests.support.sweeps import sweep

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
        self.send("GET", "/lobby?variant=all")
        self.send("GET", "/me/games")
        self.send("GET", f"/../..{self.match}")
        self.send("GET", f"/../..{self.match}/games/1")
        if not since:
            self.send("GET", "/me/data")


def known(record, made, seat):
    """The cards that `seat` may know after `made` cuts and moves, from the rules and the record."""
    seats, settings = len(record["players"]), record["settings"]
    answers_a_count = {"auto": 0, "manual": 1}.get(settings["counting"], 2)
    cards, before = set(), seats
    for deal in record["deals"] if made >= seats else []:
        moves, dealer = deal["moves"], deal["dealer"]
        done = moves[: made - before]
        earlier, cards = cards, cards_in(" ".join(move for move in done if "plays" in move))
        if seat is not None:
            cards |= cards_in(deal["hands"][seat])
        if len(done) >= seats:
            cards.add(deal["starter"])
        # The hands are turned up one by one, once the last card has been played and counted.
        crib = cards_in(" ".join(moves[:seats]) + " " + deal.get("from_pack", ""))
        hands = [cards_in(deal["hands"][(dealer + n) % seats]) - crib for n in range(1, seats + 1)]
        shows = [*hands, crib][: deal["shown"]]
        for number, shown in enumerate(shows):
            if len(done) >= len(moves) - deal["show_moves"] + number * answers_a_count:
                cards |= shown
        if made == before:  # One message holds the end of a deal and the start of the next.
            return cards | earlier
        before += len(moves)
        if made < before:
            break
    return cards


def with_shows(record, events):
    """The record, with each deal's number of hands shown, and of moves that counted them."""
    deals = iter(record["deals"])
    for event in events:
        if event["type"] == "dealt":
            deal = next(deals)
            deal.update(shown=0, show_moves=0)
        elif event["type"] == "shown":
            deal["shown"] += 1
        elif event["type"] in ("claimed", "called") and deal["shown"]:
            deal["show_moves"] += 1
    return record


def assert_nothing_hidden_was_sent(site, match, parties):
    events = Client(site, parties[0].token).events(match)
    record = with_shows(Client(site, parties[0].token).get(f"{match}/games/1/record"), events)
    cut_for_deal = cards_in(str([event for event in events if event["type"] == "cut_for_deal"]))
    for party in parties:
        seat = Client(site, party.token).get(match)["seat"]
        known_after = cache(partial(known, record, seat=seat))
        for made, text in party.heard:
            allowed = known_after(made)
            assert cards_in(text) <= allowed | (cut_for_deal if "cut_for_deal" in text else set())
            assert record["secret"] not in text
            assert not any(cut in text for cut in record["cuts"] if cut)
    own_hand = cards_in(record["deals"][0]["hands"][0])
    assert any(own_hand <= cards_in(text) for _, text in parties[0].heard), "the search is blind"
    assert not cards_in(site.log)
    assert record["secret"] not in site.log


GAMES = [
    *(("standard", counting) for counting in ("auto", "manual", "muggins") * 3),
    *(("three_hand", counting) for counting in ("auto", "manual", "tournament")),
    *(("partners", counting) for counting in ("auto", "auto", "muggins")),
    *(("five_card", counting) for counting in ("auto", "manual", "tournament")),
    ("lowball", "auto"),
]


# The quick ones have each variant, each way of counting and each kind of log between them.
@pytest.mark.parametrize(
    "seed",
    sweep(range(len(GAMES)), quick=(0, 5, 10, 13, 17, 18)),
    ids=lambda seed: " ".join(GAMES[seed]),
)
def test_nobody_is_sent_a_hidden_card_or_the_secret(site, seed):
    rng, (variant, counting) = Random(seed), GAMES[seed]
    log, seats = ["basic", "detailed"][seed % 2], VARIANTS[variant].seats
    match, clients = seat_all(site, variant, accounts=True, counting=counting, log=log, target=61)
    clients += [Client.account(site), Client(site)]
    moves, dealt_at = [], 0
    with ExitStack() as stack:
        parties = [Party(client, match, stack, moves) for client in clients]
        view = parties[0].get(match)
        while view["status"] == "playing":
            for party in parties:
                party.catch_up(view["seq"])
            if rng.random() < 0.15 or len(moves) == 2 * seats + 1:
                rng.choice(parties).pry(dealt_at)
            mover = parties[rng.choice(view["waiting"])]
            moves.append(random_answer(mover.get(match), rng))
            deal, view = view["deal"], mover.post(f"{match}/moves", moves[-1])
            dealt_at = view["seq"] if view["deal"] > max(deal, 1) else dealt_at
        for party in parties[seats:]:
            party.catch_up(view["seq"])
            party.pry(dealt_at)
    assert_nothing_hidden_was_sent(site, match, parties)


def test_whoever_has_left_is_sent_nothing_more_of_their_seats_cards(site):
    match, (host, leaver, *others) = seat_all(site, "partners", accounts=True, target=61)
    first = play_until(match, host, leaver, *others, done=lambda view: view["phase"] == "discard")
    dealt = set(leaver.get(match)["hand"])
    with ExitStack() as stack:
        party = Party(leaver, match, stack, [])
        party.post(f"{match}/resign")
        view = play_until(match, host, leaver, *others, done=lambda view: view["deal"] == 3)
        party.catch_up(view["seq"])
        party.pry(first["seq"])
        for prompt in range(1, 60):
            party.refused(409, f"{match}/moves", {"prompt": prompt, "cards": ["AS"]})
    public = cards_in(str(Client(site).events(match)))
    assert all(cards_in(text) <= dealt | public for _, text in party.heard)
    told = leaver.events(match)[first["seq"] :]
    assert not any("cards" in event for event in told if event["type"] in ("dealt", "discarded"))
    assert leaver.get(match) | {"now": 0} == Client(site).get(match) | {"seat": 1, "now": 0}


def test_a_shared_device_is_sent_only_the_hand_that_must_be_chosen_from(site):
    owner = Client.guest(site)
    match = owner.create(opponent="local", variant="three_hand", counting="manual", target=61)
    views = [owner.get(match)]
    while views[-1]["prompt"]:
        views.append(owner.post(f"{match}/moves", random_answer(views[-1])))
    deals = owner.get(f"{match}/games/1/record")["deals"]
    for view in views[1:-1]:
        own = cards_in(str([view["hand"], view["discards"]]))
        assert bool(own) == (view["phase"] in ("discard", "play"))
        assert own <= cards_in(deals[view["deal"] - 1]["hands"][view["seat"]])
    assert not any("cards" in e for e in owner.events(match) if e["type"] in ("dealt", "discarded"))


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
