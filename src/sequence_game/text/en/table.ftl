### What the lobby, the game and the TV all show of a table.

## Connecting

table-finding = Finding your table…
table-missing-title = No such table
table-missing = We can't find that table
table-reconnecting = Reconnecting…
# To someone who has no seat, or on a TV.
table-waiting-for-room = The server is very busy, so its players come first. The table will appear here as soon as there is room.
table-reconnecting-seated = Reconnecting… Your seat is safe.
table-reconnecting-long = Still reconnecting… If the host sends a new link, open it and ask for your seat back.
# For screen readers.
table-heading = Sequence: table { $code }

## Inviting

invite-tv = Show on a TV
invite-tv-address = In a TV's browser, type { $address }
invite-qr-label = QR code of the table's link
invite-link-label = Link to this table
invite-copy = Copy
invite-copied = Link copied
invite-selected = The link is selected: copy it now
private-link-label = Private link
private-link-qr-label = QR code of the private link
private-link-warning = Whoever opens this link has the seat and sees its cards. Keep it private.
invite-local-only = Only this computer can open the link. To let others in, start Sequence again, and invite them from the page that opens.

## Looking after a seat. To reissue one is to make a new link to it, for a player who has lost theirs.

seat-move = Move this seat to another device
seat-move-hint = Once it is opened, this device lets the seat go.
seat-lend = Let a bot play this seat
seat-take-back = Take the seat back from the bot
# The host gives a seat back to its player, from the bot that was playing it.
seat-hand-back = Hand the seat back
seat-reissue = Reissue this lost seat
seat-make-host = Make host
seat-leave = Leave this seat
seat-leave-title = Leave this seat?
seat-leave-warning = A bot takes over, and this device lets the seat go. The host can give you a new link to it.
seat-leave-confirm = Leave
seat-lost = This device no longer has that seat: it was moved, reissued or given up.
seat-link-used = That link no longer works: its seat has been moved or reissued since.
seat-offer-warning = This link gives their seat and their cards. If they have a device of their own, cancel, and open the link on that one.
seat-offer-accept = Add their seat
seat-offer-title = Share this device with { $name }?

## Asking for a seat back, on a device that has lost it

seat-request-open = Get my seat back
seat-request-choose = Which seat is yours?
seat-request-choose-hint = The host will be asked. A seat that is open on another device isn't listed.
# A button, shown under that player's name.
seat-request-this = This is my seat: ask for it back
seat-request-waiting-title = Waiting for the host
# Three digits follow, on a line of their own.
seat-request-waiting = You have asked for { $name }'s seat. The host sees this number, to be sure that it is you:
seat-request-waiting-hint = If the host is away, the person who runs the server can allow it.
seat-request-refused = You weren't given that seat. Speak to the host, and ask again.
# $check is three digits. Keep it short. "Allow" and "Refuse" are the answers.
seat-request-question = Give { $name }'s seat to the screen that shows { $check }?
seat-request-allow = Allow
seat-request-refuse = Refuse

## Chat

chat-log-label = Messages
chat-empty = Nobody has said anything yet.
chat-players-only = Only players can write here.
chat-closed = Chat is closed during a team game, so that nobody can coach.
# Asked on a device that several players share.
chat-who = Who is writing?
chat-choose-name = Choose a name
chat-field-label = Message
chat-send = Send
chat-quote = { $name }: { $text }
# Ready-made messages.
chat-reaction =
    { $reaction ->
       *[hello] Hello
        [good_luck] Good luck
        [thanks] Thanks
        [be_right_back] Be right back
        [back] I'm back
        [good_game] Good game
    }

## The scorebook counts the games played at one table. A draw is a game with no winner.

scorebook-empty = Wins are counted here after the first game.
scorebook-player = Player
scorebook-wins = Wins
scorebook-draws = Draws
scorebook-games = Games

## The TV

tv-title = Table { $code } on TV
# A heading over the field for a table's code, and that field's button.
tv-show-a-table = Or show a table that is already open
tv-show = Show
tv-back-to-table = Back to table { $code }
tv-full-screen = Full screen
# Headings beside a QR code.
tv-scan-to-sit = Scan to take a seat
# For screen readers: the cards of one of the winners' sequences, and a space on the board.
tv-winning-run = A winning sequence
tv-turning-point = the turning point
tv-turning-play = The turning point: { $name } played { CARD($card) } on { $space }.
tv-scan-to-join = Scan to join
