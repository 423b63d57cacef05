//! The queues that carry messages from the workers of a pool to its consumer.
//!
//! A worker posts to a *mailbox*. The consumer has a queue of mailboxes, and reads each to its end
//! before it takes the next. With one mailbox for each job, it gets the messages in the order of the
//! jobs. With one mailbox for all jobs, it gets them as they are ready.
//!
//! All queues are bounded, so a slow consumer holds the workers back and memory does not fill up.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::engine::Stopped;
use crate::thresholds::{JOBS_AHEAD, MESSAGES_AHEAD};

/// The order in which the consumer gets the messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    /// Job after job, as if there were only one thread.
    InOrder,
    /// As soon as they are posted.
    AsReady,
}

/// The consumer's end of the queues.
pub type Mailboxes<M> = Receiver<Receiver<M>>;

/// A worker's end of the queues.
pub enum Route<M> {
    /// Each job gets a new mailbox, which is handed to the consumer through this queue.
    MailboxPerJob(SyncSender<Receiver<M>>),
    /// All jobs post to this mailbox.
    Shared(SyncSender<M>),
}

impl<M> Route<M> {
    /// Returns the mailbox for the next job. This fails if the consumer is gone.
    pub fn open(&self) -> Result<SyncSender<M>, Stopped> {
        match self {
            Route::Shared(sender) => Ok(sender.clone()),
            Route::MailboxPerJob(new_mailboxes) => {
                let (sender, mailbox) = sync_channel(MESSAGES_AHEAD);
                new_mailboxes.send(mailbox).map_err(|_| Stopped)?;
                Ok(sender)
            }
        }
    }
}

/// Makes a route for each of `workers`, and the consumer's end of them. The consumer sees the end of
/// the messages only when every route has been dropped.
pub fn connect<M>(workers: usize, schedule: Schedule) -> (Vec<Route<M>>, Mailboxes<M>) {
    let capacity = JOBS_AHEAD * workers;
    let (new_mailboxes, mailboxes) = sync_channel(capacity);

    let routes = match schedule {
        Schedule::InOrder => (0..workers)
            .map(|_| Route::MailboxPerJob(new_mailboxes.clone()))
            .collect(),
        Schedule::AsReady => {
            let (sender, mailbox) = sync_channel(capacity);
            new_mailboxes
                .send(mailbox)
                .expect("the receiver is still here");
            (0..workers)
                .map(|_| Route::Shared(sender.clone()))
                .collect()
        }
    };
    (routes, mailboxes)
}
