import json
import runpy
import shlex
import subprocess
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import hexmoot
from servers import HEXMOOT, call, serve, start_cluster, until

EXAMPLE = str(Path(__file__).parents[2] / "examples/builder.py")
choose = runpy.run_path(EXAMPLE)["choose"]
PASSWORD = "correct horse"


def run(*command, typed=None):
    return subprocess.run(
        command, input=typed, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


class OnAServer(unittest.TestCase):
    def threads(self):
        """A failure must not wait for them: they end when their server has gone."""
        threads = ThreadPoolExecutor(4)
        self.addCleanup(threads.shutdown, wait=False)
        return threads

    def test_a_match_is_finished_across_a_killed_gateway(self):
        gateways = start_cluster(self)
        chosen = []

        def bot(view):
            self.assertEqual([step["number"] for step in view.steps], list(range(len(view.steps))))
            chosen.append(choose(view))
            # This move is then sent to a dead gateway.
            if len(chosen) == 20:
                gateways[0].kill()
            return chosen[-1]

        end = hexmoot.Server([gateway.url for gateway in gateways]).play_bots(bot, ["easy"] * 2)
        self.assertEqual((end.match["outcome"]["reason"], gateways[0].wait()), ("points", -9))
        own = [step for step in end.steps if step["seat"] == end.seat and "seq" in step]
        self.assertEqual(len({step["seq"] for step in own}), len(own))
        self.assertEqual(own[19]["move"]["type"], chosen[19]["type"])

    def test_a_lone_account_gets_its_first_rating_against_the_servers_levels(self):
        url = serve(self, "--bots-offered-ms", "200")
        token = run(
            sys.executable, EXAMPLE, "sign-up", "--url", url, "--name", "Ada", typed=PASSWORD
        ).strip()
        queue = [sys.executable, EXAMPLE, "queue", "--rated", "--url", url]
        said = run("env", f"HEXMOOT_TOKEN={token}", *queue)
        user = call(url, "/me", token=token)["user"]
        self.assertRegex(said, f"^(Won|Lost) with .* The rating is now {user['rating']}")
        [match] = call(url, f"/users/{user['id']}/matches")["items"]
        levels = [player["result"]["bot"] for player in match["players"] if not player["user"]]
        self.assertEqual((match["rated"], len(levels), "normal" in levels), (True, 3, True))
        self.assertEqual(hexmoot.Server(url, token).rating("siege"), (None, 0))

    def test_two_accounts_get_their_first_ratings(self):
        url = serve(self)
        token = run(
            sys.executable, EXAMPLE, "sign-up", "--url", url, "--name", "Ada", typed=PASSWORD
        )
        hexmoot.Server(url).sign_up("Bo", PASSWORD)
        servers = [hexmoot.Server(url, token, patience=5), hexmoot.Server(url, patience=5)]
        servers[1].sign_in("bo", PASSWORD)
        wish = {"rated": True, "seats": 2}
        ends = list(self.threads().map(lambda server: server.play_queue(choose, wish), servers))
        self.assertLessEqual(sum(end.has_won for end in ends), 1)
        for server in servers:
            until(lambda token=server.token: call(url, "/me", token=token)["user"]["rating"])

    def test_four_check_in_and_play_a_tournament(self):
        url = serve(self)
        organiser = call(url, "/users", {"name": "Olga", "password": PASSWORD})["access_token"]
        settings = {
            "name": "Cup",
            "starts_at": int(time.time() * 1000),
            "check_in_minutes": 5,
            "guests": True,
            "rounds": 1,
            "break_seconds": 0,
            "options": {"points_to_win": 3},
        }
        cup = call(url, "/tournaments", {"settings": settings}, organiser)["id"]
        servers = [hexmoot.Server(url, name=name, patience=5) for name in ("Ada", "Bo", "Cy", "Di")]
        standings = self.threads().map(lambda server: server.play_tournament(choose, cup), servers)
        self.assertEqual(sorted(standing["rank"] for standing in standings), [1, 2, 3, 4])

    def test_a_bot_that_offers_is_asked_again_once_all_have_answered(self):
        answered = []

        def bot(view):
            if view.match["offers"] and view.match["active"] == view.seat:
                answered.append(
                    all(
                        reply["answer"]["type"] != "waiting"
                        for reply in view.match["offers"][0]["replies"]
                    )
                )
            elif (
                not answered
                and view.legal["trade"]
                and view.legal["trade"]["offer_to"]
                and view.hand["supplies"][0]
            ):
                return {
                    "type": "offer",
                    "to": None,
                    "give": [1, 0, 0, 0, 0],
                    "get": [0, 0, 0, 0, 1],
                }
            return choose(view)

        options = {
            "points_to_win": 5,
            "starting_supplies": [[6, 0, 0, 0, 0]] * 3,
            "dice": "no_sevens",
        }
        hexmoot.Server(serve(self)).play_bots(bot, ["easy"] * 2, options)
        self.assertEqual(set(answered), {True})

    def test_an_illegal_move_and_a_missing_server_are_errors(self):
        with self.assertRaises(hexmoot.Refused) as refused:
            hexmoot.Server(url := serve(self)).play_bots(lambda _: {"type": "roll"}, ["easy"])
        self.assertEqual(refused.exception.code, "place_camp_first")
        self.doCleanups()
        self.assertRaises(hexmoot.Unreachable, hexmoot.Server(url, patience=0).play_bots, choose)


class InTheArena(unittest.TestCase):
    def arena(self, program, *flags):
        command = "mine=" + shlex.join([sys.executable, *program])
        return json.loads(
            run(HEXMOOT, "arena", "--program", command, "--seed", "s", "--json", *flags)
        )

    def test_its_matches_are_written_as_records_that_replay(self):
        records = Path(self.enterContext(tempfile.TemporaryDirectory())) / "records.jsonl"
        result = self.arena(
            [EXAMPLE, "arena"], "--bots", "mine,easy,mine", "--games", "6", "--records", records
        )
        self.assertEqual((sum(result["wins"]), len(records.read_text().splitlines())), (6, 6))
        run(HEXMOOT, "replay", records)
        self.assertEqual(result["ratings"][0], result["ratings"][2])

    def test_it_plays_siege_and_sees_no_other_hand_before_the_end(self):
        bot = f"""
import hexmoot, runpy
choose = runpy.run_path({EXAMPLE!r})["choose"]
def bot(view):
    assert all(seat["hand"] is None for seat in view.match["seats"])
    assert [step["number"] for step in view.steps] == list(range(len(view.steps)))
    if len(view.steps) == 0:
        print("What a bot prints is not its move.")
    return choose(view)
hexmoot.play_in_arena(bot)
"""
        result = self.arena(
            ["-c", bot],
            "--bots",
            "mine,easy,easy",
            "--games",
            "3",
            "--options",
            '{"modules":["siege"]}',
        )
        self.assertEqual(sum(result["wins"]), 3)


class AView(unittest.TestCase):
    def test_it_lists_every_pick_of_cards(self):
        prompt = {"kind": "discard", "shape": "cards", "count": 2, "from": [2, 0, 1]}
        view = hexmoot.View(0, {}, {}, {}, {}, [], {"prompt": prompt, "moves": []}, [])
        self.assertEqual([move["supplies"] for move in view.moves], [[1, 0, 1], [2, 0, 0]])
