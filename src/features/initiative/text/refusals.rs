//! Why the rules said no.

use crate::features::initiative::rules::{MAX_COMBATANTS, Refusal};
use crate::features::sheet;
use crate::platform::discord::markdown::escape;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Failure, Request, refusal};

const MAX_LISTED: usize = 5;

pub trait OrRefuse<T> {
    /// Words a refusal for the caller.
    fn or_refuse(self, request: &Request) -> Result<T, Failure>;
}

impl<T> OrRefuse<T> for Result<T, Refusal> {
    fn or_refuse(self, request: &Request) -> Result<T, Failure> {
        self.map_err(|why| refusal(reason(why, request.language)))
    }
}

fn reason(refusal: Refusal, language: Language) -> String {
    match refusal {
        Refusal::NoSuchTarget => t!(language, "init-no-such-target"),
        Refusal::SeveralTargets(names) => {
            let more = (names.len() > MAX_LISTED).then(|| "…".to_owned());
            let listed = names.iter().take(MAX_LISTED).map(|it| escape(it)).chain(more);
            let names = Vec::from_iter(listed).join(", ");
            t!(language, "init-several-targets", names = names)
        }
        Refusal::NotInTheFight => t!(language, "init-not-in-the-fight"),
        Refusal::NotBegun => t!(language, "init-not-begun"),
        Refusal::LeaderOnly => t!(language, "init-leader-only"),
        Refusal::NotYours => t!(language, "init-not-yours"),
        Refusal::NotYourTurn => t!(language, "init-not-your-turn"),
        Refusal::NobodyCanAct => t!(language, "init-nobody"),
        Refusal::Full => t!(language, "init-full", limit = MAX_COMBATANTS),
        Refusal::AlreadyIn(name) => t!(language, "init-already-in", name = escape(&name)),
        Refusal::GameHasNoWounds => t!(language, "init-game-has-no-wounds"),
        Refusal::GameHasNoArmour => t!(language, "init-game-has-no-armour"),
        Refusal::NoStats(name, stats) => {
            t!(language, "init-no-stats", name = escape(&name), stats = stats)
        }
        Refusal::NoThreshold(name) => t!(language, "init-no-threshold", name = escape(&name)),
        Refusal::GameHasNoStun => t!(language, "init-game-has-no-stun"),
        Refusal::Condition(bad) => sheet::text::state::bad_condition(&bad, language),
        Refusal::HeroesCannotHide => t!(language, "init-heroes-cannot-hide"),
        Refusal::NothingToUndo => t!(language, "init-nothing-to-undo"),
        Refusal::JustUndone => t!(language, "init-just-undone"),
        Refusal::AttackIsOver => t!(language, "init-attack-is-over"),
        Refusal::NotYourChoice(name) => t!(language, "init-not-your-choice", name = escape(&name)),
    }
}
