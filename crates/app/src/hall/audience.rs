//! Who follows which rooms.

use std::cell::LazyCell;
use std::sync::{Arc, Weak};

use kumalak_core::Side;

use super::Result;
use super::feed::{Feed, Mailbox, News};
use crate::api::Caller;
use crate::club::limits::{MAX_FEEDS_OF_SEAT, MAX_WATCHERS, MAX_WATCHERS_OF_ROOM};
use crate::club::{Room, Stage};

pub(super) enum Interest {
    Room { code: String, stays: bool, seat: Option<Side> },
    Wall { tournament: Option<i64> },
}

struct Follower {
    interest: Interest,
    caller: Caller,
    mailbox: Weak<Mailbox>,
}

/// The oldest first.
#[derive(Default)]
pub(super) struct Audience(Vec<Follower>);

fn news_of(room: &Room) -> Arc<News> {
    let json = serde_json::to_string(&room.view()).expect("its keys are texts");
    Arc::new(News { code: room.code().into(), json })
}

impl Audience {
    /// Adds a follower, who hears at once of those of `rooms` that interest them.
    pub(super) fn admit<'a>(
        &mut self,
        interest: Interest,
        caller: Caller,
        rooms: impl IntoIterator<Item = &'a Room>,
    ) -> Result<Feed> {
        self.0.retain(|follower| follower.mailbox.upgrade().is_some_and(|it| !it.is_closed()));
        let mailbox = Arc::<Mailbox>::default();
        let newcomer = Follower { interest, caller, mailbox: Arc::downgrade(&mailbox) };
        self.make_space(&newcomer)?;
        for room in rooms.into_iter().filter(|room| newcomer.follows(room)) {
            newcomer.hear(room, &news_of(room));
        }
        self.0.push(newcomer);
        Ok(Feed(mailbox))
    }

    pub(super) fn tell(&self, room: &Room) {
        let news = LazyCell::new(|| news_of(room));
        self.0.iter().filter(|it| it.follows(room)).for_each(|it| it.hear(room, &news));
    }

    /// Ends the feeds of a room that is no more.
    pub(super) fn dismiss(&self, room: &Room) {
        let staying = self.0.iter().filter(|follower| follower.code() == Some(room.code()));
        for mailbox in staying.filter_map(|follower| follower.mailbox.upgrade()) {
            mailbox.send("done", &news_of(room));
            mailbox.close();
        }
    }

    /// No crowd of watchers can shut out a player or the owner.
    fn make_space(&self, newcomer: &Follower) -> Result<()> {
        let in_room =
            self.0.iter().filter(|it| it.code().is_some() && it.code() == newcomer.code());
        if newcomer.seat().is_some() {
            // A phone that has slept leaves a connection behind, which nobody has closed.
            let own = in_room.rev().filter(|follower| follower.seat() == newcomer.seat());
            let surplus = own.skip(MAX_FEEDS_OF_SEAT - 1).filter_map(|it| it.mailbox.upgrade());
            surplus.for_each(|mailbox| mailbox.close());
        } else if newcomer.is_watcher() {
            if in_room.filter(|it| it.is_watcher()).count() >= MAX_WATCHERS_OF_ROOM {
                return Err(wrong_input!("club-room-crowded", limit = MAX_WATCHERS_OF_ROOM));
            } else if self.0.iter().filter(|it| it.is_watcher()).count() >= MAX_WATCHERS {
                return Err(wrong_input!("club-too-many-watchers", limit = MAX_WATCHERS));
            }
        }
        Ok(())
    }
}

impl Follower {
    fn code(&self) -> Option<&str> {
        if let Interest::Room { code, .. } = &self.interest { Some(code) } else { None }
    }

    fn seat(&self) -> Option<Side> {
        if let Interest::Room { seat, .. } = self.interest { seat } else { None }
    }

    fn is_watcher(&self) -> bool {
        self.caller == Caller::Guest && self.seat().is_none()
    }

    fn follows(&self, room: &Room) -> bool {
        match &self.interest {
            Interest::Room { code, .. } => code == room.code(),
            Interest::Wall { tournament: None } => room.is_full() || room.fixture().is_some(),
            Interest::Wall { tournament } => *tournament == room.fixture().map(|it| it.tournament),
        }
    }

    fn hear(&self, room: &Room, news: &Arc<News>) {
        let Some(mailbox) = self.mailbox.upgrade() else { return };
        mailbox.send("update", news);
        if let Interest::Room { stays, .. } = self.interest
            && if stays { room.is_left() } else { room.stage() == Stage::Over }
        {
            mailbox.send("done", news);
            mailbox.close();
        }
    }
}
