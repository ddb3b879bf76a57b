//! Reads one line of UGI.

use std::time::Duration;

use kumalak_app::engine::Go;
use kumalak_app::words::UserError;
use kumalak_core::internal::excerpt;

/// Ten times the plies of the longest games.
pub const MAX_MOVES: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Command<'a> {
    Ugi,
    IsReady,
    SetOption {
        name: &'a str,
        value: &'a str,
    },
    NewGame,
    Position {
        fen: Option<String>,
        moves: Vec<&'a str>,
    },
    /// With a complaint about each word that was passed over.
    Go(Go, Vec<UserError>),
    Stop,
    Query(Query),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    FirstPlayersTurn,
    GameOver,
    Result,
}

impl<'a> Command<'a> {
    /// What a line means to do, however badly.
    pub fn verb(line: &str) -> Option<&str> {
        line.split_whitespace().next()
    }

    pub fn parse(line: &'a str) -> Result<Self, UserError> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let usage = |form: &str| Err(wrong_input!("ugi-usage", form = form));
        match words[..] {
            ["ugi"] => Ok(Self::Ugi),
            ["isready"] => Ok(Self::IsReady),
            ["uginewgame"] => Ok(Self::NewGame),
            ["stop"] => Ok(Self::Stop),
            ["quit"] => Ok(Self::Quit),
            ["setoption", "name", name, "value", value] => Ok(Self::SetOption { name, value }),
            ["setoption", ..] => usage("setoption name NAME value VALUE"),
            ["query", "p1turn"] => Ok(Self::Query(Query::FirstPlayersTurn)),
            ["query", "gameover"] => Ok(Self::Query(Query::GameOver)),
            ["query", "result"] => Ok(Self::Query(Query::Result)),
            ["query", ..] => usage("query p1turn|gameover|result"),
            ["position", ref rest @ ..] => {
                let mut parts = rest.splitn(2, |&word| word == "moves");
                let (start, moves) =
                    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
                match start {
                    _ if moves.len() > MAX_MOVES => {
                        Err(wrong_input!("ugi-too-many-moves", limit = MAX_MOVES))
                    }
                    ["startpos"] => Ok(Self::Position { fen: None, moves: moves.to_vec() }),
                    ["fen", fen @ ..] => {
                        Ok(Self::Position { fen: Some(fen.join(" ")), moves: moves.to_vec() })
                    }
                    _ => usage("position startpos|fen FEN [moves M1 M2]"),
                }
            }
            ["go", ref rest @ ..] => parse_go(rest),
            _ => Err(wrong_input!("ugi-unknown-command", text = excerpt(line))),
        }
    }
}

fn parse_go(words: &[&str]) -> Result<Command<'static>, UserError> {
    let (mut go, mut unknown) = (Go::default(), Vec::new());
    let mut words = words.iter().copied().peekable();
    while let Some(word) = words.next() {
        let mut number = || {
            let number = words.next().and_then(|text| text.parse::<i64>().ok());
            // Referees send a clock that has run out as a negative time.
            let number = number.filter(|&number| number >= 0 || word.starts_with('p'));
            number
                .map(|number| number.max(0) as u64)
                .ok_or_else(|| wrong_input!("ugi-needs-number", word = word))
        };
        match word {
            "infinite" => go.infinite = true,
            "movetime" => go.move_time = Some(Duration::from_millis(number()?)),
            "depth" => go.depth = Some(number()?.try_into().unwrap_or(u32::MAX)),
            "nodes" => go.nodes = Some(number()?),
            "p1time" => go.clocks[0] = Some(Duration::from_millis(number()?)),
            "p2time" => go.clocks[1] = Some(Duration::from_millis(number()?)),
            "p1inc" => go.increments[0] = Duration::from_millis(number()?),
            "p2inc" => go.increments[1] = Duration::from_millis(number()?),
            "movestogo" => {
                go.moves_to_go = u32::try_from(number()?).ok().filter(|&moves| moves > 0)
            }
            "searchmoves" => {
                let moves = std::iter::from_fn(|| words.next_if(|word| !is_keyword(word)));
                go.search_moves.extend(moves.map(str::to_owned));
            }
            _ => {
                while words.next_if(|word| !is_keyword(word)).is_some() {}
                unknown.push(word);
            }
        }
    }
    go.has_unknown_words = !unknown.is_empty();
    let complain = |word| wrong_input!("ugi-unknown-limit", text = excerpt(word));
    Ok(Command::Go(go, unknown.into_iter().map(complain).collect()))
}

/// No number and no spelling of a move has two Latin letters in a row.
fn is_keyword(word: &str) -> bool {
    word.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}
