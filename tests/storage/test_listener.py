"""One process learns of another's moves, whatever stands between it and PostgreSQL."""

import re

import psycopg

from tests.support.api import Client, receive, seat_two
from tests.support.faults import never_poll, notice_deafness_quickly
from tests.support.relay import Relay
from tests.support.site import Site, wait_for


def test_it_reads_the_url_as_the_other_connections_do(tmp_path, postgres_site):
    url = postgres_site.database.replace("postgres@", "postgres:two words@")
    with Site(tmp_path, f"{url}?options=-c%20work_mem%3D8MB", prepare=never_poll) as site:
        match, first, second = seat_two(postgres_site)
        with second.at(site).stream(match) as stream:
            for text in ("one", "two"):
                receive(stream)
                first.post(f"{match}/chat", {"text": text})
            assert receive(stream, lambda message: "'two'" in str(message["events"]))
    assert "LISTEN" not in site.log


def test_a_deaf_listener_is_reported_and_polled_behind(tmp_path, postgres, postgres_site):
    with Relay(postgres) as relay:
        url = relay.url_for(postgres_site.database)
        with Site(tmp_path, url, prepare=notice_deafness_quickly) as site:
            match, first, second = seat_two(postgres_site, accounts=True)
            with second.at(site).stream(match) as stream, Client(site).stream("/lobby") as lobby:
                receive(stream), receive(lobby)
                relay.deaf = True
                wait_for(lambda: "hears nothing" in site.log and not hears(site))
                offer = first.create()
                first.post(f"{match}/chat", {"text": "hello"})
                assert receive(stream, lambda message: "hello" in str(message["events"]))
                with first.stream(match):
                    assert receive(stream, lambda m: m["view"]["players"][0]["connected"])
                assert receive(lobby, lambda page: offer[9:] in str(page))
            relay.deaf = False
            wait_for(lambda: hears(site))
            before = len(site.log)
            with psycopg.connect(postgres_site.database, autocommit=True) as admin:

                def cut_off():
                    # A busy machine can pass for deafness, and leave no connection to cut.
                    admin.execute(
                        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                        "WHERE query LIKE 'LISTEN%' AND datname = current_database()"
                    )
                    return re.search("LISTEN has failed(?!.*hears nothing)", site.log[before:])

                wait_for(cut_off)
            wait_for(lambda: hears(site))


def hears(site):
    return site.log.rpartition("LISTEN ")[2].startswith("works again")
