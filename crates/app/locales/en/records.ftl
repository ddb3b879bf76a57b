## Places and corrections

record-standard-input = standard input
record-place-fen = the FEN tag
record-turn = move { $number } ({ $side })
record-place-move = { $turn }, “{ $text }”
record-fix = Likely correction at { $turn }: { $change }. The rest of the game then fits.
record-fix-partly = Likely correction at { $turn }: { $change }. The next moves then fit.
record-fix-miswritten = write { $new } instead of { $old }
record-fix-skipped = put in { $new }, which was left out
record-fix-extra = take out the extra { $old }
record-fix-swapped = change the order from { $old } to { $new }
record-players = { $white } – { $black }
record-typo-players = Game: { $white } – { $black }
record-try-partial = With --partial its first moves are kept.
record-keep-incomplete = Keep incomplete games, up to the last sure move

## Files that are not text

error-record-is-word = this Word document is of a kind that is not read: open it, choose File > Save As > Word Document (.docx) or Plain Text (.txt) with the Unicode (UTF-8) encoding, and use that file
error-record-is-excel = this Excel workbook is of a kind that is not read: open it, choose File > Save As > Excel Workbook (.xlsx) or CSV UTF-8, and use that file
error-record-is-office = this is a Word or Excel file: open it, save it as Plain Text (.txt) or CSV UTF-8 with File > Save As, and use that file
error-record-document-damaged = this Word or Excel file is damaged: open it, save it again, and use that file
error-record-document-too-large = this document or archive is too large: save its games as text (.txt), and use that file
error-record-is-pdf = this is a PDF file: open it, copy the games into Notepad, save them as text (.txt), and use that file
error-record-is-web-page = this is a web page or an XML file: open it, copy the games into Notepad, save them as text (.txt), and use that file
error-record-is-archive = this is an archive: unpack it, and use the files inside
error-record-is-binary = this is not a text file, so it holds no game record
error-record-is-utf32 = this text is in UTF-32: save it as UTF-8
error-record-empty-folder = this folder has no record files (.pgn, .txt, .tgk, .csv)
error-record-unreadable = cannot be read: { $reason }
error-record-not-utf8 = the text is not UTF-8
error-record-output-kept = { $path } is left as it was, because games were refused

## Limits

error-record-line-too-long = the line is longer than { $limit } bytes, so the rest was not read
error-record-game-too-large = the game holds more than { $limit } bytes of text, so the rest was not read
error-record-game-skipped = the game holds more than { $limit } bytes of text
error-record-written-too-large = when written, the game would hold more than { $limit } bytes and could not be read back: shorten its comments or variations
error-record-too-many-moves = the game has more than { $limit } moves
error-record-comment-too-long = the comment is longer than { $limit } bytes
error-record-tag-too-long = the tag is longer than { $limit } bytes
error-record-too-many-tags = the game has more than { $limit } tags
error-record-nested-too-deep = variations lie more than { $limit } deep
error-record-board-too-large = the game is too long for so large a board: its positions come to more than { $limit } bytes

## Games that are refused

error-record-no-game = no game was found
error-record-several-games = this text holds several games: open it on the Review page
error-record-of-other-board = this record has other rules or another start than the board: open it on the Review page
error-record-bad-tag = “{ $text }” is not a tag such as [White "Name"]
error-record-bad-tag-name = “{ $name }” cannot name a tag: begin with a letter, and use letters, digits and _
error-record-tag-twice = the tag { $name } is given twice, with different values
error-record-open-comment = the comment that begins here has no closing brace
error-record-open-variation = the variation that begins here has no closing bracket
error-record-stray-bracket = a bracket here has no move or opening bracket before it
error-record-numbers-or-pits = every third digit could be a move number or a pit: write the move numbers with dots, as in 1. 8 6 2. 8 1
error-record-table-columns = the table needs exactly one column for White’s moves and one for Black’s
error-record-bad-json = this is not one game as a JSON object on one line, with a list of “moves” (column { $column })
error-record-out-of-turn = its number gives this move to the other side, so a move before it is missing or extra
error-record-moves-missing = move { $first } is missing: the record goes on at move { $next }
error-record-no-moves = the moves of this game are missing
error-record-breaks-off = the record breaks off after move { $last }: the later moves and the result are missing
error-record-diagram-ahead = the moves after move { $last } are missing: this diagram shows a later position
error-record-moves-of-no-game = moves { $first } to { $last } belong to no game: its heading and first moves are missing
error-record-moves-fit-no-game = the moves from { $first } on cannot be placed: they fit no game nearby
error-record-moves-fit-two-games = the moves from { $first } on cannot be placed: they fit two games alike
error-record-unknown-layout = “{ $text }” looks like moves, but its layout is not understood: write them as 1. 87 66 2. 89 11
error-record-unknown-ending = the Ending tag is “normal” or “misere”, not “{ $text }”

## Changes that are refused

error-record-bad-edit = the game has no such move to change
error-record-fixed-tag = the tag { $name } cannot be changed, because the moves depend on it
error-record-bad-result = a result is 1-0, 0-1, 1/2-1/2 or *, not “{ $text }”
error-record-result-on-board = the game ended { $result } on the board, so its result cannot be changed

## Warnings

error-record-moves-after-end = the game is already over, so “{ $text }” is kept as a comment
error-record-wrong-result = the record says { $written }, but the game ends { $actual } on the board, and that result stands
error-record-two-results = the record gives both { $above } and { $below }; the later one is taken
error-record-unknown-result = “{ $text }” is not a result such as 1-0, and is ignored
error-record-wrong-number = move { $expected } is numbered { $written }: check that no moves are missing or doubled
error-record-numbered-singly = each number has one move, so the moves are read as White’s and Black’s in turn
error-record-game-cut-short = a new game is taken to begin here, though the one above has no result
error-record-moves-in-text = “{ $text }” is read as text, not as moves
error-record-players-guessed = the heading is unclear; the players are taken to be { $white } and { $black }
error-record-kept-in-part = the record is incomplete, and is kept up to move { $last }
error-record-pieced-together = the columns are mixed, so this game is pieced together by its numbers and moves
error-record-heading-unplaced = two games stand side by side, so the heading and the result cannot be placed
error-record-result-unplaced = a result near this game cannot be placed, and is left out
error-record-ends-on-diagram = only a diagram follows move { $last }: check that no later moves are missing
error-record-null-move = a side cannot pass, so “{ $text }” is kept as a comment
error-record-encoding-guessed = the encoding is guessed to be { $encoding }; if names look wrong, save the file as UTF-8 or name its encoding with --encoding
error-record-letters-lost = letters of “{ $text }” seem to have been lost when the file was saved; save the original as UTF-8
