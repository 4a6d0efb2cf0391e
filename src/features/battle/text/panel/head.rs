//! All of the controls that is not a button.
//!
//! A phone has room for the picture, a few lines and the arrows. So what is needed for the next tap
//! stands between the picture and the buttons, and whatever can grow long stands above the picture.

use super::{Briefing, Panel};
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::view::Tank;
use crate::features::battle::text::{OLIVE, news, overview};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{TimeStyle, fits, timestamp};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::platform::render::Scene;

/// More tanks than this go by their labels, which the picture and its legend explain.
const TANKS_BY_NAME: usize = 1;
/// More threats than this are only counted, since each line pushes the picture out of view.
const THREATS_SHOWN: usize = 4;
const FALLS_SHOWN: usize = 5;
/// The newest item of news stands below the picture only if it and the dangers fit in so many lines.
const LINES_BY_THE_FIGURES: usize = 3;
const CHARACTERS_IN_A_LINE: usize = 36;

impl Panel<'_> {
    pub(super) fn head(&self, briefing: &Briefing, question: Option<String>) -> Message {
        let (public, language) = (self.public, self.public.language);
        let mut situation = self.dangers();
        situation
            .extend(briefing.notice.clone().or_else(|| overview::standstill(public, self.now)));
        let mut own =
            Vec::from_iter(briefing.news.own.iter().filter_map(|&it| news::item(public, it)));
        let room = LINES_BY_THE_FIGURES
            .saturating_sub(situation.iter().map(|it| lines_on_a_phone(it)).sum());
        let newest = own.pop_if(|item| lines_on_a_phone(item) <= room || !self.tank.is_alive());
        let mut earlier = [self.digest(briefing), own].concat();
        if !earlier.is_empty() {
            earlier.insert(0, t!(language, "battle-news"));
        }

        let scene = public.board_of(self.tank.seat);
        let mut above = overview::times(public, |at| timestamp(at, TimeStyle::Relative));
        let legend_at = above.len();
        let friends = news::friends(public, &self.game.ap_of_friends(self.tank.seat));
        above.push(Vec::from_iter(friends.into_iter().chain([scene.legend(language)])).join("\n"));
        above.extend(earlier);
        // The news reads on below the picture. But where the end is cut off, that must be the legend.
        if !fits(&above.join("\n"), limits::CONTENT) {
            above[legend_at..].rotate_left(1);
        }

        let below = newest.into_iter().chain([self.figures()]).chain(situation).chain(question);
        Message::text(above.join("\n"))
            .picture(scene.picture(scene.alt_text(language)))
            .embed(Embed::new().colour(OLIVE).description(Vec::from_iter(below).join("\n")))
    }

    fn dangers(&self) -> Vec<String> {
        let language = self.public.language;
        if !self.tank.is_alive() {
            return vec![t!(language, "battle-panel-dead")];
        }
        let fire = match self.public.view.ground(self.tank.square) {
            Ground::Safe => None,
            Ground::Marked => Some(t!(language, "battle-panel-marked")),
            Ground::Burning => Some(t!(language, "battle-panel-burning")),
        };
        [self.threats()].into_iter().chain(fire).collect()
    }

    /// Who fell to whom, and how many live.
    fn digest(&self, briefing: &Briefing) -> Vec<String> {
        let (public, falls) = (self.public, &briefing.news.falls);
        let (older, newest) = falls.split_at(falls.len().saturating_sub(FALLS_SHOWN));
        let mut lines = news::falls(public, newest);
        if !older.is_empty() {
            lines.insert(0, t!(public.language, "battle-news-more-falls", count = older.len()));
        }
        if !falls.is_empty() {
            let count = public.view.living().count();
            lines.push(t!(public.language, "battle-news-living", count = count));
        }
        if briefing.news.waiting > 0 {
            lines.push(t!(public.language, "battle-news-more", count = briefing.news.waiting));
        }
        lines
    }

    fn figures(&self) -> String {
        let (public, language) = (self.public, self.public.language);
        let (name, ap) = (public.labelled(self.tank.seat), self.player.ap);
        let mut figures = overview::figures(public, self.tank);
        if let Some(left) = self.game.actions_left(self.tank.seat).filter(|_| self.tank.is_alive())
        {
            figures += &format!(" · {}", t!(language, "battle-actions-left", count = left));
        }
        t!(language, "battle-panel-figures", name = name, figures = figures, ap = ap)
    }

    fn threats(&self) -> String {
        let language = self.public.language;
        let at = |steps| {
            let tanks = self.public.view.threats(self.tank, steps);
            (!tanks.is_empty()).then(|| self.call(&tanks))
        };
        let now = match at(0) {
            Some(names) => t!(language, "battle-threats-now", names = names),
            None => t!(language, "battle-threats-none"),
        };
        let soon = at(1).map(|names| t!(language, "battle-threats-soon", names = names));
        Vec::from_iter([now].into_iter().chain(soon)).join(" ")
    }

    fn call(&self, tanks: &[&Tank]) -> String {
        let seats = tanks.iter().map(|tank| tank.seat);
        if tanks.len() <= TANKS_BY_NAME {
            Vec::from_iter(seats.map(|seat| self.public.labelled(seat))).join(", ")
        } else {
            let labels = seats.take(THREATS_SHOWN).map(|it| format!("`{}`", self.public.label(it)));
            let more = tanks.get(THREATS_SHOWN..).filter(|more| !more.is_empty());
            Vec::from_iter(labels.chain(more.map(|more| format!("+{}", more.len())))).join(" ")
        }
    }
}

/// A cautious estimate for a text in an embed.
fn lines_on_a_phone(markdown: &str) -> usize {
    markdown.chars().filter(|it| !"*`".contains(*it)).count().div_ceil(CHARACTERS_IN_A_LINE)
}
