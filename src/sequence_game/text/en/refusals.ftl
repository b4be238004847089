### Why the server says no. The rules' own refusals are in errors.ftl.

## At a table

players-only = Only a player with a seat can do that
host-only = Only the host can do that
unknown-token = That token doesn't belong to a seat at this table
no-such-seat = There is no seat { $seat }; seats are 0 to { $last }
game-started = The game has already started
game-not-started = The game hasn't started yet
seat-count = A table for { $players } needs { $players } seats, not { $count }
resume-game-over = That game is over; choose an earlier move to play on from
resume-needs-one-person = A record shows every card, so only one person can play on from it
table-full = Every seat is taken; you can watch, or ask the host for a seat
seat-taken = That seat is taken
rename-in-team-game = Names can't be changed during a team game
bad-seat-order = The order must list each seat from 0 to { $last } once
too-many-seated = { $people } people are seated, so the table can't be for { $players }
no-such-side = This table has sides 0 to { $last }
red-needs-three-sides = Red is in play only when there are three sides
resumed-table-is-fixed = This table plays on from a record, so its seats and rules are fixed
seats-still-empty =
    { $count ->
        [one] A seat is still empty; wait for a player, or add a bot
       *[other] { $count } seats are still empty; wait for a player, or add a bot
    }
stale-move = The game has moved on since you chose that; look again
nothing-to-draw = You have no card to draw
player-still-here = { $name } is still here; give them a minute to move
no-stand-in = No bot is playing for { $name }
player-connected = { $name } is connected, and can move the seat from their own menu
seat-request-gone = That request has been answered or withdrawn
table-moved-on = The table has moved on
no-person-in-seat = No person has that seat
chat-in-team-game = There is no chat during a team game; send a reaction instead
no-timer = This table has no turn timer
table-talk-own-side = Table talk is called on an opponent, not on your own side
table-talk-by-bot = Bots don't talk
table-talk-pending = The host has yet to rule on the last call
table-talk-already-paid = That side has already paid for table talk this round
table-talk-not-called = Nobody has called table talk
table-talk-allowed = Team-mates may talk at this table
undo-needs-bots = A move can be taken back only when you play alone against bots
undo-with-stand-in = Take your seat back from the bot first
nothing-to-undo = You have no move to take back
no-vote = There is nothing to vote on
vote-of-other-side = That is for the other side to decide
vote-already-open =
    { $question ->
        [draw] There is already a vote on whether to draw
        [resign] There is already a vote on whether to resign
       *[rematch] There is already a vote on a rematch
    }
draw-offered-too-soon = Your side can offer another draw after its next turn
bots-refuse-draw = Bots agree to a draw only while the board is full
reissued-seat-must-play = This seat has a new link; play a turn from it first
rematch-too-soon = A rematch comes after the game is over
no-such-table = There is no table with that code; it may have expired
no-such-game = There is no finished game at that link
no-such-puzzle = There is no puzzle at that link
record-not-yet = The record shows every card, so it waits until the game is over
seat-since-lost = That seat has since been given up, moved or reissued
hints-off = Hints are off at this table; the host can allow them before a deal

## Names and chat

name-empty = A name can't be empty
name-too-long = A name can have at most { $most } characters, not { $count }
message-empty = A message can't be empty
message-too-long = A message can have at most { $most } characters, not { $count }

## The server's limits and troubles

too-many-requests = Too many requests; try again in { $seconds } s
too-many-tables = Too many new tables; try again in { $seconds } s
too-many-wrong-codes = Too many wrong table codes; try again in { $seconds } s
too-many-analyses = Too many hints and reviews; try again in { $seconds } s
too-many-messages = Too many messages; try again in { $seconds } s
too-many-seat-requests = Too many requests for seats; try again in { $seconds } s
too-many-connections = Too many connections from your network
too-many-watchers = Too many people are watching this table
server-full = The server is full; try again soon
# Refuses a new table, a spectator or a review.
server-busy = The server is very busy, so games already under way come first. Try again in a minute
# Refuses a move, or another command at a table, that has waited too long.
server-behind = The server is very busy and couldn't get to that. Your game is safe; try again soon
coach-busy = The coach is busy; try again in a moment
worker-stopped = A worker stopped; try again
database-away = The server can't save or load games just now. Your game is safe; try again soon
request-too-large = That request is too large: the limit is 1 MB with a record, and 16 KB without

## For programmers, who have sent a faulty request

bad-request = The request can't be read
no-such-route = There is no such route; /docs lists them
wrong-method = That route doesn't take this method; /docs lists those that it does
token-needed = This needs a token, in the header Authorization: Bearer
request-not-an-object = Send a JSON object, with the header Content-Type: application/json
request-not-unicode = The request holds text that isn't valid Unicode
request-field-missing = The request needs { $field }
request-field-unknown = There is no field { $field }
# $reason is in English.
request-field-invalid = { $field }: { $reason }
socket-needs-hello = The first message must be { "{" }"token": "..."{ "}" }, or null to watch
colours-repeated = colours needs a different colour for each of the { $sides } sides
