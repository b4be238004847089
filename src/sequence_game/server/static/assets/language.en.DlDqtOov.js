var e=`browser-too-old = Sequence can't start in this browser. It needs at least Chrome or Edge { $chrome }, Safari { $safari } or Firefox { $firefox }. Update the browser, or use another device. If yours is newer than that, reload this page.
browser-needs-script = Sequence needs JavaScript. Turn it on, then reload this page.
card-name =
    { $rank ->
        [T] 10
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    } of { $suit ->
        [S] spades
        [H] hearts
        [C] clubs
       *[D] diamonds
    }
card-wild-label = { CARD($card) }, wild
card-remove-label = { CARD($card) }, remove
card-dead-label = { $card }, dead
card-tradable-label = { $card }, dead: press to trade
hand-label = Your hand
card-ribbon-wild = Wild
card-ribbon-remove = Remove
card-ribbon-dead = Dead
card-ribbon-trade = Trade
lesson-name = Learn to play
lesson-steps = Steps
lesson-missed = Not quite
lesson-show = Show me
lesson-next = Next
lesson-play-bot = Play a bot
lesson-step = Step { $number } of { $total }: { $title }
lesson-title-turn = Play a card, place a chip
lesson-task-turn = Every card but the jacks is on the board twice. Pick one from your hand, then one of its two lit spaces.
lesson-praise-turn = That is a whole turn: play a card, place a chip, draw a card. You drew the { CARD("6H") }.
lesson-title-line = Five in a row
lesson-task-line = Five of your chips in a line, across, down or diagonally, make a sequence. You are Blue: finish yours.
lesson-praise-line = A sequence! Its chips are locked for good. Two sequences win the game.
lesson-nudge-line = Your four chips need a fifth at their open end, on the { CARD("QH") }.
lesson-title-corner = Corners are free
lesson-task-corner = A corner counts as everyone's chip, so a line from one needs only four of your own. Finish the diagonal.
lesson-praise-corner = Four chips and a corner make five. Both sides may use the same corner.
lesson-nudge-corner = Follow your chips from the top left corner: the next space is a { CARD("5H") }.
lesson-title-wild = Two-eyed jacks are wild
lesson-task-wild = A jack with two eyes puts a chip on any open space. You have no { CARD("9D") } for the gap in your line, so use the jack.
lesson-praise-wild = Only four of the 104 cards are wild: the jacks of clubs and diamonds. Spend them well.
lesson-nudge-wild = Pick the jack, then the gap in the middle of your line.
lesson-title-remove = One-eyed jacks remove
lesson-task-remove = Green is one chip from winning. A jack with one eye takes away a chip that isn't locked. Stop them!
lesson-praise-remove = Saved! Removing is your whole turn: you place no chip, and the space is open again.
lesson-nudge-remove = Green can still win. Use the jack on one of their four chips in a row.
lesson-title-dead = Dead cards
lesson-task-dead = Both { CARD("4C") } spaces are covered, so your { CARD("4C") } is dead. Once a turn you may trade a dead card. Press it.
lesson-traded-dead = You drew the { CARD("3H") }, and it is still your turn. Lucky you: play it for a sequence.
lesson-praise-dead = A trade costs nothing, so never sit on a dead card for long.
lesson-nudge-dead = Trade the { CARD("4C") } first, then play the new card at the end of your line.
lesson-title-teams = Teams
lesson-task-teams = Four or more play in teams, and partners share a colour. Yours placed the starred chips. Finish the line: no conferring!
lesson-praise-teams = It counts for you both. Coaching a partner is table talk, and costs each of you a card.
lesson-nudge-teams = Your team's diagonal needs the { CARD("QD") } at its lower end.
lesson-title-overlap = Sequences may overlap
lesson-task-overlap = Your second sequence may share one space with your first. Use that to win the game.
lesson-praise-overlap = Two sequences win the game; when three sides play, one is enough. Now you know it all, so try a real game against an easy bot.
lesson-nudge-overlap = Go down from the left end of your sequence: the fifth space is a { CARD("9C") }.
rules-title = The rules
rules-goal =
    { $count ->
        [one] Make { $count } sequence to win.
       *[other] Make { $count } sequences to win.
    }
rules-goal-usual = Two sequences win, or one when three sides play.
rules-sequence = A sequence is five of your chips in a line: across, down or diagonal. Corners are free, and count for everyone.
rules-house = House rules here:
rules-turn = Your turn
rules-may-trade =
    { $count ->
        [1] A card is <b>dead</b> while both its spaces are covered. You may trade one for a new card.
       *[other] A card is <b>dead</b> while both its spaces are covered. You may trade up to { $count } for new cards.
    }
rules-must-trade =
    { $count ->
        [1] A card is <b>dead</b> while both its spaces are covered. You must trade one for a new card.
       *[other] A card is <b>dead</b> while both its spaces are covered. You must trade up to { $count } for new cards.
    }
rules-play = <b>Play a card,</b> and put a chip on either of its spaces. You pass only if you can neither play nor trade.
rules-draw = <b>Draw a card.</b> That is done for you, except at a Strict table.
rules-draw-strict = <b>Draw a card.</b> Do it before the next player has played, or your hand is one card smaller for good.
rules-jacks = Jacks
rules-wild = <b>Two eyes</b> ({ $suits }): put a chip on any open space.
rules-remove = <b>One eye</b> ({ $suits }): take away one of another side's chips, unless it is locked. You place nothing.
rules-suit =
    { $suit ->
        [S] spades
        [H] hearts
        [C] clubs
       *[D] diamonds
    }
rules-sequences = Sequences
rules-lock-run = The chips of a sequence are locked for good, with any that lengthen it.
rules-lock-five = Five chips of a sequence, chosen by whoever makes it, are locked for good.
rules-overlap = Two sequences may share one space, so nine in a row count as two.
rules-teams-title = Teams and draws
rules-teams = Partners share a colour and may not coach each other: for table talk, each gives up a card. An empty deck is made again from the discards.
rules-drawn = With no winner after 300 turns, the game is drawn.
rules-drawn-when-full = With no winner after 300 turns, or on a full board, the game is drawn.
rules-lesson = New to it? <a>Take the five-minute lesson</a>.
coach-name = The coach
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = Ask again
coach-warming-up = The coach is still at work. The first time, it needs a moment to warm up.
coach-loading = Setting out the board…
coach-home = Home
coach-not-loaded = That didn't load
coach-not-loaded-why = The connection dropped, or the server has a newer version. Reloading loses nothing.
coach-reload = Reload
coach-partner = Partner
coach-opponent = Opponent
coach-try-again = Try again
hint-name = Hint
hint-loading = The coach is looking…
hint-best-moves = Best moves
hint-your-chance = Your chance to win: { $chance }
hint-off-turn = The best moves will show here on your turn.
hint-close = Close the hint
hint-outlook = Threats, cards
hint-outlook-title = Threats and unseen cards
hint-play = Play it
hint-threats = Threats
hint-no-threats = Nobody is one chip from a sequence.
hint-unseen = Unseen cards
hint-unseen-count =
    { $count ->
        [one] { $count } unseen card
       *[other] { $count } unseen cards
    }
hint-unseen-note = These are in the deck or in other hands, and a dot is a copy. Wild jacks: { $wild }. One-eyed jacks: { $removers }.
hint-action =
    { $kind ->
        [dead] Trade { CARD($card) }
        [forfeit] Give up { CARD($card) }
        [lock] Lock { $first } to { $last }
        [draw] Draw
        [pass] Pass
       *[play] { CARD($card) } { $space }
    }
hint-played = Played
hint-to-win = { $chance } to win
mark-idea = part of the idea
mark-threatened = threatened
mark-suggestion = suggestion { $number }
mark-just-played = just played
mark-just-removed = chip just removed
mark-this-move = this move
mark-play-here = play here
mark-green-wins = Green would win here
mark-partner = placed by your partner
puzzle-list = Puzzles
puzzle-list-about = Positions from the expert bot's own games. Each has one clearly best move, checked by playing the game out many times.
puzzle-daily = Today's puzzle
puzzle-daily-solved = Today's puzzle is solved
puzzle-key = Key
puzzle-list-loading = Fetching the puzzles…
puzzle-result =
    { $result ->
        [first] Solved at the first try
        [solved] Solved
        [shown] Answer seen
       *[begun] Begun
    }
puzzle-link =
    { $result ->
        [first] Puzzle { $number }, solved at the first try
        [solved] Puzzle { $number }, solved
        [shown] Puzzle { $number }, answer seen
        [begun] Puzzle { $number }, begun
       *[none] Puzzle { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] Easy
        [2] Medium
       *[3] Hard
    }
puzzle-solved-count = { $count } of { $total } solved
puzzle-name = Puzzle
puzzle-numbered = Puzzle { $number }
puzzle-all = All puzzles
puzzle-find = Find the best move
puzzle-was-solved = You have solved this one
puzzle-right = That's it!
puzzle-wrong = There is a better move
puzzle-shown = The best move
puzzle-nudge = Nudge me
puzzle-show = Show answer
puzzle-next = Next puzzle
puzzle-your-side = You are { coach-side }.
puzzle-goal =
    { $count ->
        [one] It takes { $count } sequence to win.
       *[other] It takes { $count } sequences to win.
    }
puzzle-move-chance = { $move }: { $chance } to win.
puzzle-lead = Ahead by { $lead } ± { $margin } points, in { $games } games a move.
puzzle-unseen-note = A dot is a copy that is neither discarded nor in your hand.
editor-title = Position editor
editor-heading = Ask the coach
editor-corner = Corners are free: they never hold a chip.
editor-help-chips = Copy the chips from your board. Press one again to take it off.
editor-help-last = Mark the last move, if you know it: a chip, or the space that a jack cleared.
editor-help-hand = Enter your hand, and ask.
editor-position = The position
editor-advice = Advice
editor-table-summary = { $size }, you are { coach-side }
editor-press-chips = Press spaces to copy your board
editor-press-last = Press the chip, or the space a jack cleared
editor-last = Last move
editor-hand = Your hand
editor-ask = Get advice
editor-change = Change the position
editor-advice-spoken = Advice: { $move }.
editor-new = New position
editor-new-title = Start a new position?
editor-new-warning = The chips, your hand and the discards are cleared.
editor-clear = Clear
editor-five = Locked five
editor-five-ends = { $first } to { $last }
editor-hand-count =
    { $count ->
        [one] Your hand: { $count } card
       *[other] Your hand: { $count } cards
    }
editor-discards-count =
    { $count ->
        [one] All the discards: { $count } card
       *[other] All the discards: { $count } cards
    }
editor-cards-help = Press a card again for its second copy, and once more to put both back.
editor-done = Done
editor-table = Your table
editor-size = Playing
editor-colour = Your colour
editor-traded = I have traded a dead card this turn
editor-house-rules = Use our house rules
editor-discards = Discards
editor-discards-known =
    { $count ->
        [0] guessed from the chips
        [one] { $count } card
       *[other] { $count } cards
    }
editor-discards-enter = Enter them
review-past-game = Review game { $number }
review-past-result =
    { $count ->
        [0] Drawn
       *[other] Won by { $names }
    }
library-title = Review a game
library-about = Step through any game, see each move against the best, and learn whether it was skill or luck.
library-open = Open a record
library-drop = or drop one here: a JSON file of up to 1 MB
library-reading = Reading { $file }…
library-refused = Can't open { $file }. { $why }
library-too-large = It is over 1 MB, and no game's record is that long.
library-empty = It is empty.
library-what-is-a-record = A record is the file that “Download the record” saves from a game's review. Its name ends in .json.
library-games = Your games
library-no-games = Games that you finish in this browser will be listed here.
review-title = Review
review-tab-report = Report
review-tab-moves = Moves
review-tab-hands = Hands
review-play = Play through
review-pause = Pause
review-more = Link, record and deal
review-every-move = Every move
review-heading = Skill or luck?
review-deal = The deal
review-loading = The coach is going through the game…
deal-check = Check the deal
review-share = Share or save
review-previous = Previous move
review-next = Next move
review-game = This game
review-link = Link to this game
review-download = Download the record
review-graph = Graph of win chances: move
review-graph-place = { $at } of { $last }.
review-graph-chance = { $name }: { $chance } to win
review-show = Show
review-all-hands = All hands
review-one-hand = Only { $name }
review-sequences =
    { $count ->
        [one] { $made } of { $count } sequence
       *[other] { $made } of { $count } sequences
    }
review-held-by = Held by { $name }
review-card-hidden = hidden
review-card-drawn = just drawn
review-costliest = Costliest moves
review-everyone = Everyone
review-no-errors = No move was a mistake.
review-show-fewer = Show fewer
review-show-all = Show all { $count }
review-see-move = See the move
review-accounts = In points of win chance, added up over the game.
review-player = Player
review-choices = Choices
review-luck = Luck
review-help-title = How to read this
review-help = Each move is judged on what its player could see. Choices add up what every move gave away against the best, though one within { $tolerance } points is too close to call a mistake, unless it missed a win. Luck adds up how each card compared with an average one. The graph is one player's chance as they saw it, with a dot at each error.
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-missed-draws =
    { $count ->
        [one] { $count } missed draw
       *[other] { $count } missed draws
    }
review-no-mistakes = No mistakes
review-verdict =
    { $verdict ->
        [forced] Forced
        [best] Best
        [fine] Fine
        [blunder] Blunder
        [missed_win] Missed win
        [missed_block] Missed block
        [wasted_jack] Wasted jack
       *[mistake] Mistake
    }
review-drew = Drew { CARD($card) }
review-drew-luck = Drew { CARD($card) } luck { $points }
review-card-lost = { $name } didn't draw in time, and lost a card.
review-reshuffled = The discards were shuffled into a new deck.
review-hidden = Their cards are hidden in this view, and so is the coach's verdict.
review-retry = Try again from here
review-retry-title = Try again from move { $number }
review-retry-about = The game goes back to just before this move, with the same hands and the same deck. Bots take the other seats, and see only their own cards.
review-retry-seat = Play as
review-retry-bots = Bots
review-retry-start = Play from here
deal-button = Fair deal
deal-fingerprint = The deck's fingerprint
deal-fixed = The order of all 104 cards was fixed before the first move, and this is its fingerprint. It gives nothing away, but no other order would match it.
deal-noted = This browser has noted it. After the game, the review shows the whole deal and checks it against the note.
deal-no-proof = This record has no fingerprint, so there is nothing to check its deck against.
deal-deck = The deck, top first
deal-takers =
    { $dealt ->
        [0] Each card is marked with who got it.
       *[other] Each card is marked with who got it. The first { $dealt } were dealt.
    }
deal-reshuffled = Later the discards were reshuffled; the fingerprint covers only this first deck.
deal-unused = unused
deal-matches-noted =
    { $moves ->
        [0] <b>The deck matches</b> the fingerprint that this browser was shown before the first move.
        [one] <b>The deck matches</b> the fingerprint that this browser was shown after { $moves } move.
       *[other] <b>The deck matches</b> the fingerprint that this browser was shown after { $moves } moves.
    }
deal-matches-record = <b>The deck matches</b> the fingerprint in the record. To be sure, compare it with one that a player saw before the first move.
deal-differs-from-noted =
    { $moves ->
        [0] <b>The deck does not match</b> the fingerprint that this browser was shown before the first move.
        [one] <b>The deck does not match</b> the fingerprint that this browser was shown after { $moves } move.
       *[other] <b>The deck does not match</b> the fingerprint that this browser was shown after { $moves } moves.
    }
deal-differs-from-record = <b>The deck does not match</b> the fingerprint in the record.
deal-yourself = Check it yourself
deal-typed = A fingerprint that you noted, or its start
deal-typed-matches =
    { $count ->
        [one] That one character matches.
       *[other] It matches, in all { $count } characters.
    }
deal-typed-differs = That is not this deck's fingerprint.
deal-method = The fingerprint is the SHA-256 of this text: a random salt, a space, and the deck.
coach-side =
    { $colour ->
        [blue] Blue
        [green] Green
        [red] Red
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } on { $space }
        [dead] trade { CARD($card) }
        [forfeit] give up { CARD($card) }
        [lock] lock { $first } to { $last }
        [draw] draw
        [pass] pass
    }
reason-wins = Wins the game.
reason-finishes =
    { $count ->
        [one] Finishes a sequence.
       *[other] Finishes { $count } sequences.
    }
reason-blocks = Blocks { coach-side }'s four.
reason-breaks = Breaks { coach-side }'s four.
reason-still-open = But { coach-side } can still finish on { OR($spaces) }.
reason-makes-four = Makes a four that needs { $space }.
reason-forks = Opens { $count } ways to finish, on { OR($spaces) }.
reason-builds =
    { $count ->
        [1] Starts a line from { $first } to { $last }.
        [2] Makes two of the five from { $first } to { $last }.
       *[3] Makes three of the five from { $first } to { $last }.
    }
reason-spoils =
    { $count ->
        [2] Spoils { coach-side }'s two from { $first } to { $last }.
       *[3] Spoils { coach-side }'s three from { $first } to { $last }.
    }
reason-weakens =
    { $count ->
        [2] Takes a chip from { coach-side }'s two from { $first } to { $last }.
       *[3] Takes a chip from { coach-side }'s three from { $first } to { $last }.
    }
reason-clears = Clears { $space } for { coach-side }'s own four.
reason-removes = Takes { coach-side }'s chip off { $space }.
reason-revives = Brings the dead { CARD($card) } back to life.
reason-waits = A waiting move, which builds nothing on { $space }.
reason-no-chip =
    { $kind ->
        [dead] Trades the dead { CARD($card) } for a new card, and keeps the turn.
        [forfeit] Gives up { CARD($card) } for table talk.
        [lock] Locks the five from { $first } to { $last }.
        [draw] Draws the card that is owed.
       *[pass] Passes, with nothing to play or trade.
    }
threat-win = { coach-side } wins with a chip on { $space }.
threat-sequence = { coach-side } finishes a sequence with a chip on { $space }.
supply-held =
    { $count ->
        [one] { CARDS($cards) } is in hand for it.
       *[other] { CARDS($cards) } are in hand for it.
    }
supply-wild-held = A wild jack is in hand for it.
supply-none = No unseen card fills that space.
supply-copies =
    { $copies ->
        [1] One unseen { CARD($card) } fills that space.
       *[2] Two unseen { CARD($card) } fill that space.
    }
supply-wild =
    { $wild ->
        [one] Only one unseen wild jack fills that space.
       *[other] Only { $wild } unseen wild jacks fill that space.
    }
supply-copies-and-wild =
    { $wild ->
        [one] Unseen cards that fill it: { $copies } × { CARD($card) } and one wild jack.
       *[other] Unseen cards that fill it: { $copies } × { CARD($card) } and { $wild } wild jacks.
    }
comment-forced = There was no choice.
comment-best = The best move.
comment-too-close = Too close to call against the coach's choice ({ coach-action }).
comment-cost =
    { $points ->
        [one] Cost { $points } point.
       *[other] Cost { $points } points.
    }
comment-better =
    { $kind ->
       *[play] The best was { CARD($card) } on { $space }.
        [dead] The best was to trade { CARD($card) }.
        [forfeit] The best was to give up { CARD($card) }.
        [lock] The best was to lock { $first } to { $last }.
        [draw] The best was to draw a card.
        [pass] The best was to pass.
    }
comment-missed-win = Missed a win: { CARD($card) } on { $space } would have ended the game.
comment-missed-block = Missed a block: { CARD($card) } on { $space } stops { coach-side } finishing on { $gap }.
comment-wasted-jack = Wasted a jack: { CARD($card) } on { $space } would have kept it.
summary-unfinished = The game is not over.
summary-drawn = The game was drawn.
summary-resignation =
    { $who ->
        [you] You won by resignation.
        [team] { coach-side } won by resignation.
       *[other] { $name } won by resignation.
    }
summary-even =
    { $who ->
        [you] You won, with no edge in either skill or luck.
        [team] { coach-side } won, with no edge in either skill or luck.
       *[other] { $name } won, with no edge in either skill or luck.
    }
summary-skill =
    { $who ->
        [you] You won, more by skill than by luck.
        [team] { coach-side } won, more by skill than by luck.
       *[other] { $name } won, more by skill than by luck.
    }
summary-luck =
    { $who ->
        [you] You won, more by luck than by skill.
        [team] { coach-side } won, more by luck than by skill.
       *[other] { $name } won, more by luck than by skill.
    }
turning-missed-win =
    { $who ->
        [you] The turning point: you missed a win.
       *[other] The turning point: { $name } missed a win.
    }
turning-missed-block =
    { $who ->
        [you] The turning point: you missed a block.
       *[other] The turning point: { $name } missed a block.
    }
turning-wasted-jack =
    { $who ->
        [you] The turning point: you wasted a jack.
       *[other] The turning point: { $name } wasted a jack.
    }
turning-mistake =
    { $who ->
        [you] The turning point: you made a costly choice ({ coach-action }).
       *[other] The turning point: { $name } made a costly choice ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] The turning point: you had the luck to draw { CARD($card) }.
       *[other] The turning point: { $name } had the luck to draw { CARD($card) }.
    }
turning-unlucky-draw =
    { $who ->
        [you] The turning point: you had the bad luck to draw { CARD($card) }.
       *[other] The turning point: { $name } had the bad luck to draw { CARD($card) }.
    }
nudge-win = You can end the game now.
nudge-sequence = There is a sequence to be had.
nudge-block = Another side is one chip from a sequence.
nudge-remove = One of their chips matters more than the rest.
nudge-fork = One chip can give you more than one way to finish a sequence.
nudge-four-with-card = Which of your lines can your own hand finish?
nudge-four = One of your lines can come within a chip of a sequence.
nudge-quiet = The best move is a quiet one.
note-hand-short =
    { $count ->
        [one] The hand is one card short of the usual { $usual }.
       *[other] The hand is { $count } cards short of the usual { $usual }.
    }
note-uneven-chips = The chips are uneven: { coach-side } has { $ours } and the other side has { $theirs }. Unless someone passed, the side to play has as many as the other, or one fewer: check the board.
note-discards-guessed = The discards were guessed: one for each chip.
note-reshuffled = With so many chips out, the discards were taken to have been reshuffled.
position-too-many-hands = There are { $count } hands for { $players } players
position-hand-size = At this table a hand has from one to { $most } cards, and this one has { $count }
position-too-few-cards =
    { $count ->
        [one] The hand and the discards leave one card, but the other players hold { $held }
       *[other] The hand and the discards leave { $count } cards, but the other players hold { $held }
    }
position-board-full = The board is full, and under this table's rules that is a draw
position-third-copy = { CARD($card) } is named { $count } times, but the two packs hold only two
position-no-such-side = There is no side { $side }; sides are 0 to { $last }
position-third-side = There are two sides, but { $space } has a chip of a third
position-several-winners = { $count } sides have enough sequences to win, but only one can
position-already-won =
    { $count ->
        [one] { coach-side } already has the sequence needed to win, so the game is over
       *[other] { coach-side } already has the { $count } sequences needed to win, so the game is over
    }
position-cleared-not-recent = { $space } is given as just cleared, but not as a recent move
position-cleared-covered = { $space } is given as just cleared, but has a chip
position-recent-corner = { $space } is given as a recent move, but is a corner
position-recent-empty = { $space } is given as a recent move, but has no chip
language-direction = ltr
language-name = English
language-title = Language
language-title-player = Language for { $name }
language-note = Languages other than English are model-translated, and may have mistakes.
cancel = Cancel
close = Close
settings = Settings
scorebook = Scorebook
chat = Chat
table-code = Table code
your-name = Your name
your-turn = Your turn
empty-seat = Empty seat
table-title = Table { $code }
length-limit =
    { $count ->
        [one] Up to { $count } character
       *[other] Up to { $count } characters
    }
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: home
page-footer = An unofficial version with its own art. It is not made or endorsed by the publisher of the Sequence board game.
not-found-title = Not found
not-found = There is no such page
not-found-back = Back to the start
server-unreachable = The server can't be reached. Check your connection, and try again.
refusal-unknown = That can't be done just now. Reloading the page may help.
name-you = You
name-numbered = Player { $number }
name-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
colour-name =
    { $colour ->
        [blue] Blue
        [green] Green
       *[red] Red
    }
table-size =
    { $team ->
        [1] { $players } players
       *[other] { $sides } teams of { $team }
    }
bot-level =
    { $level ->
        [random] Random
        [easy] Easy
        [casual] Casual
        [medium] Medium
        [hard] Hard
       *[expert] Expert
    }
name-bot = { bot-level } bot
name-bot-numbered = { name-bot } { $number }
seat-is-bot = a bot
seat-is-host = host
seat-is-away = away
game-over = The game is over
not-your-turn = It isn't your turn
card-not-held = You don't hold { CARD($card) }
wrong-space = { CARD($card) } goes on { $first } or { $second }
space-taken = That space is already covered
space-is-a-corner = Corners are free for everyone: no chip goes on or comes off
no-chip-to-remove = { CARD($card) } removes a chip, and there is none on { $space }
own-chip = You can't remove your own side's chip
chip-locked = That chip is part of a finished sequence
jack-never-dead = A jack is never dead
card-not-dead = { CARD($card) } isn't dead: one of its spaces is still open
no-trades-left =
    { $count ->
        [one] You can trade only { $count } dead card a turn
       *[other] You can trade only { $count } dead cards a turn
    }
trade-before-playing = At this table you must trade your dead card before you play
trade-before-passing = Trade your dead card before you pass
play-instead-of-passing = You can't pass while you have a card to play
draws-are-automatic = Cards are drawn for you at this table
no-draw-owed = You can draw only after you play, and before the next player does
no-forfeit-owed = You don't owe a card
forfeits-awaited = Play waits until every card has been forfeited for table talk
table-talk-needs-teams = Table talk applies only to teams
resigning-needs-two-sides = With three sides nobody can resign; offer a draw instead
nothing-to-lock = There is no new sequence to lock
choose-five = First choose which five chips to lock
table-decides = That is for the table to decide, not a move of your own
player-count = Sequence is for 2 to 12 players, not { $text }
no-equal-teams = { $players } people can't form equal teams; add a bot
side-count = There are 2 or 3 sides, not { $text }
unequal-sides = { $players } players can't form { $sides } equal sides; play as { $instead }
layout-not-a-list = The board must be ten rows of ten cards
layout-too-long = A board can be written in at most { $most } characters
layout-has-no-cards = The board has no cards; write ten rows, such as ** 2S 3S
layout-row-count = The board must have ten rows of cards, not { $count }
layout-rows-unclear = The board's rows can't be told apart; it has { $count } cards and needs 96, so put each row on a line of its own
layout-row-length = Row { $row } of the board has { $count } cards instead of { $expected }
layout-card-in-corner = The board's four corners are free, but { $space } has { $card }
layout-not-a-card = The board has { $text } on { $space }; write a card there, such as 10H
layout-ace-or-ten = The board's { $text } on { $space } may be an ace or a ten; write A or 10
layout-has-a-jack = No space shows a jack, but { $card } is on { $spaces }; { $missing } is missing
layout-card-too-often = Each card must be on the board twice, but { $card } is on { $spaces }; { $missing } is missing
json-too-large = A game's file can't be larger than { $megabytes } MB
json-too-deep = The file is nested more than { $most } deep, so it isn't a game's record
json-empty = The file is empty
json-not-utf8 = The file isn't text saved as UTF-8
json-other-text = The file isn't a game's record: it looks like some other kind of text
json-cut-short = The file's end is missing, so it may have been cut short
json-invalid = The file isn't valid JSON: it goes wrong at line { $line }, column { $column }
json-number-too-long = The file holds a number that is too long
json-not-an-object = The file must hold a JSON object, not { $text }
field-twice = The file has { $field } twice
field-missing = The file has no { $field }
field-not-a-list = { $field } must be a list, not { $text }
field-length = { $field } must have { $expected } entries, not { $count }
field-not-strings = { $field } must be a list of strings, not { $text }
field-out-of-range = { $field } must be a whole number from 0 to { $most }, not { $text }
field-not-cards = { $field } must hold cards, such as 2S TH, not { $text }
record-too-long = The record has { $count } actions, and the limit is { $most }
format-too-new = The record is from a newer version (format { $text }); upgrade to read it
format-unknown = The record's format is { $text }; it should be { $expected }
dealer-and-start = A record has a dealer or a start, but not both
deck-wrong-cards = The record's deck isn't two packs of 52 cards
shuffle-missing = The deck is empty, and shuffle { $number } is missing
shuffle-wrong-cards = Shuffle { $number } must hold the discarded cards
not-a-card = { $text } is not a card; write a rank and a suit, such as 10H
not-a-space = { $text } is not a space; write a column a-j and a row 1-10, such as b1
not-an-action = { $text } is not an action; write one such as play 2S b1
unknown-action = { $text } is not an action; use play, dead, pass, draw, forfeit, lock
malformed-action = { $text } can't be read; write it like this: { $example }
not-an-entry = { $text } is not a seat and an action, such as 0 play 2S b1
seat-out-of-range = There is no seat { $text }; seats are 0 to { $last }
rules-not-an-object = The rules must be an object of options, not { $text }
unknown-option = There is no option { $text }; use { $options }
option-twice = The rules have { $option } twice
option-not-boolean = { $option } must be true or false, not { $text }
option-out-of-range = { $option } must be from { $least } to { $most }, not { $text }
bad-wild-jacks = wild_jacks must be two different suits, such as CD, not { $text }
bad-lock = lock must be run or five, not { $text }
board-not-ten-rows = A board is a list of ten strings, one for each row
board-row-length = Row { $row } of the board has { $count } spaces instead of 10
board-corner-covered = { $space } is a corner, so it must be *, not { $text }
board-not-a-chip = { $space } must be . or a chip A, B or C, not { $text }
start-wrong-cards = The hands, discards and deck must make up two packs
start-forfeit-without-cards = A player with no cards can't owe one
start-draw-not-owed = Only a player who has just played, and draws by hand, is owed a draw
start-nothing-to-draw = A draw is owed, but there is no card left to draw
start-third-side = The board has chips of a third side, at a table of two sides
start-several-winners = More than one side has already won on this board
start-sequence-unlocked = The sequence from { $first } to { $last } isn't locked
start-stray-lock = { $space } is listed as locked, but isn't part of a locked sequence
prompt-to-play = { $name } to play
prompt-player-forfeits = { $name } must forfeit a card
prompt-players-forfeit = { $count } players must each forfeit a card
prompt-warming-up = The bots are warming up. It's slow only the first time.
prompt-sending = Sending…
prompt-pick = Pick a card, or a space.
prompt-confirm = Press again to play.
prompt-takes-jack = That takes your jack.
prompt-nowhere = That card has nowhere to go.
prompt-wild = Wild: pick any open space.
prompt-remove = Remove: pick a lit chip.
prompt-draw = Draw now
prompt-draw-help = or lose the card for good
prompt-forfeit = Table talk
prompt-forfeit-help = Pick a card to forfeit.
prompt-lock = A sequence!
prompt-lock-help = Choose the five to lock.
prompt-pass = Nothing to play
prompt-pass-help = You must pass.
prompt-trade = Trade a dead card
prompt-trade-help = Press it to trade.
game-title-your-turn = ● Your turn
press-corner = Corners are free: they count for everyone.
press-locked = That chip is part of a finished sequence.
press-taken = That space is taken.
press-not-held = You don't hold the { CARD($card) }.
confirm-play = Play { CARD($card) }
confirm-wild = Use wild { CARD($card) }
confirm-remove = Remove with { CARD($card) }
confirm-dead = Trade { CARD($card) }
confirm-forfeit = Give up { CARD($card) }
confirm-lock = Lock { $from } to { $to }
confirm-spoken = { $move }? Confirm with the button after the board.
game-other-five = Another five
game-draw-card = Draw a card
game-pass = Pass
space-chip = { colour-name } chip
board-label = Board
space-corner = free corner
space-locked = locked
space-playable = playable
space-last-placed = last move, chip placed
space-last-removed = last move, chip removed
space-recent-placed = chip placed since your turn
space-recent-removed = chip removed since your turn
seat-is-you = you
seat-is-to-play = to play
seat-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
side-score = { $made } of { $needed } sequences
announce-label = Moves
announce-your-turn = Your turn.
announce-draw = Draw a card now: press D.
announce-lock = Choose the five chips to lock.
announce-drew =
    { $kind ->
        [wild] You drew { CARD($card) }, wild.
        [remove] You drew { CARD($card) }, remove.
       *[other] You drew { CARD($card) }.
    }
speech-hand = Your cards are { $cards }.
curtain-pass = Pass to { $name }
curtain-draw = Draw for { $name }
curtain-show-label = { curtain-show }: { $name }
curtain-show = Show my cards
curtain-hidden = The hands are hidden.
game-watching = You are watching. Spectators see no cards.
cut-title = Who deals?
cut-close = Close the cut
cut-dealer =
    { $who ->
        [you] You cut lowest and deal.
       *[other] { $name } cut lowest and deals.
    }
cut-dealer-after-tie =
    { $who ->
        [you] You cut lowest, after a tie, and deal.
       *[other] { $name } cut lowest, after a tie, and deals.
    }
deck-label =
    { $count ->
        [one] { $count } card in the deck
       *[other] { $count } cards in the deck
    }
deck-title = The deck
game-menu = Menu
game-reactions = Reactions
timer-is-paused = Paused
timer-pause-label = Pause the timer:
timer-restart-label = Restart the timer:
timer-hours = { $count } h
game-chat-unread = Chat, new message
history-last-moves = Last moves
history-no-moves = No moves yet.
history-since-your-turn = Since your last turn
history-last-round = The last round
history-nothing-new = Nobody has moved since you did.
history-notices = Table news
history-deal = The deal
history-fingerprint = The deck was fixed before the first move. Its fingerprint can be checked against the finished game: { $fingerprint }
card-lost-you = You didn't draw in time, so you play on with one card fewer.
menu-home = Home
menu-share = Share or TV
menu-share-title = Share this table
menu-my-seat = My seat
menu-change-seats = Change seats or rules
menu-hide-cards = Hide my cards
menu-terms = At this table
menu-keys = Keys: 1 to 7 pick a card and step through its spaces, arrows move, Enter plays, D draws.
menu-draw = Offer a draw
menu-resign = Resign
menu-draw-title = Offer a draw?
menu-draw-warning = The game is drawn if everyone agrees.
menu-resign-title = Resign?
menu-resign-warning = The other side wins at once.
menu-resign-team-warning = If your whole team agrees, the other side wins.
menu-press-name = Press a player's name for their discards.
menu-press-name-teams = Press a player's name for their discards, or to call table talk.
menu-watchers =
    { $count ->
        [one] { $count } screen watching.
       *[other] { $count } screens watching.
    }
player-seat = Seat { $number }
player-cards =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }
player-dealer = dealer
player-here = here
player-stand-in = a bot is standing in
player-discards = Discards, latest first
player-no-discards = The pile is empty.
talk-call = Call table talk
talk-call-as = Call table talk as { $name }
talk-called = { $caller } called table talk on { $name }.
talk-called-by-you = You called table talk on { $name }.
talk-called-on-you = { $caller } called table talk on you.
talk-host-decides = The host decides.
talk-uphold = Uphold
talk-dismiss = Dismiss
talk-concede = Concede
talk-withdraw = Withdraw
vote-on-draw =
    { $who ->
        [you] You offered a draw.
       *[other] { $name } offered a draw.
    }
vote-on-resigning =
    { $who ->
        [you] You asked your team to resign.
       *[other] { $name } asked their team to resign.
    }
vote-ask-player = { $name }, what do you say?
vote-waiting-for = Waiting for { $names }.
vote-waiting-for-many = Waiting for { $count } players.
vote-agree = Agree
vote-play-on = Play on
vote-board-full = The board is full. Only a jack can open it.
stand-in-take-over = Take over
stand-in-note =
    { $who ->
        [you] A bot is playing for you.
       *[other] A bot is playing for { $name }.
    }
outcome-draw = It's a draw
outcome-you-win = You win!
outcome-your-team-wins = Your team wins!
outcome-player-wins = { $name } wins!
outcome-team-wins = { colour-name } wins!
ending-no-winner =
    { $count ->
        [one] No winner after { $count } turn
       *[other] No winner after { $count } turns
    }
ending-ready = Ready for a rematch: { $names }
ending-waiting = Waiting for { $names }. The host can deal without waiting.
ending-away = Not here: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] Rematch with a bot
       *[other] Rematch with bots
    }
ending-rematch = Rematch
ending-review = Review
ending-change-seats = Change seats or rules first
group-loading = Loading…
group-try-again = Try again
group-title = Group
group-new = Start a group
group-new-hint = One link for your family or club, with standings that last all year. Nobody needs an account.
group-name = The group's name
group-create = Create the group
group-invited = You are invited to { $group }
group-member-count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
group-join = Join the group
group-invite = Invite
group-invite-hint = Anyone with this link can join the group and see its results.
group-invite-label = The group's link
group-qr-label = QR code of the link
group-former-member = A former member
group-guest = Guest
group-bot = { bot-level } bot
group-start = Start a game
group-here = Here now: { $names }
group-here-alone = Nobody else is here just now.
group-is-here = here
group-table-open =
    { $count ->
        [0] Ready to deal
        [one] { $count } free seat
       *[other] { $count } free seats
    }
group-table-playing = Under way
group-table-join = Join
group-table-return = Open
group-table-watch = Watch
group-who-plays = Who is playing?
group-open-seats = Seats for others to take
group-plays-here = { $name } plays on this device
group-even-teams = Even teams
group-even-teams-hint = Each side's chance of winning, by the ratings.
group-other-teams = Other teams
group-too-many = A table seats at most twelve.
group-show = Show
group-tab-standings = Standings
group-tab-games = Games
group-tab-members = Members
group-tab-log = Changes
group-season = Season
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, part { $number }
    }
group-all-time = All time
standings-empty = No games yet. Play one here, or enter one that you played with the real box.
standings-rating = Rating
standings-uncertain = Still uncertain: too few rated games
standings-streak =
    { $count ->
        [one] { $count } win in a row
       *[other] { $count } wins in a row
    }
standings-best-streak = Longest winning streak
standings-csv = Download as CSV
standings-path = Rating over time
standings-path-of = Player
standings-path-hint = The band shows how far off the rating may be. The line is dashed while it is uncertain.
standings-path-label = { $name }: from { $first } to { $last }
standings-partnerships = Best partnerships
standings-won-of = { $wins } of { $games }
standings-opponents = Head to head
standings-partners = As partners
standings-losses = Losses
form-title = Choices and luck
form-hint = From the coach's reviews, in points of winning chance. A bar shows how far off the figure may be, so bars that overlap may be no real difference.
form-choices = Lost per move
form-luck = Luck per game
form-mistakes =
    { $count ->
        [one] { $count } mistake a game
       *[other] { $count } mistakes a game
    }
form-waiting = A player is shown once the coach has been through { $count } of their games.
counting-title = How games count
counting-all = Every game at the group's tables counts in games, wins and streaks, and so does each one entered by hand.
counting-rating = Ratings start at 1000 each season, and allow for the strength of partners and opponents. A lead of 100 wins about 64% of games for two.
counting-bots = A game is rated only with members on at least two sides. Bots may fill the other seats, and have hidden ratings of their own.
counting-help = A game with hints, a helped seat or a move taken back isn't rated.
counting-stand-ins = If a bot or the timer plays more than two of your turns, your side's win isn't rated, but its loss is.
result-enter = Enter a game
result-enter-hint = For a game that you played with the real box. Press a colour for each player.
result-sides = Sides
result-winner = Who won?
result-draw = A draw
result-date = Date
result-add-guest = Add a guest
result-uneven = Each colour needs the same number of players.
result-save = Save the game
result-won =
    { $count ->
        [one] <b>{ $winners }</b> beat { $losers }
       *[other] <b>{ $winners }</b> beat { $losers }
    }
result-drawn = A draw between { $names }
result-by-hand = Entered by { $name }
result-struck = Struck out
result-unrated =
    { $why ->
        [no_opponent] Not rated: members on one side only
        [hints] Not rated: hints were allowed
        [helped] Not rated: a seat was helped
        [taken_back] Not rated: a move was taken back
        [stand_in] Not rated: a bot stood in
        [reissued] Not rated: a seat changed hands
        [resumed] Not rated: played on from a record
       *[seated_twice] Not rated: one person had two seats
    }
result-strike = Strike out
result-strike-title = Strike out this game?
result-strike-warning = It will count for nothing, and every member will see that you did it. An organiser can restore it.
result-restore = Restore
result-restore-title = Restore this game?
result-restore-warning = It will count again.
result-newer = Newer
result-older = Older
member-organiser = organiser
member-no-device = real box only
member-gone = Former members
member-add = Add someone
member-add-here = They will play on this device
member-add-here-hint = For a child, or anyone without their own. Otherwise they are only a name, for games with the real box.
member-appoint = Make an organiser
member-dismiss = End as organiser
member-let-back = Make a link to let them in
member-let-back-hint = For someone who has lost every device, or never had one. Whoever opens it takes over the results of { $name }. It works once, within { $days } days.
member-merge = The same person as
member-merge-choose = Choose…
member-merge-title = Merge the two?
member-merge-warning = The games of { $name } will count for { $other }, and only { $other } will be listed. This can't be undone.
member-merge-confirm = Merge
member-remove = Remove from the group
member-remove-warning = { $name } will no longer see the group, and can't rejoin by its link. Past results stay.
member-leave = Leave the group
member-leave-warning = Your results stay, and are yours again if you rejoin.
group-settings = Group settings
group-name-and-rules = Name and rules
group-save = Save
group-replace-link = Replace the link
group-replace-link-warning = The old link will let nobody else in. Members stay members.
group-close-season = Close the season
group-close-season-warning = Its standings are kept, and a new season begins now.
group-reopen-season = Reopen the last season
group-reopen-season-warning = The games since it was closed will count in it.
screens-title = TVs
screens-hint = A TV at one of the group's tables shows a code. Enter it once, and that TV shows the standings between games.
screens-code = The TV's code
screens-ask = To show the standings here, enter { $code } under Members on the group's page.
screens-allow = Show the standings here
log-empty = Corrections and other changes are listed here, for every member to see.
log-group-changed = { $by } changed the group's name or rules
log-link-replaced = { $by } replaced the group's link
log-member-added = { $by } added { $name }
log-member-let-back = { $name } came in by a link, and has the results of { $other }
log-member-removed = { $by } removed { $name }
log-members-merged = { $by } merged { $name } into { $other }
log-organiser-appointed = { $by } made { $name } an organiser
log-organiser-dismissed = { $by } ended the role of { $name } as organiser
log-result-restored = { $by } restored a game
log-result-struck = { $by } struck out a game
log-return-link-made = { $by } made a link to let { $name } in
log-screen-allowed = { $by } added a TV
log-screen-removed = { $by } removed a TV
log-season-closed = { $by } closed a season
log-season-reopened = { $by } reopened a season
log-which-game = Which game?
helped-switch = Help this player
helped-switch-hint = For a child, say. Their spaces light up, they are prompted in pictures and speech, and they can ask for a move.
seat-is-helped = helped
helped-suggest = Show me
helped-say-choose = Press a bright space, or one of your cards. The light bulb shows a good move.
helped-say-confirm = Now press the tick.
helped-say-draw = Press the yellow button to take a new card.
helped-say-trade = Press the striped card to swap it.
helped-say-pass = You can't play this time. Press the arrow.
helped-say-forfeit = Press a card to give it up.
helped-say-show = { $name }, it's your turn. Press the star to see your cards.
undo = Take back my last move
undo-title = Take back your last move?
undo-warning = You have seen cards that come later, so this game will be marked, and won't count in ratings.
undo-confirm = Take it back
undo-count =
    { $count ->
        [one] { $count } move taken back
       *[other] { $count } moves taken back
    }
home-headline = Play a card. Place a chip. <em>Five in a row.</em>
home-play-now = Play now
home-bot-level = Against a bot:
home-together = Play together
home-new-table = New table
home-join = Join
home-join-no-code = A table's code is six letters and numbers, from A to Z and 0 to 9
my-tables = My tables
my-tables-alone = Nobody else yet
my-tables-not-started = Not started
my-tables-unreachable = The server can't be reached just now
my-tables-forget-title = Forget this table?
my-tables-forget-warning = This device will lose its seat. If the game has begun, a bot takes over, so that the others can play on.
my-tables-forget = Forget it
my-tables-forget-label = Forget table { $code }
my-tables-with = With { $names }
my-tables-waiting = Waiting for { $names }
my-tables-turn = Turn { $number }
lobby-heading = Gather round
lobby-heading-free = Pull up a chair
lobby-heading-full = This table is full
lobby-full = The host has been told that you are here, and can make room. Or stay and watch: spectators see no cards.
lobby-join = Take a seat
lobby-guest-name = Share this device with
lobby-guest-join = Seat them
lobby-shuffle = Shuffle
lobby-teams-host = To change the teams, press a seat and swap it.
lobby-teams-free = To change teams, press an empty seat and move to it.
lobby-teams-full = To change teams, ask the host, who can swap any two seats.
lobby-invite = Invite
lobby-rules = Rules
lobby-change = Change
lobby-setup-title = Table and rules
lobby-save = Save
lobby-seat-yours = you
lobby-seat-here = here
lobby-change-colour =
    Change to { $to ->
        [blue] blue
        [green] green
       *[red] red
    }
lobby-change-colour-label =
    Change { $from ->
        [blue] blue
        [green] green
       *[red] red
    } to { $to ->
        [blue] blue
        [green] green
       *[red] red
    }
lobby-seat-place = Seat { $number }, playing for { colour-name }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. Empty ({ colour-name })
lobby-seat-move-player = Move { $name } here
lobby-seat-move = Move to this seat
lobby-seat-bot = A bot in this seat
lobby-seat-no-bot = None
lobby-seat-swap = Swap with
lobby-seat-choose = Choose a seat
lobby-seat-give-up = Give up this seat
lobby-seat-remove = Remove from the table
lobby-seat-name = Name
lobby-seat-rename = Rename
lobby-waiting-for-players =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
lobby-waiting-for-host = Waiting for the host to deal
lobby-waiting-for-deal = Waiting for { $name } to deal
lobby-unseated =
    { $count ->
        [1] Someone else is here, with no seat
       *[other] { $count } more people are here, with no seats
    }
lobby-make-room = Make room
lobby-start-now =
    { $bots ->
        [0] Make it { table-size }
        [one] Add { $bots } bot for { table-size }
       *[other] Add { $bots } bots for { table-size }
    }
lobby-ready = Every seat is taken
lobby-deal = Deal the cards
move-play =
    { $who ->
        [you] You played { CARD($card) } on { $space }
       *[other] { $name } played { CARD($card) } on { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [1] You played { CARD($card) } on { $space } for a sequence!
               *[other] You played { CARD($card) } on { $space } for { $count } sequences!
            }
       *[other]
            { $count ->
                [1] { $name } played { CARD($card) } on { $space } for a sequence!
               *[other] { $name } played { CARD($card) } on { $space } for { $count } sequences!
            }
    }
move-remove =
    { $who ->
        [you] You played { CARD($card) } to clear { colour-name } from { $space }
       *[other] { $name } played { CARD($card) } to clear { colour-name } from { $space }
    }
move-dead =
    { $who ->
        [you] You traded a dead { CARD($card) }
       *[other] { $name } traded a dead { CARD($card) }
    }
move-draw =
    { $who ->
        [you] You drew a card
       *[other] { $name } drew a card
    }
move-forfeit =
    { $who ->
        [you] You forfeited { CARD($card) }
       *[other] { $name } forfeited { CARD($card) }
    }
move-pass =
    { $who ->
        [you] You had nothing to play, and passed
       *[other] { $name } had nothing to play, and passed
    }
move-lock =
    { $who ->
        [you] You chose five chips to lock
       *[other] { $name } chose five chips to lock
    }
move-coached =
    { $who ->
        [you] You got the table-talk penalty
       *[other] { $name } got the table-talk penalty
    }
move-agreed =
    { $who ->
        [you] You offered a draw, and all agreed
       *[other] { $name } offered a draw, and all agreed
    }
move-resigned =
    { $who ->
        [you] You resigned
       *[other] { $name } resigned
    }
move-timed-out = { $move } (out of time)
move-spoken = { $move }.
player-left = { $name } left the table
player-removed = { $name } was removed from the table
player-changed-sides = { $name } changed sides to even up the teams
stand-in-started = A bot is playing for { $name }
stand-in-continues = A bot is still playing for { $name }
stand-in-ended = { $name } is playing again
seat-reissued = The host made a new link to { $name }'s seat
seat-reissued-by-owner = The server's owner made a new link to { $name }'s seat
seat-returned = The host gave { $name }'s seat to a device that asked for it
seat-returned-by-owner = The server's owner gave { $name }'s seat to a device that asked for it
host-changed = { $name } is now the host
help-started = { $name } now plays with help
help-ended = { $name } now plays without help
move-taken-back = The move was taken back
deck-reshuffled = The discards were shuffled into a new deck
card-lost = { $name } didn't draw in time and loses a card
timer-set =
    { $unit ->
        [hour]
            { $count ->
                [one] The host set the turn timer to { $count } hour
               *[other] The host set the turn timer to { $count } hours
            }
        [minute]
            { $count ->
                [one] The host set the turn timer to { $count } minute
               *[other] The host set the turn timer to { $count } minutes
            }
       *[second]
            { $count ->
                [one] The host set the turn timer to { $count } second
               *[other] The host set the turn timer to { $count } seconds
            }
    }
timer-stopped = The host stopped the turn timer
timer-paused = { $name } paused the timer
timer-paused-by-host = The host paused the timer
timer-restarted = { $name } restarted the timer
timer-restarted-by-host = The host restarted the timer
timer-ran-out = Time ran out, so a bot moved for { $name }
timer-paused-when-idle = Nobody has played for a whole round, so the timer is paused
vote-withdrawn =
    { $question ->
        [draw] { $name } withdrew the offer of a draw
        [resign] { $name } withdrew the proposal to resign
       *[rematch] { $name } withdrew the offer of a rematch
    }
vote-turned-down =
    { $question ->
        [draw] { $name } turned down the offer of a draw
        [resign] { $name } turned down the proposal to resign
       *[rematch] { $name } turned down the rematch
    }
vote-lapsed =
    { $question ->
        [draw] The offer of a draw has lapsed
        [resign] The vote on whether to resign has lapsed
       *[rematch] The offer of a rematch has lapsed
    }
table-talk-called = { $caller } called table talk on { $name }
table-talk-upheld = Table talk by { $name }: everyone on that side forfeits a card
table-talk-dismissed = The call of table talk on { $name } was dismissed
table-talk-lapsed = The call of table talk on { $name } has lapsed
notice-in-english = { $text }
owner-title = Your server
owner-locked-title = This page is for the server's owner
owner-locked = To open it, start Sequence again on the computer that runs it. Games under way carry on.
owner-who = Who can join
owner-reach =
    { $reach ->
       *[computer] Only this computer can join
        [network] Devices on your home network can join
        [internet] People can join from anywhere
    }
owner-lan = Let in the home network
owner-lan-hint = For phones and TVs on the same Wi-Fi. If your firewall asks, allow it.
owner-lan-offline = No home network was found. Check this computer's Wi-Fi.
owner-lan-link = Link for the home network
owner-tunnel = Invite over the internet
owner-tunnel-offer = If you invite over the internet, anyone with the link can reach the game, through Cloudflare.
owner-tunnel-warning = Anyone with the link can reach the game, through Cloudflare.
owner-tunnel-link = Link for the internet
owner-tunnel-changes = The link is new each time. Players who open a new one can ask for their seats back.
owner-tunnel-starting = Opening a link and checking that it works. This can take a minute…
owner-tunnel-missing = This needs cloudflared, a free program from Cloudflare. Install it, and the link will open by itself.
owner-tunnel-get = Get cloudflared
owner-tunnel-failing = The internet link is down. Check this computer's connection. Trying again…
owner-qr-label = QR code of { $link }
owner-lasting = An address that lasts
owner-lasting-hint = Install Tailscale, run { $command }, and paste the address that it shows. Another tunnel's address works too.
owner-lasting-save = Save
owner-tables = Tables
owner-tables-none = There are no tables yet.
owner-tables-hint = Has someone lost their seat? Press their name to make them a new link.
owner-tables-more = Show more
owner-phase =
    { $phase ->
        [lobby] Not started
       *[playing] Playing
        [over] Finished
    }
owner-reissue-title = A new link for { $name }
owner-reissue-warning = Everyone at the table is told, and the device that had this seat loses it.
owner-reissue = Make the link
owner-saved-title = Backing up and stopping
owner-saved = Every move is saved as it is made. A backup holds everyone's cards, so keep it private.
owner-backup = Download a backup
owner-backup-damaged =
    { $count ->
        [one] The backup was made, but { $count } table or game in it is damaged
       *[other] The backup was made, but { $count } tables or games in it are damaged
    }
owner-stop = Stop the server
owner-stop-title = Stop the server?
owner-stop-warning = Nobody can play until you start it again. Every table is kept.
owner-stopped-title = Sequence has stopped
owner-stopped = Every table is kept. Start Sequence again to carry on.
own-seat-title = Who is playing on this device?
own-seat-open = Play as { $name }
own-seat-play-here = Play this seat on this device
player-page = Your player and devices
player-title = Your player
player-about = Your games and groups follow you, with no password.
player-none = Nobody has given a name on this device yet.
player-save-name = Save
player-renamed = Your name is saved
player-sharing = On this device
player-sharing-hint = Each person who shares it keeps their own games, so a child needs no device.
player-add = Add a player
player-add-name = Their name
player-add-confirm = Add
player-no-name = No name yet
player-devices = Your devices
player-device-unknown = A browser
player-device-this = This one
player-device-seen = Last used { $date }
player-device-add = Add a device
player-device-add-hint = Scan this with the other device, or open the link there. It works once, within { $minutes } minutes.
player-link-warning = Whoever opens it can play as you, so keep it private.
player-device-added = The device is added
player-device-remove = Remove
player-device-remove-title = Remove this device?
player-device-remove-warning = It will lose your seats and groups at once. Your other devices keep them.
player-device-last-warning = This is your only device. Without it, only a group's organiser can bring back your results, and only in that group.
player-data = Your data
player-download = Download it all
player-delete = Delete my player
player-delete-title = Delete your player?
player-delete-warning = Your games, progress and devices are deleted for good. In your groups, the others keep their results, without your name.
player-deleted = Your player is deleted
link-title = A private link
link-device = Play as { $name } on this device?
link-device-unnamed = Bring your games to this device?
link-device-hint = Your tables, groups and progress come too.
link-device-accept = Add this device
link-member = Welcome back, { $name }
link-member-hint = This link gives you your place and results in { $group }.
link-member-accept = Return to the group
own-game-outcome =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[drawn] Drawn
    }
progress-title = Your progress
progress-loading = Looking up your games…
progress-counted = These are your games against one bot, out of your last { $count } of any kind. A game is left out if it was resumed, a move was taken back, or a bot played for you.
progress-levels = Against each bot
progress-results =
    { $games ->
        [0] Not played yet
       *[other]
            { $drawn ->
                [0] Won { $won } of { $games }
               *[other] Won { $won } of { $games }, drew { $drawn }
            }
    }
progress-step =
    { $direction ->
        [up] Step up to { bot-level }
       *[down] Step down to { bot-level }
    }
progress-step-why = You won { $won } of your last { $games } games at this level.
progress-mistakes = Mistakes per game
progress-no-reviews = Finish a game against a bot, and in a minute or so the coach will have counted your mistakes.
progress-plot = Each bar is a game.
progress-plot-line = Each bar is a game, and the line is the average of the last { $count }.
progress-game =
    { $count ->
        [one] { $date }: one mistake
       *[other] { $date }: { $count } mistakes
    }
progress-too-early =
    { $count ->
        [one] One more game will show which way you are heading.
       *[other] { $count } more games will show which way you are heading.
    }
progress-trend =
    { $kind ->
        [fewer] You are improving: { $now } a game in your last { $games }, down from { $before }.
        [more] You made { $now } a game in your last { $games }, up from { $before }.
       *[steady] No clear change: { $now } a game in your last { $games }, and { $before } before that.
    }
progress-habit = Your commonest mistake
progress-no-habit = None stands out so far.
progress-kind =
    { $kind ->
        [missed_win] Missing a win
        [missed_sequence] Missing a sequence
        [missed_block] Not blocking
        [missed_removal] Not removing a chip
        [missed_trade] Keeping a dead card
        [wasted_jack] Spending a jack too soon
       *[missed_build] Building in the wrong place
    }
progress-kind-count =
    { $games ->
        [one] { $count } times in your last game
       *[other] { $count } times in your last { $games } games
    }
progress-kind-advice =
    { $kind ->
        [missed_win] Before each move, look for four of your chips in a row. Corners count.
        [missed_sequence] Before each move, look for four of your chips in a row. Corners count.
        [missed_block] Look at the other side's longest line before you look at your own.
        [missed_removal] A one-eyed jack is at its best against a line that is nearly finished.
        [missed_trade] Trading a dead card is free, and you still get your turn.
        [wasted_jack] Keep a jack until it finishes a sequence or stops one.
       *[missed_build] Choose spaces that lie on two of your lines at once, with room for five.
    }
progress-training = Puzzles that train it
progress-streak =
    { $count ->
        [0] Start a streak today
        [one] One day so far
       *[other] { $count } days in a row
    }
progress-longest =
    { $count ->
        [one] Your best is one day
       *[other] Your best is { $count } days
    }
progress-solve-today = Solve today's puzzle
push-title =
    { $kind ->
        [full] Every seat is taken. You can deal
        [started] The table is starting
        [over] The game is over
        [expiring] Your game will soon be deleted
       *[turn] Your turn
    }
push-company =
    { $others ->
        [0] Your game with { $name }
        [one] Your game with { $name } and one other
       *[other] Your game with { $name } and { $others } others
    }
push-you-lead = { push-company }. You play first.
push-result =
    { $count ->
        [0] It is a draw.
        [1] { $name } won.
       *[other] { $name }'s team won.
    }
push-keep =
    { $days ->
        [one] Table { $code } has only a day or so left. Open it to keep it.
       *[other] Table { $code } has { $days } days left. Open it to keep it.
    }
push-service-unknown = This server doesn't send to this browser's push service. Its owner can add it with --push-hosts
push-key-invalid = The subscription's key isn't a P-256 public key
too-many-subscriptions = This seat already notifies { $most } browsers. Turn notifications off in one of them
unknown-player = This device is no longer signed in as that player
cross-site-request = That can be done only from this server's own pages
link-spent = That link has been used or has expired; ask for a new one
no-such-device = That device isn't one of yours
no-seat-of-yours = You have no seat at that table
seat-has-player = That seat already belongs to a player
player-already-seated = That player already has a seat at this table
player-needs-name = Give your name before you join a group
too-many-devices = A player can be on at most { $most } devices; remove one first
too-many-players-here = A device can hold at most { $most } players; remove one first
too-many-players = Too many new players; try again in { $seconds } s
too-many-puzzles = Progress can be kept for at most { $most } puzzles
preferences-too-large = Preferences can take at most { $most } bytes
no-such-group = There is no group at that link; it may have been replaced, so ask for the new one
members-only = Only the group's members can do that
organisers-only = Only one of the group's organisers can do that
no-such-member = That person isn't in this group
removed-from-group = You were removed from this group; an organiser can let you back in
group-full = A group can have at most { $most } members
too-many-entries = This group has had { $most } members over the years, and can take no new ones
too-many-groups = A player can be in at most { $most } groups; leave one first
organiser-needs-player = Only a member who has joined from a device can be an organiser
last-organiser = A group needs an organiser; appoint another first
merge-with-itself = Choose two different people to merge
merge-into-absent = That would shut { $name } out of the group; merge them the other way round
member-cannot-play = { $name } has to join the group from a device before a seat can be kept for them
too-many-screens = A group can have at most { $most } TVs; remove one first
bad-screen-code = That isn't a TV's code; it has six letters and digits
no-such-result = That game isn't one of this group's
teams-unequal = Every team must have the same number of players
result-needs-member = At least one player must be a member of the group
member-listed-twice = Each person can have only one seat
bad-result-date = Give a date from { $year } up to today
too-many-results = Games can be entered by hand only until a group has { $most }
no-such-season = This group has no such season
season-has-no-games = A season can be closed only once it has a game
season-stays-closed = Only the season that was closed last can be reopened, and only in the same year
too-many-seasons = A year can have at most { $most } seasons
owner-only = Only the server's owner can do that. Start Sequence again on its computer to open the owner's page
owner-bad-address = Write just the start of a link, such as https://games.example.org
owner-set-at-start = That was set on the command line, so change it there and start again
owner-tunnel-untrusted = To invite over the internet, add { $address } to --trusted-proxies and start again
owner-backup-postgresql = Back up a PostgreSQL database with its own pg_dump
owner-backup-failed = No backup could be made. { $cause }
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
name-empty = A name can't be empty
name-too-long = A name can have at most { $most } characters, not { $count }
message-empty = A message can't be empty
message-too-long = A message can have at most { $most } characters, not { $count }
too-many-requests = Too many requests; try again in { $seconds } s
too-many-tables = Too many new tables; try again in { $seconds } s
too-many-wrong-codes = Too many wrong table codes; try again in { $seconds } s
too-many-analyses = Too many hints and reviews; try again in { $seconds } s
too-many-messages = Too many messages; try again in { $seconds } s
too-many-seat-requests = Too many requests for seats; try again in { $seconds } s
too-many-connections = Too many connections from your network
too-many-watchers = Too many people are watching this table
server-full = The server is full; try again soon
server-busy = The server is very busy, so games already under way come first. Try again in a minute
server-behind = The server is very busy and couldn't get to that. Your game is safe; try again soon
coach-busy = The coach is busy; try again in a moment
worker-stopped = A worker stopped; try again
database-away = The server can't save or load games just now. Your game is safe; try again soon
request-too-large = That request is too large: the limit is 1 MB with a record, and 16 KB without
bad-request = The request can't be read
no-such-route = There is no such route; /docs lists them
wrong-method = That route doesn't take this method; /docs lists those that it does
token-needed = This needs a token, in the header Authorization: Bearer
request-not-an-object = Send a JSON object, with the header Content-Type: application/json
request-not-unicode = The request holds text that isn't valid Unicode
request-field-missing = The request needs { $field }
request-field-unknown = There is no field { $field }
request-field-invalid = { $field }: { $reason }
socket-needs-hello = The first message must be { "{" }"token": "..."{ "}" }, or null to watch
colours-repeated = colours needs a different colour for each of the { $sides } sides
settings-large-print = Large print
settings-theme = Theme
settings-theme-auto = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-confirm = Confirm each move
settings-confirm-touch = By touch
settings-confirm-always = Always
settings-confirm-never = Never
settings-mark-spaces = Mark my spaces
settings-mark-spaces-hint = On your turn, tint the spaces that your cards can take.
settings-four-colour = Four-colour deck
settings-four-colour-hint = Green clubs and blue diamonds.
settings-sounds = Sounds
settings-volume = Volume
settings-vibrate = Vibrate on my turn
settings-turn-in-title = Show my turn in the tab's title
settings-animations = Animations
settings-animations-hint = Always off if your device asks for reduced motion.
settings-speech = Say aloud
settings-speech-off = Nothing
settings-speech-moves = Moves
settings-speech-cards = My cards too
settings-speech-off-hint = This device can say each move, and whose turn it is.
settings-speech-moves-hint = Each move is said, and whose turn it is.
settings-speech-cards-hint = Your own cards are said too, so use earphones. A shared device never says them.
settings-speech-no-voice = This device has no voice for this language. You can add one in its own settings.
new-table-title = New table
new-table-way = How will you play?
new-table-people = How many people?
setup-table-size = Table
new-table-teams = Teams
new-table-more-bots = A larger table, with bots
new-table-bot-level = Bot level
new-table-open = Open the table
new-table-way-own = Own screens
new-table-way-own-hint = Everyone opens your link, in the room or across the world.
new-table-way-tv = On this TV
new-table-way-tv-hint = This screen shows the board to the room, and phones are the hands.
new-table-way-pass = One device
new-table-way-pass-hint = Pass this device round. A curtain falls between hands.
new-table-uneven = { $count } people can't form equal teams, so a bot makes up the side.
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size } + { $bots } bot
       *[other] { table-size } + { $bots } bots
    }
setup-timer = Turn timer
setup-timer-none = None
setup-drawing = Drawing cards
setup-drawing-relaxed = Relaxed
setup-drawing-relaxed-hint = Cards are drawn for you.
setup-drawing-strict = Strict
setup-drawing-strict-hint = As printed: draw for yourself before the next player moves, or lose the card.
setup-hints = Allow hints
setup-hints-hint = They are always on when you play bots alone.
setup-as-printed = As printed
setup-talk = Advice between team-mates
setup-talk-quiet = Not allowed
setup-talk-penalty = Costs a card
setup-talk-chat = Allowed, with chat
setup-sequences = Sequences to win
setup-hand-size = Cards in a hand
setup-trades = Dead cards traded a turn
setup-wild-jacks = Wild jacks
setup-must-trade = Dead cards must be traded
setup-full-board = A full board is a draw
setup-lock-five = Lock only five chips
setup-lock-five-hint = In a longer run, the spare chips can still be removed.
setup-board = A different board
setup-board-hint = Shuffle the spaces, or type or paste the board that you own.
setup-board-label = The board: ten rows of ten cards, with ** for a corner
setup-board-shuffle = Shuffle again
setup-board-usual = Start from the usual board
setup-house-rules = House rules
setup-house-rules-on = { $count } on
setup-wild-suits =
    { $suits ->
       *[CD] Clubs and diamonds
        [CH] Clubs and hearts
        [CS] Clubs and spades
        [DH] Diamonds and hearts
        [DS] Diamonds and spades
        [HS] Hearts and spades
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] { $count } hour
               *[other] { $count } hours
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[second]
            { $count ->
                [one] { $count } second
               *[other] { $count } seconds
            }
    }
terms-strict = Strict: draw for yourself, or lose the card
terms-relaxed = Cards are drawn for you
terms-hints = Hints are allowed
terms-no-hints = No hints
terms-talk-quiet = No advice between team-mates
terms-talk-penalty = Advising a team-mate costs each of that team a card
terms-talk-chat = Team-mates may talk, and chat stays open
terms-lock-five = Only five chips of a run are locked
terms-house-rule = House rule
terms-timer = { duration } a turn, then a bot moves for you
terms-sequences =
    { $count ->
        [one] { $count } sequence to win
       *[other] { $count } sequences to win
    }
terms-hand-size =
    { $count ->
        [one] { $count } card each
       *[other] { $count } cards each
    }
terms-house-hand-size =
    { $count ->
        [one] { $count } card in a hand
       *[other] { $count } cards in a hand
    }
terms-trades =
    { $count ->
        [one] Up to { $count } dead card traded a turn
       *[other] Up to { $count } dead cards traded a turn
    }
terms-wild-jacks =
    { $suits ->
       *[CD] Wild jacks: clubs and diamonds
        [CH] Wild jacks: clubs and hearts
        [CS] Wild jacks: clubs and spades
        [DH] Wild jacks: diamonds and hearts
        [DS] Wild jacks: diamonds and spades
        [HS] Wild jacks: hearts and spades
    }
slow-game = Slow game
slow-game-hint = Played over days. The host stays the host while away.
slow-next-game = Next game
slow-kept = This table was about to be deleted. Opening it has kept it.
slow-waiting = Waiting for you
slow-expires = Open it before { $date }, or it will be deleted
notify-me = Notify me
notify-hint = Of my turn, the start and the end, when I'm not looking at the game
notify-offer = Shall we tell you when it's your turn?
notify-decline = No thanks
notify-cannot = No notifications here
notify-failed = The browser couldn't reach its notification service. A private window has none.
notify-obstacle =
    { $obstacle ->
        [needs-https] Notifications need an address that starts with https, and this server's doesn't.
        [needs-home-screen] An iPhone or iPad notifies only from the Home Screen. Press Share, then Add to Home Screen, and open Sequence from there.
        [blocked] Notifications are blocked for this site. Allow them in the browser's settings.
       *[unsupported] This browser can't show notifications.
    }
nudge = Nudge
nudge-instead = You can still remind each other. Nudge sends the table's link through any app.
nudge-copy = Send this however you like.
nudge-label = The reminder
nudge-message =
    { $count ->
        [one] { $names }, it's your turn at Sequence.
       *[other] { $names }, our game of Sequence is waiting for you.
    }
table-finding = Finding your table…
table-missing-title = No such table
table-missing = We can't find that table
table-reconnecting = Reconnecting…
table-waiting-for-room = The server is very busy, so its players come first. The table will appear here as soon as there is room.
table-reconnecting-seated = Reconnecting… Your seat is safe.
table-reconnecting-long = Still reconnecting… If the host sends a new link, open it and ask for your seat back.
table-heading = Sequence: table { $code }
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
seat-move = Move this seat to another device
seat-move-hint = Once it is opened, this device lets the seat go.
seat-lend = Let a bot play this seat
seat-take-back = Take the seat back from the bot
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
seat-request-open = Get my seat back
seat-request-choose = Which seat is yours?
seat-request-choose-hint = The host will be asked. A seat that is open on another device isn't listed.
seat-request-this = This is my seat: ask for it back
seat-request-waiting-title = Waiting for the host
seat-request-waiting = You have asked for { $name }'s seat. The host sees this number, to be sure that it is you:
seat-request-waiting-hint = If the host is away, the person who runs the server can allow it.
seat-request-refused = You weren't given that seat. Speak to the host, and ask again.
seat-request-question = Give { $name }'s seat to the screen that shows { $check }?
seat-request-allow = Allow
seat-request-refuse = Refuse
chat-log-label = Messages
chat-empty = Nobody has said anything yet.
chat-players-only = Only players can write here.
chat-closed = Chat is closed during a team game, so that nobody can coach.
chat-who = Who is writing?
chat-choose-name = Choose a name
chat-field-label = Message
chat-send = Send
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] Hello
        [good_luck] Good luck
        [thanks] Thanks
        [be_right_back] Be right back
        [back] I'm back
        [good_game] Good game
    }
scorebook-empty = Wins are counted here after the first game.
scorebook-player = Player
scorebook-wins = Wins
scorebook-draws = Draws
scorebook-games = Games
tv-title = Table { $code } on TV
tv-show-a-table = Or show a table that is already open
tv-show = Show
tv-back-to-table = Back to table { $code }
tv-full-screen = Full screen
tv-scan-to-sit = Scan to take a seat
tv-winning-run = A winning sequence
tv-turning-point = the turning point
tv-turning-play = The turning point: { $name } played { CARD($card) } on { $space }.
tv-scan-to-join = Scan to join
`;export{e as default};