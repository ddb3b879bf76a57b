### A club: live games, the wall and tournaments.

## The club's page

club-title = Club
club-intro = Play each other from two phones, watch every board, and hold tournaments. It needs no internet and no accounts.
club-intro-site = Here you can run a tournament on wooden boards. Live games between phones need the installed Kumalak program on one laptop.
club-play-friend = Play on two phones
club-other-device = On another device
club-your-name = Your name
club-listed = Anyone in the club may take the other seat
club-code = Code of a game or a tournament
club-go = Open
club-bad-code = A game’s code has six digits, and a tournament’s has seven or more.
club-open-seats = Open seats
club-no-open-seats = Nobody is waiting for an opponent.
club-games = Games being played
club-no-games = No game is being played.
club-yours = your game
club-not-shared = Other devices cannot reach this computer until you share it.

## A live game

club-waiting = Waiting for an opponent
club-waiting-for = Waiting for { $name }
club-free-seat = Free seat
club-invitation = Let your opponent scan this, or type the code on the Club page.
club-invites-you = { $name } invites you to play
club-take-seat = Take the seat
club-watching = You are watching.
club-clocks-wait = The clocks start after the first move.
club-clocks-stand = The clocks stand until the next move.
club-offer-draw = Offer a draw
club-draw-offered = You have offered a draw.
club-offers-draw = { $name } offers a draw.
club-accept = Accept
club-decline = Decline
club-rematch-offered = You have offered a rematch.
club-offers-rematch = { $name } offers a rematch.
club-to-rematch = Go to the rematch
club-leave = Leave the seat
club-end-agreement = The players agreed.
club-end-length = The game reached the most moves that it may have.
club-end-decision = The organiser gave the result.
club-closed = The game was closed
club-closed-text = It has no result.
club-manage = Seats and closing
club-give-back = Give the seat back: { $name }
club-seat-link = The seat of { $name }
club-seat-link-text = Whoever opens this link takes the seat. The device that had it can no longer move.
club-close = Close the game
club-close-question = Close this game with no result? Its moves are kept in the library.
club-still-playing = Your game is not over
club-still-playing-text = Analysis and hints are off on this device until it ends.

## The wall

club-wall = All boards
club-wall-empty = No game is being played. Boards appear here as games begin.
club-full-screen = Full screen

## Tournaments

club-tournaments = Tournaments
club-no-tournaments = No tournaments yet.
club-new-tournament = New tournament
club-tournament-name = Name
club-system = System
club-system-swiss = Swiss
club-system-round-robin = Round robin
club-rounds = Rounds
club-venue = Played on
club-venue-wood = Wooden boards
club-venue-phones = Phones
club-venue-both = Either
club-players = Players
club-players-text = One name on each line, the strongest first.
club-players-may-join = Players can also join later, by a QR code.
club-tie-breaks = Tie-breaks, in order
club-tie-break-number = Tie-break { $number }
club-tie-break-none = None
club-tie-break-buchholz = Buchholz
club-tie-break-sonneborn-berger = Sonneborn–Berger
club-tie-break-mutual-game = Mutual game
club-not-official = These are your own settings, and no federation’s regulations.
club-create = Create the tournament
club-entries = Players: { $count }
club-not-begun = Not begun
club-round-of = Round { $round } of { $rounds }
club-finished = Finished
club-show = Show
club-my-board = My board
club-pairings = Pairings
club-standings = Standings
club-settings = Settings
club-to-tournament = Back to the tournament

## Rounds

club-round = Round
club-round-number = Round { $round }
club-round-and-board = Round { $round }, board { $board }
club-board = Board
club-result = Result
club-no-rounds = No round has been paired yet.
club-pair = Pair round { $round }
club-postpone-question = Some games have no result. Pair the next round, and play them later?
club-unpair = Take back this round
club-unpair-question = Take back the pairings of round { $round }? Its games on phones are closed.
club-bye = Bye
club-forfeit = Forfeit
club-live = Watch
club-more = More about board { $board }
club-absent = { $name } did not play
club-both-absent = Neither played
club-clear-result = Clear the result
club-enter-moves = Enter the moves
club-decide-question = This game is being played on phones. End it with this result?
club-decide = End the game
club-score-sheets = Score sheets
club-signature = Signature ({ $side })

## Standings

club-place = Place
club-player = Player
club-points = Points
club-note = Note
club-withdrawn = withdrawn
club-cross-table = Cross-table
club-standings-csv = Standings (CSV)
club-results-csv = Results (CSV)
club-games-pgn = Games (PGN)
club-legend-rounds = Each round shows the opponent’s №, the side (○ { $white }, ● { $black }) and the result. A + alone is a bye.
club-legend-forfeits = + and − are games won and lost by forfeit.

## Players

club-join-title = Joining from a phone
club-join-text = Players scan this, or type the code on the Club page. Each phone then shows its player’s board.
club-open-entry = Newcomers may add their own names
club-add-players = Add players
club-late-swiss = A late entry starts with no points.
club-late-round-robin = A late entry adds rounds, in some of which several players have no game.
club-has-phone = joined from a phone
club-edit-player = Change { $name }
club-rename = Rename
club-withdraw = Withdraw
club-bring-back = Bring back
club-release = Free the name for another phone
club-save = Save
club-saved = Saved
club-stop = End the tournament now
club-stop-question = End the tournament with the rounds paired so far?
club-go-on = Go on with the tournament
club-remove-question = Remove this tournament? Its games stay in the library.

## A player's phone

club-join = Join
club-pick-name = Choose your name, or type it.
club-you-play = Your side: { $side }. Your opponent: { $name }.
club-play-here = Play on the phones
club-wait-for-round = Your board will appear here when the round is paired.
club-you-rest = You have no game in this round.
club-you-withdrew = You have been withdrawn, and will not be paired.
club-your-standing = Points: { $points }. Place: { $place } of { $entries }.

## Refusals

club-restored-tournaments = Tournaments added: { $count }.
error-club-name-empty = a name is needed
error-club-name-too-long = “{ $name }” is too long: the limit in letters is { $limit }
error-club-bad-secret = a seat’s secret is { $digits } hexadecimal digits
error-club-bad-clock = a clock starts with more than nothing and at most { $hours } h, and a move adds at most { $minutes } min
error-club-board-too-large = this board is too large to draw, and so to play live: the limit in heaps or places is { $limit }
error-club-nothing-to-play = after these moves there is nothing left to play
error-club-no-room = there is no game with the code { $code }; it may have expired
error-club-room-full = both seats are taken, but you can watch
error-club-seats-reserved = this is a tournament’s board, and only its own players can sit at it
error-club-seat-free = nobody has had this seat
error-club-not-your-seat = this seat is not yours; if it was, ask the organiser to give it back
error-club-no-opponent = the opponent has not come yet
error-club-not-your-turn = it is the opponent’s move
error-club-wrong-ply = this was sent as move { $ply } of the game, but the next is move { $expected }
error-club-game-over = this game is over
error-club-no-rematch = a rematch can only follow a finished game outside a tournament
error-club-too-many-rooms = too many games are open: the limit is { $limit }; the organiser can close some
error-club-too-many-own-rooms = too many games were begun from this device: the limit is { $limit }; finish some first
error-club-too-many-open-seats = too many invitations from this device are waiting: the limit is { $limit }; leave some of those seats
error-club-room-crowded = too many are watching this game: the limit is { $limit }
error-club-too-many-watchers = too many are watching: the limit is { $limit }
error-club-elsewhere = the live games are held by another running Kumalak; use its window, or stop it
error-club-library-failed = the organiser’s computer cannot use its library just now; try again, or tell the organiser
error-club-no-tournament = there is no tournament { $id }
error-club-tournament-garbled = tournament { $id } is damaged; restore it from a backup
error-club-bad-rounds = the number of rounds must be from { $least } to { $limit }
error-club-too-many-players = too many players: the limit in this system is { $limit }
error-club-too-few-players = a round needs at least two players
error-club-name-twice = { $name } is on the list twice; add an initial or a class to tell the two apart
error-club-no-player = { $name } is not on the list
error-club-not-invited = this is not the tournament’s code; scan the organiser’s QR code again
error-club-name-claimed = another phone has joined as { $name }; if that is you, ask the organiser to free the name
error-club-entry-closed = { $name } is not on the list, and entry is closed; ask the organiser to add you
error-club-withdraw-instead = once a round is paired, a player can be withdrawn but not removed
error-club-too-late-to-enter = no schedule was found that takes in a late entry and keeps the rules for colours
error-club-no-round = round { $round } has not been paired
error-club-no-board = round { $round } has no board { $board }
error-club-results-missing = board { $board } of round { $round } has no result yet
error-club-no-more-rounds = every round has been paired
error-club-no-legal-pairing = no legal pairing is left for round { $round }: each would repeat a game or a bye, or break the rules for colours; add a player, or end the tournament
error-club-round-has-results = only the latest round can be taken back, and only while none of its games has been played
error-club-no-game-due = you have no game to play on a phone now
