"""Keep what this version stores and offers: python -m tests.compatibility.freeze FOLDER"""

import json
import lzma
import sys
import tempfile
from datetime import datetime
from pathlib import Path

from tests.compatibility import phases, surface
from tests.compatibility.frozen import ANSWERS, DATABASE, answer_to
from tests.compatibility.phases import Stage, before_the_cpus_turn, cpu_to_move
from tests.compatibility.saved import use_a_browser
from tests.support.api import Client
from tests.support.commands import printed
from tests.support.couriers import MailServer, PushService, site_with
from tests.support.full_site import FullSite
from tests.support.hall import to_play

LISTS = ["/me", "/me/games", "/me/matches", "/me/opponents"]
LATER_LISTS = [
    *("/me/inbox", "/me/challenges", "/me/friends", "/me/preferences", "/me/notices"),
    *("/me/drills", "/me/rival", "/me/bests", "/clubs"),
]
RECORDS = [phases.REMATCH_OFFERED, "against the CPU", "resigned", "forfeited"]


def stage_first_features(stage):
    """All that the first release could do. Returns the moves that leave the CPU to think."""
    phases.stage_endings(stage)
    phases.stage_people(stage)
    phases.stage_phases(stage)
    turns = [("hard", "discard"), ("hard", "play"), ("master", "discard"), ("master", "play")]
    return [before_the_cpus_turn(stage, *turn, stage.pair[1]) for turn in turns]


def stage_other_games(stage):
    """One finished and one in play, of each. Returns what the finished ones are called."""
    ann, bo = stage.pair
    nan, grandad = stage.players["Nan"], stage.players["Grandad"]
    games = {
        "three-handed": ([ann, bo, None], {"variant": "three_hand", "cpu": "hard"}),
        "partners": ([ann, bo, nan, grandad], {"variant": "partners", "private": True}),
        "five-card": ([ann, bo], {"variant": "five_card"}),
        "lowball": ([ann, None], {"variant": "lowball", "opponent": "cpu"}),
        "tournament muggins": ([ann, bo], {"counting": "tournament"}),
        "one device": ([nan, nan], {"opponent": "local", "names": ["Kit", "Lou"]}),
        "a set score": ([nan, None], {"opponent": "cpu", "start": [30, 35], "first_deal": "mine"}),
    }
    for label, (seated, settings) in games.items():
        stage.finish(label, seated, **settings)
        stage.leave(f"{label}, in play", lambda view: view["pile"], seated, **settings)
    label, three = "one of three has left", {"variant": "three_hand", "private": True}
    match = stage.leave(label, lambda view: view["pile"], [ann, bo, nan], **three)
    nan.post(f"{match}/resign")
    stage.matches[label] = match, [ann, bo, None]
    return [*games]


def stage_friends_and_clubs(stage, full):
    """Returns the paths that each of them is asked about."""
    me, friend, club = full.me, full.friend, full.club
    for player in (me, friend, full.pest, full.host):
        stage.accounts.append(stage.add(player).name)
    stage.matches["on holiday"] = full.slow, [friend, me]
    slow = {"turn_seconds": 86400, "private": True}
    challenge = stage.offer("a challenge", stage.pair, challenge=[stage.pair[1].name], **slow)
    sealed = stage.pair[0].post(f"{challenge}/seal")["commitment"]
    stage.pair[0].post(f"{challenge}/early-cut", {"commitment": sealed, "entropy": "early"})
    stage.competitions += [(me.name, full.night), (me.name, full.online)]
    for plan in ({"format": "league"}, {"format": "tournament", "games": 2, "qualifiers": 2}):
        path = club.start(**plan)
        club.enter(path, to_play(me.get(path))[0])
        stage.competitions.append((me.name, path))
    paths = [club.path, f"{club.path}/seasons/{full.season}", f"{club.path}/lobby"]
    paths += [f"{club.path}/members/{club.members[0]}", *(path for _, path in stage.competitions)]
    return {me: LATER_LISTS + paths, friend: ["/me/inbox", club.path], full.host: ["/host/reports"]}


def take_answers(stage, turns, more_paths):
    """Ask the site about all that was staged, and then kill it, as a power cut would."""
    ann, stranger = stage.pair[0], stage.add(Client(stage.site, name="a stranger"))
    asked = {player: [*LISTS] for player in stage.players.values()}
    asked[stranger] += ["/lobby", "/leaderboard"]
    asked[stranger] += [page.replace("?", "/replay?") for page in stage.shared]
    asked[stage.players["Grandad"]].append("/me/data")
    for label, (match, seated) in stage.matches.items():
        for player in dict.fromkeys([*filter(None, seated), stranger]):
            asked[player] += [match] if player is stranger else [match, f"{match}/events"]
        if label in RECORDS:
            asked[seated[0]].append(f"{match}/games/1/record")
    review = f"{stage.matches[phases.REVIEWED][0]}/games/1/review"
    asked[ann].append(review)
    for player, paths in more_paths.items():
        asked[player] += paths

    now = datetime.fromisoformat(ann.get(turns[0][0])["now"])
    with cpu_to_move(stage, turns):
        answers = {
            player.name: {path: answer_to(player, path) for path in paths}
            for player, paths in asked.items()
        }
    return {
        "at": round(now.timestamp() * 1000),
        "tokens": {name: player.token for name, player in stage.players.items()},
        "accounts": stage.accounts,
        "shared": stage.shared,
        "competitions": stage.competitions,
        "matches": {
            label: [match, [player and player.name for player in seated]]
            for label, (match, seated) in stage.matches.items()
        },
        "answers": answers,
    }


def write(file, content):
    """Bytes as they are, and anything else as JSON. A frozen file is never replaced."""
    if not isinstance(content, bytes):
        content = f"{json.dumps(content, ensure_ascii=False)}\n".encode()
    with file.open("xb") as new:
        new.write(lzma.compress(content) if file.suffix == ".xz" else content)


def write_site(folder, site, answers):
    backup = site.log_file.with_name("backup.db")
    printed("backup", backup, "--database", site.database)
    write(folder / DATABASE, backup.read_bytes())
    write(folder / ANSWERS, answers)


def freeze(folder, scratch):
    clock = phases.Clock(scratch, "fifteentwo.site.wall_clock")
    with (
        MailServer() as mail,
        PushService() as push,
        site_with(scratch, mail, push, command=clock.command) as site,
    ):
        write(folder / "browser.json", use_a_browser(site))
        stage = Stage(site, clock)
        write(folder / "openapi.json", stage.pair[0].get("/openapi.json"))
        phases.stage_the_clock(stage)
        full = FullSite(site, mail, push)
        turns = stage_first_features(stage)
        turns.append(before_the_cpus_turn(stage, "rival", "play", full.me))
        for label in RECORDS + stage_other_games(stage):
            match, seated = stage.matches[label]
            name = label.lower().replace(" ", "-")
            record = seated[0].send("GET", f"{match}/games/1/record").raise_for_status()
            write(folder / f"{name}.record.json", record.content)
        paths = stage_friends_and_clubs(stage, full)
        full.let_the_coach_catch_up()
        answers = take_answers(stage, turns, paths)
    write_site(folder, site, answers)
    write(folder / "signatures.json", surface.python_names())
    write(folder / "commands.json", surface.commands())
    write(folder / "settings.json", surface.settings())


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        freeze(Path(sys.argv[1]), Path(scratch))
