### The browser app: its frame, its home page and its boards.

## The frame

page-tagline = counter games to play, study and solve
page-nav-play = Play
page-nav-club = Club
page-nav-analysis = Analysis
page-nav-learn = Learn
page-nav-review = Review
page-nav-library = Library
page-nav-puzzles = Puzzles
page-nav-train = Train
page-menu = Menu
page-skip = Skip to the content
page-language = Language
page-settings = Settings
page-theme = Theme
page-theme-auto = As the device
page-theme-light = Light
page-theme-dark = Dark
page-setting-animation = Animate moves
page-setting-second-tap = On a touch screen, play a pit with a second tap
page-setting-landing-hint = In play, show where a move will land
page-keys = Keys
page-key-pits = Play that pit
page-key-board = Go to the board and move on it
page-key-take = Select counters, then take them
page-key-step = Step through the game
page-key-flip = Flip the board
page-key-hint = Hint
page-key-undo = Undo
page-key-engine = Live analysis on or off
page-key-comment = Comment on the move
page-close = Close
page-cancel = Cancel
page-copied = Copied
page-copy-failed = The browser would not copy. Select the text and copy it yourself.
page-working = Working…
page-building-table = Building a table of exact answers ({ $size } MB). This is done only once.

## Trouble

page-offline = Kumalak does not answer. Check that it is still running and that you are on its network.
page-offline-retrying = Nothing is lost: this page goes on by itself when it is back.
page-try-again = Try again
page-go-home = All games
page-not-found = There is no such page
page-not-found-text = The address may be mistyped or cut short.
page-broken-link = This link is broken
page-bad-part = This part of it cannot be read: { $part }
page-open-before-error = Open the moves before that
page-start-afresh = Start afresh
page-cannot-open = The page could not be opened
page-unexpected = Something went wrong. Check that Kumalak is still running, and try again.

## Sharing

page-share-class = Share with the class
page-share-title = Play on other devices
page-share-text = While this is on, anyone on your network can play and analyse. Your library stays yours alone.
page-share-always = Kumalak was started with --host, so it is always shared. To stop sharing, press Ctrl-C in its window, and start it again without --host.
page-qr = QR code of the address
page-copy-link = Copy the link
page-send-move = Send the move
page-send-link = Send the link
page-link-title = Link to this game
page-link-local = For now this link opens only on a computer that runs Kumalak.

## Home

page-take-away-games = Who takes the last one?
page-play-computer = Play the computer
page-two-players = Two players
page-set-up = Set up
page-rules = Rules

## The sowing board

page-pit = Pit { $pit }
page-pit-of =
    { $side ->
        [white] White’s
       *[black] Black’s
    } pit { $pit }
page-kazan = Kazan
page-kazan-of =
    { $side ->
        [white] White’s
       *[black] Black’s
    } kazan
page-tuzdyk-of =
    { $side ->
        [white] White’s
       *[black] Black’s
    } tuzdyk
page-stones =
    { $count } { $count ->
        [one] stone
       *[other] stones
    }
page-lands =
    Ends in { $side ->
        [white] White’s
       *[black] Black’s
    } pit { $pit }.
page-prize-capture = Captures { $count }.
page-prize-tuzdyk = Takes { $count } and makes a tuzdyk.
page-how-pits = Choose a pit to sow.
page-tap-again = Tap again to play.
page-said-sowing = { $side }: pit { $pit }.
page-said-score = White { $white }, Black { $black }.
page-pit-name-1 = art
page-pit-name-2 = tekturmas
page-pit-name-3 = at ötpes
page-pit-name-4 = atsyratar
page-pit-name-5 = bel
page-pit-name-6 = belbasar
page-pit-name-7 = qandyqaqpan
page-pit-name-8 = kökmoiyn
page-pit-name-9 = mañdai

## The take-away boards

page-heap = Heap { $heap }
page-row = Row { $row }
page-heap-take = Heap { $heap }: take { $count } of { $size }
page-heap-match = Heap { $heap }: match { $number } of { $size }
page-counter = Counter { $name }
page-stack = Stack { $name }, height { $count }
page-take = Take { $count }
page-from-both = From both heaps
page-clear-selection = Clear the selection
page-not-a-move = This alone is not a legal move.
page-type-move = Type a move
page-make-move = Play
page-too-large = Too large to draw
page-scroll-sideways = Scroll sideways to see the rest
page-ring-ends = A ring: { $last } touches 1
page-last-taking = { $side } took { $count }: { $move }
page-said-left = Left: { $position }.
