//! ggrs, set up for Pong, with a mailbox where it expects a socket.

use super::Ending;
use carom_core::{Steer, TICKS_PER_SECOND};
use carom_pong::Side;
use ggrs::{DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder};
use std::cell::RefCell;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

/// Ticks that may be played on a guess: about a quarter of a second.
const PREDICTION_WINDOW: usize = 32;

/// Ticks between two comparisons of the games.
const CHECK_INTERVAL: u32 = 30;

pub struct Config<S>(PhantomData<S>);

impl<S: Clone + 'static> ggrs::Config for Config<S> {
    type Input = Steer;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = S;
    /// There is one peer, and the connection knows where.
    type Address = ();
}

#[derive(Clone, Default)]
pub struct Mailbox {
    pub incoming: Rc<RefCell<Vec<Message>>>,
    pub outgoing: Rc<RefCell<Vec<Message>>>,
}

impl ggrs::NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &Message, _: &()) {
        self.outgoing.borrow_mut().push(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.incoming.take().into_iter().map(|message| ((), message)).collect()
    }
}

pub struct Rollback<S: Clone + 'static> {
    session: P2PSession<Config<S>>,
    side: Side,
    pub mailbox: Mailbox,
    /// Ticks to sit out, for the other side to catch up.
    pub lead: u32,
}

impl<S: Clone> Rollback<S> {
    pub fn new(side: Side) -> Self {
        let mailbox = Mailbox::default();
        let start = || {
            SessionBuilder::new()
                .with_fps(TICKS_PER_SECOND as usize)?
                .with_max_prediction_window(PREDICTION_WINDOW)
                .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_INTERVAL })
                // The connection notices silence sooner, and also before ggrs has synchronised.
                .with_disconnect_timeout(Duration::from_secs(60))
                .add_player(PlayerType::Local, side as usize)?
                .add_player(PlayerType::Remote(()), side.other() as usize)?
                .start_p2p_session(mailbox.clone())
        };
        Self { session: start().expect("the settings are fixed, and valid"), side, mailbox, lead: 0 }
    }

    /// Deals with the mail and, given an input, says what to do for one more tick.
    pub fn advance(&mut self, input: Option<Steer>) -> Result<Vec<GgrsRequest<Config<S>>>, Ending> {
        let Self { session, side, .. } = self;
        // ggrs asserts things of what its peer sends, and a checksum does not stop a peer who lies.
        let requests = catch_unwind(AssertUnwindSafe(|| match input {
            Some(input) => session.add_local_input(*side as usize, input).and_then(|()| session.advance_frame()),
            None => {
                session.poll_remote_clients();
                Ok(Vec::new())
            }
        }));
        let requests = match requests {
            Ok(Ok(requests)) => requests,
            Ok(Err(GgrsError::NotSynchronized)) => Vec::new(),
            _ => return Err(Ending::Garbled),
        };
        for event in session.events() {
            match event {
                GgrsEvent::Disconnected { .. } => return Err(Ending::Silent),
                GgrsEvent::DesyncDetected { .. } => return Err(Ending::Desync),
                GgrsEvent::WaitRecommendation { skip_frames } => self.lead = skip_frames,
                _ => {}
            }
        }
        Ok(requests)
    }

    /// The number of frames for which both inputs are known.
    pub fn confirmed_frames(&self) -> u32 {
        (self.session.confirmed_frame() + 1) as u32
    }

    /// The round trip in milliseconds, once it has been measured.
    pub fn ping(&self) -> Option<u128> {
        self.session.network_stats(self.side.other() as usize).ok().map(|stats| stats.ping)
    }
}
