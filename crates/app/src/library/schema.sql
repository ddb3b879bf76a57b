-- What searches read. It is kept narrow, so that a scan of it is quick.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    first_print BLOB NOT NULL UNIQUE, -- the fingerprint as first imported
    print       BLOB NOT NULL,        -- the fingerprint after edits
    game        TEXT NOT NULL,
    white       TEXT NOT NULL,        -- both names are folded for searching
    black       TEXT NOT NULL,
    date        INTEGER,              -- YYYYMMDD, with 00 for an unknown part
    result      TEXT NOT NULL,
    plies       INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_print ON games (print);
CREATE INDEX games_by_white ON games (white);
CREATE INDEX games_by_black ON games (black);

-- Everything else about a game is made from its PGN.
CREATE TABLE records (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tags  TEXT NOT NULL, -- a JSON object
    words TEXT NOT NULL, -- the tags' values, folded for searching
    pgn   TEXT NOT NULL
) STRICT;

-- The main-line positions of Togyzkumalak and Bestemshe games, in the order that the explorer
-- counts them in.
CREATE TABLE positions (
    key    INTEGER NOT NULL,
    pit    INTEGER NOT NULL, -- the pit played next, or 0
    result INTEGER NOT NULL, -- 0: White won, 1: Black won, 2: drawn, 3: unfinished
    game   INTEGER NOT NULL,
    PRIMARY KEY (key, pit, result, game)
) STRICT, WITHOUT ROWID;

-- What an engine has found in a game.
CREATE TABLE findings (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    kind   TEXT NOT NULL, -- review or puzzles
    engine TEXT NOT NULL,
    json   TEXT NOT NULL,
    PRIMARY KEY (game, kind)
) STRICT;
