"""Each refusal's HTTP status, and its words for a player. Braces stand for its values."""

from fifteentwo.refusals import Code

SENTENCES: dict[Code, tuple[int, str]] = {
    # Accounts
    "not_logged_in": (401, "Log in, or start as a guest, first."),
    "token_revoked": (401, "That token has expired or been revoked. Log in again."),
    "login_failed": (401, "That name and password do not match."),
    "wrong_password": (403, "That is not your password."),
    "password_length": (422, "A password is {least} to {most} characters long."),
    "banned": (403, "This account has been banned."),
    "name_taken": (409, "That name is taken."),
    "name_reserved": (422, "The site uses that name itself. Please choose another."),
    "name_lookalike": (409, "That name looks too much like one that is taken."),
    "name_mixes_scripts": (422, "A word in that name mixes letters from different alphabets."),
    "name_invisible": (422, "A name cannot hold invisible or control characters."),
    "name_length": (422, "A name is 1 to {most} characters long."),
    "account_keeps_name": (403, "An account keeps its name."),
    "logins_busy": (429, "Many people are logging in. Try again in a moment."),
    # Finding a match
    "no_such_match": (404, "There is no such match, or it is private."),
    "account_needed": (403, "Log in to {verb} a {kind} match."),
    "seat_taken": (409, "That seat has been taken."),
    "offer_gone": (409, "That match is no longer on offer."),
    "rated_needs_people": (409, "A rated match is between two people."),
    "too_many_offers": (429, "You have {most} matches waiting for an opponent. Cancel one first."),
    "too_many_matches": (429, "You have {most} unfinished matches. Finish or resign one first."),
    # At the table
    "not_a_player": (403, "Only the players in this match can do that."),
    "prompt_closed": (409, "That is not what you are being asked now."),
    "wrong_field": (422, 'A {prompt} prompt is answered with "{field}" alone.'),
    "match_over": (409, "This match is already over."),
    "already_dealt": (409, "Only a match between people can be called off, before its first deal."),
    "rematch_too_early": (409, "A rematch can be offered once this match has been played."),
    "opponent_gone": (409, "The other player has left the site, so there can be no rematch."),
    "nobody_to_talk_to": (409, "There is nobody to talk to."),
    "chat_empty": (422, "There is nothing in that message."),
    "chat_full": (429, "A match has room for {most} messages."),
    "too_many_streams": (429, "You have too many tables open. Close some tabs."),
    "too_many_spectators": (429, "This table has all the spectators it can hold."),
    "bad_event_number": (422, "`after` is the number of an event."),
    # Finished games and the coach
    "no_such_game": (404, "This match has no game {number}."),
    "game_not_over": (409, "This game is not over yet."),
    "game_not_shared": (403, "Only its two players can open this game, unless they share it."),
    "no_hints": (403, "There are no hints in a game between people."),
    "no_hint_now": (409, "A hint is for your turn to discard or to play a card."),
    "figures_later": (409, "Between people, the figures wait until the game is over."),
    "engine_busy": (503, "The coach is busy. Try again in a moment."),
    "engine_loading": (503, "The coach is still getting ready. Try again in a moment."),
    "engine_restarting": (503, "The engine is restarting. Try again in a moment."),
    # Any request
    "not_found": (404, "There is nothing at this address."),
    "cross_site": (403, "Requests from other sites are refused."),
    "body_too_large": (413, "A request may hold at most {kilobytes} KB."),
    "too_many_requests": (429, "Too many {what}. Try again in {wait}."),
    "metrics_token_needed": (401, "Metrics need the metrics token."),
}
