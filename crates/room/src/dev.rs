//! Developer tools. A match that they touch cannot be replayed from its moves, so it is marked, and
//! is neither rated nor archived.

use fastrand::Rng;
use hexmoot_protocol::{DevTool, DevView, Fault, Finding, Refusal, Stage};
use hexmoot_rules::{Editor, Illegal, InvalidEdit, Seat, Viewer};

use crate::{
    Room,
    clock::Decision,
    current_match::CurrentMatch,
    maps::{bad_field, board_seed},
    step::Mover,
    transaction::Transaction,
};

impl Room {
    pub(crate) fn has_used_dev_tools(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.progress.dev_findings.is_some())
    }

    pub(crate) fn dev_view(&self) -> Option<Box<DevView>> {
        let CurrentMatch { game, progress } = self.table.as_ref()?;
        let (findings, view) = (progress.dev_findings.clone()?, game.view(Viewer::AllHands));
        Some(Box::new(DevView {
            deck: view.unseen_cards(),
            hands: view.seats().filter_map(|seat| view.hand(seat)).collect(),
            forced_dice: view.forced_dice(),
            forced_event: view.siege().and_then(|siege| siege.forced_face()),
            findings,
            finding: progress.dev_finding.clone(),
        }))
    }

    fn sentences(&self, finding: &Finding) -> Vec<String> {
        let name = |seat: Option<Seat>| {
            seat.and_then(|seat| self.member_in(seat)).map_or("Nobody", |member| &member.name)
        };
        match finding {
            Finding::Drew { seat, card } => vec![format!("{} drew: {card}.", name(Some(*seat)))],
            Finding::WinCheck { winner, points_to_win } => {
                vec![format!("{} has the {points_to_win} points to win.", name(*winner))]
            }
            Finding::BoardCheck { unmet, broken } => {
                let mut all: Vec<_> = unmet.iter().map(|unmet| unmet.message.clone()).collect();
                if all.is_empty() {
                    all.push("The deal meets all of its constraints.".into());
                }
                all.push(match broken {
                    None => "Pieces, supplies, cards and awards all add up.".into(),
                    Some(broken) => format!("The check failed, as {broken}."),
                });
                all
            }
        }
    }
}

impl Transaction<'_> {
    pub(crate) fn use_tool(&mut self, tool: DevTool) -> Result<(), Refusal> {
        if !self.policy.dev_tools {
            return Err(Fault::NoDevTools.into());
        }
        let mut finding = None;
        match tool {
            DevTool::Inspect => self.edit(|_| Ok(()))?,
            DevTool::SetSupplies { seat, supplies } => {
                self.edit(|editor| editor.set_supplies(seat, supplies))?
            }
            DevTool::SetPoints { seat, points } => {
                self.edit(|editor| editor.set_points(seat, points))?
            }
            DevTool::SetCards { seat, cards } => {
                self.edit(|editor| editor.set_cards(seat, cards))?
            }
            DevTool::ForceDice { dice } => self.edit(|editor| editor.force_dice(dice))?,
            DevTool::GiveTurn { seat } => self.edit(|editor| editor.give_turn(seat))?,
            DevTool::SetSetupStep { step } => self.edit(|editor| editor.set_setup_step(step))?,
            DevTool::SkipSetup => self.skip_setup()?,
            DevTool::MoveWarden { to } => self.edit(|editor| editor.move_warden(to))?,
            DevTool::ResetRoll => self.edit(|editor| editor.reset_roll())?,
            DevTool::ResetCardLimit => self.edit(|editor| {
                editor.reset_card_limit();
                Ok(())
            })?,
            DevTool::DrawCard { seat } => {
                let card = self.edit(|editor| editor.draw_card(seat))?;
                finding = Some(Finding::Drew { seat, card });
            }
            DevTool::SetBoons { seat, boons } => {
                self.edit(|editor| editor.set_boons(seat, &boons))?
            }
            DevTool::SetLevel { seat, track, level } => {
                self.edit(|editor| editor.set_level(seat, track, level))?
            }
            DevTool::SetHorde { steps_left } => self.edit(|editor| editor.set_horde(steps_left))?,
            DevTool::ForceEvent { face } => self.edit(|editor| editor.force_event(face))?,
            DevTool::CheckWin => finding = Some(self.check_win()?),
            DevTool::CheckBoard => finding = Some(self.check_board()?),
            DevTool::Restart { seed } => self.restart(seed.as_deref())?,
        }
        let sentences = finding.iter().flat_map(|each| self.room().sentences(each)).collect();
        let progress = &mut self.table()?.progress;
        (progress.dev_findings, progress.dev_finding) = (Some(sentences), finding);
        if self.room().setup.rated {
            self.setup().rated = false;
        }
        Ok(())
    }

    fn table(&mut self) -> Result<&mut CurrentMatch, Fault> {
        self.change.room.table.as_mut().ok_or(Fault::MatchNotStarted)
    }

    /// The clock and the bots take the change as they would a move.
    fn edit<T>(
        &mut self,
        change: impl FnOnce(Editor<'_>) -> Result<T, InvalidEdit>,
    ) -> Result<T, Refusal> {
        let now = self.now;
        self.table()?.charge_clock(now);
        let CurrentMatch { game, progress } = self.table()?;
        let before = Decision::of(game.view(Viewer::Public));
        let result = change(game.editor(&mut progress.chance).ok_or(Illegal::MatchOver)?)
            .map_err(bad_field)?;
        if let Some(clock) = &mut progress.clock {
            clock.advance(before, Decision::of(game.view(Viewer::Public)), false);
        }
        progress.moved_at = now;
        Ok(result)
    }

    fn skip_setup(&mut self) -> Result<(), Refusal> {
        let mut rng = Rng::with_seed(self.now);
        let mut choose = |CurrentMatch { game, .. }: &CurrentMatch| {
            let seat = game.awaited().next().filter(|_| game.view(Viewer::Public).turn() == 0)?;
            Some((seat, hexmoot_bots::default_move(game.view(Viewer::Seat(seat)), &mut rng)?))
        };
        while let Some((seat, chosen)) = choose(self.table()?) {
            self.play(seat, chosen, Mover::Server)?;
        }
        if self.change.steps.is_empty() {
            Err(bad_field(InvalidEdit::SetupIsOver).into())
        } else {
            Ok(())
        }
    }

    fn check_win(&mut self) -> Result<Finding, Refusal> {
        let winner = self.edit(|editor| Ok(editor.check_win()))?;
        let points_to_win = self.table()?.game.ruleset().points_to_win;
        Ok(Finding::WinCheck { winner, points_to_win })
    }

    fn check_board(&mut self) -> Result<Finding, Refusal> {
        self.edit(|_| Ok(()))?;
        let unmet = self.room().setup.deal.preview.unmet.clone();
        let broken = self.table()?.game.audit().err().map(|corrupt| corrupt.to_string());
        Ok(Finding::BoardCheck { unmet, broken })
    }

    fn restart(&mut self, typed: Option<&str>) -> Result<(), Refusal> {
        if self.room().stage() == Stage::Waiting {
            return Err(Fault::MatchNotStarted.into());
        }
        let seed = board_seed(typed)?.unwrap_or_else(|| self.room().setup.board_seed.clone());
        self.setup().choices.settings.options.board_seed = Some(seed);
        self.clear_match()?;
        self.start_match(None)
    }
}
