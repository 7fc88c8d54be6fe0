"""Each refusal's HTTP status, and its words for a player. Braces stand for its values.

The words name the cause, and then say what to do, unless that is plain or nothing can be done.
"""

from fifteentwo.refusals import Code

SENTENCES: dict[Code, tuple[int, str]] = {
    # Accounts
    "not_logged_in": (401, "Log in, or start as a guest, first."),
    "token_revoked": (401, "That token has expired or been revoked. Log in again."),
    "login_failed": (401, "That name and password do not match."),
    "wrong_password": (403, "That is not your password."),
    "password_length": (422, "A password is {least} to {most} characters long."),
    "banned": (403, "This account has been banned. Ask whoever runs the site."),
    "join_code_needed": (403, "This site needs its join code. Ask whoever invited you."),
    "wrong_join_code": (403, "That is not the join code. Ask whoever invited you."),
    "name_taken": (409, "That name is taken."),
    "name_reserved": (422, "The site uses that name itself. Choose another."),
    "name_lookalike": (409, "That name looks too much like one that is taken. Choose another."),
    "name_mixes_scripts": (
        422,
        "A word in that name mixes letters from different alphabets. Write each word in one.",
    ),
    "name_invisible": (422, "That name holds invisible characters. Type it out, without pasting."),
    "name_length": (422, "A name is 1 to {most} characters long."),
    "names_alike": (422, "Two of the players have the same name. Change one."),
    "account_keeps_name": (
        403,
        "An account keeps its name. Only whoever runs the site can change it.",
    ),
    "logins_busy": (429, "Many people are logging in. Try again in a moment."),
    # Finding a match
    "no_such_match": (404, "There is no such match, or it is private."),
    "account_needed": (403, "Log in to {verb} a {kind} match."),
    "seat_taken": (409, "That seat has been taken."),
    "no_such_seat": (422, "This match's seats are numbered from 0 to {last}."),
    "host_only": (403, "Only the host of this match can give a seat to the CPU."),
    "host_stays": (409, "The host keeps the first seat. The others choose theirs around it."),
    "too_many_seat_changes": (
        429,
        "Seats here have been given up {most} times. Start a new match.",
    ),
    "offer_gone": (409, "That match is no longer on offer. Join or start another."),
    "rated_needs_people": (
        409,
        "A rated match is between two people, so the CPU cannot take a seat.",
    ),
    "too_many_offers": (429, "You have {most} matches waiting for an opponent. Cancel one first."),
    "too_many_matches": (429, "You have {most} unfinished matches. Finish or resign one first."),
    "opponent_has_too_many": (
        409,
        "Another player has too many unfinished matches. Try again later.",
    ),
    # Challenges, pairing and friends
    "account_needed_to": (403, "Log in to {verb}."),
    "no_such_player": (404, "There is no account named {name}. Check the spelling."),
    "that_is_you": (422, "That is your own name. Name another player."),
    "challenge_needs_people": (
        422,
        'A challenge is for a match between people. Set "opponent" to "human".',
    ),
    "too_many_challenged": (
        422,
        "This game has seats for no more than {most} besides you. Challenge fewer.",
    ),
    "no_challenges": (403, "{name} is not taking challenges from you."),
    "you_have_blocked": (403, "You have blocked {name}. Unblock them first."),
    "not_challenged": (403, "This match is a challenge, and is not waiting for you."),
    "already_seated": (409, "You have a seat in this match, so there is nothing to decline."),
    "cannot_sit_together": (403, "You cannot play with someone who is at this table."),
    "bots_not_paired": (403, "Pairing is for people. A bot can use the lobby, or a challenge."),
    "pairing_is_public": (422, "Pairing is for public matches between people."),
    "too_many_friends": (429, "You have {most} friends and requests. Remove one first."),
    "too_many_blocks": (429, "You have blocked {most} accounts. Unblock one first."),
    "holiday_too_long": (
        422,
        "That is too long: of your {most} days of holiday a year, {left} can be taken.",
    ),
    # At the table
    "not_a_player": (403, "Only the players in this match can do that."),
    "not_your_seat": (403, "That seat is not yours. You can resign only your own."),
    "left_match": (409, "You have left this match, and the CPU is playing your seat."),
    "prompt_closed": (409, "That is not what you are being asked now."),
    "wrong_field": (422, 'A {prompt} prompt is answered with "{field}" alone.'),
    "match_over": (409, "This match is already over."),
    "already_dealt": (409, "Only a match between people can be called off, before its first deal."),
    "rematch_too_early": (409, "A rematch can be offered once this match has been played."),
    "opponent_gone": (409, "Another player has left the site, so there can be no rematch."),
    "too_many_rematch_offers": (429, "A rematch has been offered {most} times. Start a new match."),
    "nobody_to_talk_to": (
        409,
        "There is nobody to talk to until a match between people has begun.",
    ),
    "chat_empty": (422, "There is nothing in that message. Write something first."),
    "chat_full": (429, "This match has had {most} messages, which is all that it can keep."),
    "too_many_streams": (429, "You have too many tables open. Close some tabs."),
    "too_many_spectators": (429, "This table has all the spectators it can hold. Try again later."),
    "bad_event_number": (422, 'Give "after" as the number of an event, or leave it out.'),
    "chat_closed": (403, "Your messages cannot be delivered at this table."),
    "no_early_cut": (
        409,
        "A cut ahead of time is for the next game of a slow match between people.",
    ),
    "seal_not_shown": (409, "That is not the commitment of the next game. Ask for its seal again."),
    "already_cut": (409, "You have already cut for the next game."),
    # Finished games and the coach
    "no_such_game": (404, "This match has no game {number}."),
    "game_not_over": (409, "This game is not over yet. Open it once it has ended."),
    "game_not_shared": (403, "Only its players can open this game. Ask one of them to share it."),
    "no_hints": (403, "There are no hints in a game between people."),
    "no_such_decision": (422, "Step {step} of that game is not a player's move."),
    "play_on_standard_only": (422, "Only a standard game for two can be played on from a move."),
    "no_hint_now": (409, "A hint is for your turn to discard or to play a card."),
    "figures_later": (409, "Between people, the figures wait until the game is over."),
    "no_such_drill": (404, "You have no such drill. Load your drills again."),
    "wrong_drill_round": (409, "This drill is at round {current}, not {asked}. Load it again."),
    "wrong_drill_answer": (422, "This drill asks for {wanted}."),
    "engine_busy": (503, "The coach is busy. Try again in a moment."),
    "engine_loading": (503, "The coach is still getting ready. Try again in a moment."),
    "engine_restarting": (503, "The engine is restarting. Try again in a moment."),
    "engine_unavailable": (
        503,
        "The engine is not working. Its process {fault}. Tell whoever runs the site.",
    ),
    "too_many_questions": (
        429,
        "You have too many questions waiting for the coach. Try again in a moment.",
    ),
    "too_many_questions_here": (
        429,
        "Too many questions from your network are waiting for the coach. Try again in a moment.",
    ),
    "hung_up": (400, "The connection closed before the answer was ready."),
    # Notices, getting back in, and hosts
    "no_mail": (409, "This site cannot send mail. Whoever runs it can set that up."),
    "no_push": (
        409,
        "Notices on a device need an https address. Whoever runs the site can set that up.",
    ),
    "bad_address": (422, "That is not an email address. {why}"),
    "link_spent": (403, "That link has been used, or has expired. Ask for a new one."),
    "push_host_refused": (
        422,
        "This browser's push service is not one that the site sends to. Try another browser.",
    ),
    "bad_push_keys": (422, "Those are not the keys of a push subscription. Subscribe again."),
    "too_many_devices": (429, "You get notices on {most} devices. Turn them off on one first."),
    "not_in_that_match": (422, "That player was not in that match."),
    "too_many_reports": (429, "You have {most} reports waiting to be read. Try again later."),
    "site_hosts_only": (403, "Only whoever runs this site can do that."),
    "hosts_are_exempt": (
        403,
        "A host's account can be changed only by a command. See fifteentwo --help.",
    ),
    # Clubs
    "no_such_club": (404, "There is no such club, or it is private."),
    "directors_only": (403, "Only one of the club's directors can do that."),
    "members_only": (403, "Only the club's members can do that. Ask a director for your link."),
    "too_many_clubs": (429, "You direct {most} clubs. Delete or leave one first."),
    "club_is_full": (429, "A club can have {most} {things}. Delete some first."),
    "last_director": (409, "A club needs a director. Make another first, or delete the club."),
    "director_needs_account": (
        409,
        "A director needs an account. Send them the link to their place first.",
    ),
    "no_such_member": (404, "That is not one of the club's members."),
    "too_many_members": (429, "A club can have {most} members. Add fewer, or delete some first."),
    "member_has_played": (
        409,
        "That member is in a competition, so cannot be deleted. Mark them as having left.",
    ),
    "place_taken": (409, "That place has already been claimed. A director can free it."),
    "already_a_member": (409, "You are already in this club, as {name}."),
    "no_such_season": (404, "The club has no such season."),
    "season_has_nights": (409, "That season has competitions in it. Move or delete them first."),
    "no_club_lobby": (409, "This club has no lobby. A director can give it one."),
    "lobby_needs_people": (
        422,
        'A lobby is for matches between people. Set "opponent" to "human".',
    ),
    "roster_not_text": (
        422,
        "That is not a plain list. Save it as CSV, or copy the names and paste them here.",
    ),
    "roster_too_large": (
        422,
        "A list can have {lines} lines and {cells} cells. Remove all but the names.",
    ),
    "roster_garbled": (
        422,
        "Line {line} has a letter that cannot be read. Save the file as “CSV UTF-8”, or copy "
        "the names and paste them here.",
    ),
    "roster_unreadable": (
        422,
        "Line {line} cannot be read. Look for a quotation mark that is never closed.",
    ),
    "roster_empty": (422, "No names were found. Give one to a line."),
    "roster_two_columns": (
        422,
        "Line {line} has two headings for names, {one} and {other}. Remove or rename the one "
        "that is not wanted.",
    ),
    "roster_no_heading": (
        422,
        "Line {line}, {text}, could be read in more than one way. Give one name to a line, or "
        "add a heading such as “First name, Last name”, “Last name, First name” or “Name”.",
    ),
    "roster_ragged": (
        422,
        "Line {line} has more columns than the heading. A name with a comma in it needs "
        "quotation marks.",
    ),
    "roster_name_too_long": (
        422,
        "The name on line {line} is longer than {most} characters. Shorten it.",
    ),
    # Competitions
    "no_such_competition": (404, "There is no such competition, or its club is private."),
    "competition_begun": (
        409,
        "This competition has begun. Add a latecomer or take out a leaver instead.",
    ),
    "fixed_at_the_start": (409, "The setting {setting} cannot be changed now that play has begun."),
    "too_few_entrants": (422, "A competition needs two entrants or more."),
    "too_many_entrants": (422, "A {format} can have up to {most} entrants."),
    "too_many_games": (422, "With {entrants} entrants there can be up to {most} games."),
    "entered_twice": (422, "Someone has been entered twice. Enter each member once."),
    "singles_or_pairs": (422, "The entrants must all be single players, or all pairs."),
    "no_such_entrant": (404, "That member is not in this competition."),
    "no_such_round": (422, "There is no such round: the last is {last}."),
    "round_is_over": (409, "Game {game} is over, so its seats cannot change."),
    "round_has_results": (409, "There are results after game {game}. Remove them first."),
    "bracket_begun": (
        409,
        "The knockout has begun. If someone cannot play, enter that they did not come.",
    ),
    "no_such_pairing": (404, "That game is no longer in the draw. Reload to see the new one."),
    "bye_has_no_result": (422, "A bye has no result."),
    "not_your_game": (403, "Only its players or a director can enter this game's result."),
    "score_below_nothing": (422, "A score cannot be less than 0."),
    "score_past_the_end": (422, "A game stops at {target}, so that is the winner's score."),
    "score_has_no_winner": (422, "Nobody has won: one of the scores must be {target}."),
    "score_has_two_winners": (422, "Only one side can reach {target}, as the game stops there."),
    "say_which_game": (409, "This match is settled. Say which of its {played} games to correct."),
    "result_is_final": (
        403,
        "This game already has another result. Only a director can correct it.",
    ),
    "result_changed": (
        409,
        "Meanwhile this game was entered or changed elsewhere. It now has {now}.",
    ),
    "card_changed": (
        409,
        "Meanwhile game {game} of this scorecard was entered differently. Reload to see it.",
    ),
    "would_undo": (409, "That changes who goes on. It would undo: {places}."),
    "too_many_corrections": (
        429,
        "This competition has had {most} corrections, which is all that it can keep.",
    ),
    "online_needs_account": (
        409,
        "{name} has not claimed their place, so cannot play online. Send them their link.",
    ),
    "must_be_played": (409, "A competition's game cannot be called off. You can resign it."),
    "no_cards_here": (409, "Scorecards are for a night or a tournament that has begun."),
    "card_opponent_unknown": (422, "Game {game}: the opponent is not one of the other entrants."),
    "card_against_the_draw": (422, "Game {game}: that is not the opponent in the draw."),
    "card_spread_impossible": (422, "Game {game}: a spread is from 1 to {target}, either way."),
    "card_points_wrong": (
        422,
        "Game {game}: a spread of {spread} is {due} game points, not {points}.",
    ),
    # Any request
    "not_found": (404, "There is nothing at this address."),
    "cross_site": (403, "That request came from another site. Open this site and try again."),
    "body_too_large": (413, "A request may hold at most {kilobytes} KB."),
    "head_too_large": (431, "A request's address and headers may hold at most {kilobytes} KB."),
    "key_reused": (
        422,
        "That Idempotency-Key has been used for a different request. Send a new one.",
    ),
    "key_too_short": (
        422,
        "A new guest's Idempotency-Key needs {least} random characters or more.",
    ),
    "too_many_requests": (429, "Too many {what}. Try again in {wait}."),
    "metrics_token_needed": (401, "Metrics need the metrics token. Send it as a bearer token."),
}
