//! Every address of the API: who may call it, what it waits for, and what answers it.

use super::coach::{library, puzzles, records, review};
use super::route::Access::{self, Everyone, Owner};
use super::route::Body::{self, Backup, File, Small};
use super::route::Handler::{self, Document, Search};
use super::route::Method::{self, Get, Post, Put};
use super::route::Queue::{self, Instant, Long, Move, Quick};
use super::route::Route;
use super::{play, search, share};

#[rustfmt::skip]
pub static ROUTES: &[Route] = &[
    route(Get,  "/games",             Everyone, Instant, Small, Document(play::games)),
    route(Get,  "/lesson",            Everyone, Instant, Small, Document(play::lesson)),
    route(Get,  "/words",             Everyone, Instant, Small, Document(play::words)),
    route(Post, "/state",             Everyone, Quick,   Small, Document(play::state)),
    route(Post, "/position",          Everyone, Quick,   Small, Document(play::position)),
    route(Post, "/book",              Everyone, Quick,   Small, Document(play::book)),
    route(Get,  "/diagram",           Everyone, Quick,   Small, Document(play::diagram)),
    route(Post, "/choose",            Everyone, Move,    Small, Search(search::choose)),
    route(Post, "/analyse",           Everyone, Long,    Small, Search(search::analyse)),
    route(Post, "/solve",             Everyone, Long,    Small, Search(search::solve)),
    route(Post, "/records/read",      Everyone, Long,    File,  Document(records::read)),
    route(Post, "/records/mend",      Everyone, Quick,   Small, Document(records::mend)),
    route(Post, "/records/open",      Everyone, Quick,   Small, Document(records::open)),
    route(Post, "/review",            Everyone, Long,    Small, Search(review::review)),
    route(Get,  "/review/report",     Everyone, Quick,   Small, Document(review::report)),
    route(Get,  "/server",            Everyone, Instant, Small, Document(share::info)),
    route(Get,  "/share/qr",          Everyone, Instant, Small, Document(share::qr)),
    route(Put,  "/share",             Owner,    Instant, Small, Document(share::switch)),
    route(Get,  "/library/games",     Owner,    Quick,   Small, Document(library::list)),
    route(Post, "/library/games",     Owner,    Quick,   Small, Document(library::add)),
    route(Post, "/library/import",    Owner,    Quick,   File,  Document(library::import)),
    route(Post, "/library/edit",      Owner,    Quick,   Small, Document(library::edit)),
    route(Post, "/library/rename",    Owner,    Quick,   Small, Document(library::rename)),
    route(Post, "/library/remove",    Owner,    Quick,   Small, Document(library::remove)),
    route(Get,  "/library/players",   Owner,    Quick,   Small, Document(library::players)),
    route(Get,  "/library/export",    Owner,    Quick,   Small, Document(library::export)),
    route(Get,  "/library/explore",   Owner,    Quick,   Small, Document(library::explore)),
    route(Post, "/library/puzzles",   Owner,    Long,    Small, Search(puzzles::find)),
    route(Get,  "/library/worksheet", Owner,    Quick,   Small, Document(puzzles::worksheet)),
    route(Get,  "/library/check",     Owner,    Quick,   Small, Document(library::check)),
    route(Get,  "/library/backup",    Owner,    Quick,   Small, Document(library::backup)),
    route(Post, "/library/restore",   Owner,    Quick,   Backup, Document(library::restore)),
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
