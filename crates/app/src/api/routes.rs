//! Every address of the API: who may call it, what it waits for, and what answers it.

use super::club::{rooms, tournaments};
use super::coach::{homework, library, player, puzzles, records, review, sheet};
use super::error::ApiError;
use super::route::Access::{self, Everyone, Owner};
use super::route::Body::{self, Backup, File, Small};
use super::route::Handler::{self, Document, Feed, Search};
use super::route::Method::{self, Get, Post, Put};
use super::route::Queue::{
    self, Instant, Library, Live, Long, Move, Quick, Reading, Record, Review, Write,
};
use super::route::Route;
use super::{play, search, share, table, training, values};

#[rustfmt::skip]
pub static ROUTES: &[Route] = &[
    route(Get,  "/games",             Everyone, Instant, Small, Document(play::games)),
    route(Get,  "/lesson",            Everyone, Instant, Small, Document(play::lesson)),
    route(Get,  "/words",             Everyone, Instant, Small, Document(play::words)),
    route(Post, "/state",             Everyone, Quick,   Small, Document(play::state)),
    route(Post, "/position",          Everyone, Quick,   Small, Document(play::position)),
    route(Post, "/effects",           Everyone, Quick,   Small, Document(play::effects)),
    route(Post, "/book",              Everyone, Quick,   Small, Document(play::book)),
    route(Get,  "/diagram",           Everyone, Quick,   Small, Document(play::diagram)),
    route(Post, "/choose",            Everyone, Move,    Small, Search(search::choose)),
    route(Post, "/analyse",           Everyone, Long,    Small, Search(search::analyse)),
    route(Post, "/solve",             Everyone, Long,    Small, Search(search::solve)),
    route(Post, "/values",            Everyone, Long,    Small, Search(values::values)),
    route(Get,  "/table",             Owner,    Record,  Small, Document(table::state)),
    route(Post, "/table/build",       Owner,    Review,  Small, Search(table::build)),
    route(Post, "/why",               Everyone, Move,    Small, Search(training::why)),
    route(Get,  "/drills",            Everyone, Instant, Small, Document(training::drills)),
    route(Post, "/drills/task",       Everyone, Move,    Small, Search(training::task)),
    route(Post, "/drills/move",       Everyone, Move,    Small, Search(training::rule)),
    route(Post, "/homework/open",     Everyone, Quick,   Small, Document(homework::open)),
    route(Post, "/homework/finish",   Everyone, Quick,   Small, Document(homework::finish)),
    route(Post, "/homework/hand-in",  Everyone, Write,   Small, Document(homework::hand_in)),
    route(Post, "/records/read",      Everyone, Reading, File,  Document(records::read)),
    route(Post, "/records/mend",      Everyone, Record,  Small, Document(records::mend)),
    route(Post, "/records/open",      Everyone, Record,  Small, Document(records::open)),
    route(Post, "/records/sheet",     Everyone, Record,  Small, Document(sheet::read)),
    route(Post, "/review",            Everyone, Review,  Small, Search(review::review)),
    route(Get,  "/review/report",     Everyone, Record,  Small, Document(review::report)),
    route(Post, "/review/pgn",        Everyone, Record,  Small, Document(review::pgn)),
    route(Get,  "/server",            Everyone, Instant, Small, Document(share::info)),
    route(Get,  "/share/qr",          Everyone, Quick,   Small, Document(share::qr)),
    route(Put,  "/share",             Owner,    Instant, Small, Document(share::switch)),
    route(Get,  "/library/games",     Owner,    Library, Small, Document(library::list)),
    route(Post, "/library/games",     Owner,    Write,   Small, Document(library::add)),
    route(Post, "/library/import",    Owner,    Write,   File,  Document(library::import)),
    route(Post, "/library/edit",      Owner,    Write,   Small, Document(library::edit)),
    route(Post, "/library/moves",     Owner,    Write,   Small, Document(library::moves)),
    route(Post, "/library/rename",    Owner,    Write,   Small, Document(library::rename)),
    route(Post, "/library/unrename",  Owner,    Write,   Small, Document(library::rename_back)),
    route(Post, "/library/remove",    Owner,    Write,   Small, Document(library::remove)),
    route(Get,  "/library/players",   Owner,    Library, Small, Document(library::players)),
    route(Get,  "/library/export",    Owner,    Library, Small, Document(library::export)),
    route(Get,  "/library/explore",   Owner,    Library, Small, Document(library::explore)),
    route(Post, "/library/puzzles",   Owner,    Review,  Small, Search(puzzles::find)),
    route(Get,  "/library/worksheet", Owner,    Library, Small, Document(puzzles::worksheet)),
    route(Get,  "/library/report",    Owner,    Library, Small, Document(player::report)),
    route(Get,  "/library/report/page", Owner,  Library, Small, Document(player::page)),
    route(Get,  "/library/homework",  Owner,    Library, Small, Document(homework::list)),
    route(Post, "/library/homework",  Owner,    Write,   Small, Document(homework::add)),
    route(Post, "/library/homework/results", Owner, Library, Small, Document(homework::results)),
    route(Post, "/library/homework/remove", Owner, Write, Small, Document(homework::remove)),
    route(Get,  "/library/check",     Owner,    Library, Small, Document(library::check)),
    route(Get,  "/library/backup",    Owner,    Library, Small, Document(library::backup)),
    route(Post, "/library/restore",   Owner,    Write,   Backup, Document(library::restore)),

    route(Get,  "/rooms",                          Everyone, Live,    Small, Document(rooms::list)),
    route(Post, "/rooms",                          Everyone, Live,    Small, Document(rooms::create)),
    route(Get,  "/rooms/{room}",                   Everyone, Live,    Small, Document(rooms::get)),
    route(Get,  "/rooms/{room}/events",            Everyone, Live,    Small, Feed(rooms::events)),
    route(Post, "/rooms/{room}/join",              Everyone, Live,    Small, Document(rooms::join)),
    route(Post, "/rooms/{room}/move",              Everyone, Live,    Small, Document(rooms::play)),
    route(Post, "/rooms/{room}/resign",            Everyone, Live,    Small, Document(rooms::resign)),
    route(Post, "/rooms/{room}/draw",              Everyone, Live,    Small, Document(rooms::draw)),
    route(Post, "/rooms/{room}/rematch",           Everyone, Live,    Small, Document(rooms::rematch)),
    route(Post, "/rooms/{room}/reseat",            Owner,    Live,    Small, Document(rooms::reseat)),
    route(Post, "/rooms/{room}/close",             Owner,    Live,    Small, Document(rooms::close)),
    route(Get,  "/wall",                           Everyone, Live,    Small, Feed(rooms::wall)),
    route(Get,  "/tournaments",                    Everyone, Library, Small, Document(tournaments::list)),
    route(Post, "/tournaments",                    Owner,    Write,   Small, Document(tournaments::create)),
    route(Get,  "/tournaments/print",              Everyone, Library, Small, Document(tournaments::print)),
    route(Get,  "/tournaments/{id}",               Everyone, Library, Small, Document(tournaments::get)),
    route(Get,  "/tournaments/{id}/card",          Everyone, Library, Small, Document(tournaments::card)),
    route(Get,  "/tournaments/{id}/standings.csv", Everyone, Library, Small, Document(tournaments::standings_csv)),
    route(Get,  "/tournaments/{id}/results.csv",   Everyone, Library, Small, Document(tournaments::results_csv)),
    route(Get,  "/tournaments/{id}/games.pgn",     Owner,    Library, Small, Document(tournaments::pgn)),
    route(Post, "/tournaments/{id}/join",          Everyone, Write,   Small, Document(tournaments::join)),
    route(Post, "/tournaments/{id}/sit",           Everyone, Live,    Small, Document(tournaments::sit)),
    route(Post, "/tournaments/{id}/pair",          Owner,    Write,   Small, Document(tournaments::pair)),
    route(Post, "/tournaments/{id}/unpair",        Owner,    Write,   Small, Document(tournaments::unpair)),
    route(Post, "/tournaments/{id}/result",        Owner,    Write,   Small, Document(tournaments::result)),
    route(Post, "/tournaments/{id}/settings",      Owner,    Write,   Small, Document(tournaments::settings)),
    route(Post, "/tournaments/{id}/enter",         Owner,    Write,   Small, Document(tournaments::enter)),
    route(Post, "/tournaments/{id}/player",        Owner,    Write,   Small, Document(tournaments::player)),
    route(Post, "/tournaments/{id}/remove",        Owner,    Write,   Small, Document(tournaments::remove)),
];

/// The route of a request and its subject, for a door that has no router of its own. A path with no
/// braces stands before any that would take it for a subject.
pub fn find_route(method: Method, path: &str) -> Result<(&'static Route, &str), ApiError> {
    let mut at_path = ROUTES.iter().filter_map(|it| Some((it, it.subject(path)?))).peekable();
    at_path.peek().ok_or_else(ApiError::no_such_address)?;
    at_path.find(|(route, _)| route.method == method).ok_or_else(ApiError::wrong_method)
}

const fn route(
    method: Method,
    path: &'static str,
    access: Access,
    queue: Queue,
    body: Body,
    handler: Handler,
) -> Route {
    Route { method, path, access, queue, body, handler }
}
