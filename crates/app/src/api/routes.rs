//! Every address of the API: who may call it, what it waits for, and what answers it.

use super::coach::{homework, library, player, puzzles, records, review, sheet};
use super::route::Access::{self, Everyone, Owner};
use super::route::Body::{self, Backup, File, Small};
use super::route::Handler::{self, Document, Search};
use super::route::Method::{self, Get, Post, Put};
use super::route::Queue::{
    self, Instant, Library, Long, Move, Quick, Reading, Record, Review, Write,
};
use super::route::Route;
use super::{play, search, share, training};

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
];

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
