//! What a handler returns.

use crate::platform::discord::message::{Message, Showing};
use crate::platform::discord::modal::Modal;
use crate::service::outbox::Tag;

pub type Handled = Result<Reply, Failure>;

pub struct Reply(pub(super) Form);

pub(super) enum Form {
    Now(Showing, Message),
    Deferred(Showing, Message),
    WithFile(Showing, Message),
    WithThread { message: Message, name: String, tag: Tag },
    Anonymous(Message),
    Nothing,
    Modal(Modal),
}

impl Reply {
    /// Changes the message that answers at once.
    pub fn map(mut self, change: impl FnOnce(Message) -> Message) -> Self {
        if let Form::Now(_, message)
        | Form::WithFile(_, message)
        | Form::Anonymous(message)
        | Form::WithThread { message, .. } = &mut self.0
        {
            *message = change(std::mem::take(message));
        }
        self
    }

    /// How its message is shown, if it has one.
    pub(super) fn showing(&self) -> Option<Showing> {
        match self.0 {
            Form::Now(showing, _) | Form::Deferred(showing, _) | Form::WithFile(showing, _) => {
                Some(showing)
            }
            Form::WithThread { .. } => Some(Showing::Public),
            Form::Anonymous(_) => Some(Showing::Edit),
            Form::Nothing | Form::Modal(_) => None,
        }
    }

    pub fn public(message: impl Into<Message>) -> Self {
        Self(Form::Now(Showing::Public, message.into()))
    }

    pub fn private(message: impl Into<Message>) -> Self {
        Self(Form::Now(Showing::Private, message.into()))
    }

    /// Replaces the message that holds the button.
    pub fn update(message: impl Into<Message>) -> Self {
        Self(Form::Now(Showing::Edit, message.into()))
    }

    /// Like [`Self::update`], but its receipt does not name the caller.
    pub fn update_anonymously(message: impl Into<Message>) -> Self {
        Self(Form::Anonymous(message.into()))
    }

    /// Opens a form. It cannot answer another modal, and only one that a button or menu opened can be
    /// answered with [`Self::update`].
    pub fn modal(modal: Modal) -> Self {
        Self(Form::Modal(modal))
    }

    /// Answers a button without a message, where the outbox shows what it did.
    pub fn nothing() -> Self {
        Self(Form::Nothing)
    }

    /// For a message whose picture takes seconds. Discord shows that we are thinking, and the
    /// outbox puts the message in that place.
    pub fn deferred(showing: Showing, message: impl Into<Message>) -> Self {
        Self(Form::Deferred(showing, message.into()))
    }

    /// For a message with a text file, which may be large. Its words answer at once, and the outbox
    /// adds the file, so that no receipt holds it. The handler asks `Context::allow_file` first.
    pub fn with_file(showing: Showing, message: Message) -> Self {
        Self(Form::WithFile(showing, message))
    }

    /// A public message from which the outbox starts a thread. The tag's hook learns how it went.
    pub fn with_thread(message: impl Into<Message>, name: String, tag: Tag) -> Self {
        Self(Form::WithThread { message: message.into(), name, tag })
    }
}

/// In every case, the transaction is rolled back.
#[derive(Debug)]
pub enum Failure {
    /// Shown to the caller alone. It names the cause and says what to do.
    Refused(Box<Message>),
    /// Our own error. It is logged, and the caller gets an apology.
    Fault(anyhow::Error),
    /// Not an error: the handler asks to be run again on the CPU queue.
    TooCostlyHere,
}

pub fn refusal(reason: impl Into<Message>) -> Failure {
    Failure::Refused(Box::new(reason.into()))
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.into())
    }
}
