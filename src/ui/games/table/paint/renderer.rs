//! Works out, from how the table's state has changed, the least that must be painted again.

use super::{Art, layers::Layers, painter::Scene};
use crate::browser::canvas::Canvas;
use crate::rules::table::{Event, Piece};
use crate::session::{Position, Session};
use crate::ui::games::table::state::TableState;
use kurbo::Rect;
use leptos::prelude::*;
use std::rc::Rc;

/// All that decides how the pieces look, but for the camera and how far they are carried.
#[derive(Clone, PartialEq)]
struct Arrangement {
    position: Position,
    /// Where the carried pieces lay, and which of them leads.
    lifted: Option<(Rect, Piece)>,
    /// The pieces with a bright outline. One alone has only the frame.
    marked: Vec<Piece>,
    shows_edges_only: bool,
}

struct Painted {
    layers: Layers,
    art: Rc<Art>,
    arrangement: Arrangement,
    awaits_frame: bool,
}

#[derive(Clone, Copy)]
pub struct Renderer {
    state: TableState,
    /// The game that this is for. When another takes its place, it stops.
    game: u32,
    arrangement: Memo<Arrangement>,
    painted: StoredValue<Option<Painted>, LocalStorage>,
}

impl Renderer {
    pub fn new(state: TableState) -> Self {
        let is_lifted = Memo::new(move |_| state.carried.read().is_some());
        let arrangement = Memo::new(move |_| {
            let selection = state.selection.read();
            Arrangement {
                position: state.game.position.get(),
                lifted: selection.bounds().zip(selection.lead()).filter(|_| is_lifted.get()),
                marked: Some(selection.pieces())
                    .filter(|pieces| pieces.len() > 1)
                    .unwrap_or_default()
                    .to_vec(),
                shows_edges_only: state.shows_edges_only.get(),
            }
        });
        Self {
            state,
            game: state.game.id.get_untracked(),
            arrangement,
            painted: StoredValue::new_local(None),
        }
    }

    pub fn has_started(self) -> bool {
        self.painted.read_value().is_some()
    }

    /// Paints the whole view at once.
    pub fn start(self, canvases: [Canvas; 3], art: Rc<Art>) {
        let layers = Layers::new(canvases, self.state.viewport.read_untracked().camera);
        let arrangement = self.arrangement.get_untracked();
        self.painted.set_value(Some(Painted { layers, art, arrangement, awaits_frame: false }));
        self.update(|painted| {
            self.draw(painted, false, |layers, scene| layers.paint(scene, self.state.camera()));
            self.paint_carried(painted);
        });
    }

    pub fn replace_art(self, art: Rc<Art>) {
        self.update(|painted| painted.art = art);
        self.repaint_all();
    }

    pub fn repaint_all(self) {
        self.update(|painted| painted.layers.outdate());
    }

    /// For an effect: repaints what has moved, or been lifted, marked or hidden.
    pub fn follow_pieces(self) {
        let now = self.arrangement.get();
        self.update(|painted| {
            let before = std::mem::replace(&mut painted.arrangement, now.clone());
            let (areas, is_all) = self.damage(&before, &now);
            for area in areas {
                self.draw(painted, false, |layers, scene| layers.repaint(scene, area));
            }
            if is_all {
                painted.layers.outdate();
            }
            if before.lifted != now.lifted {
                self.paint_carried(painted);
            }
        });
    }

    /// For an effect: moves the canvases with the camera and the hand, which paints nothing.
    pub fn follow_camera(self) {
        let (camera, carried) = (self.state.camera(), self.state.carried.get());
        self.update(|painted| {
            painted.layers.place(camera);
            carried.inspect(|&by| painted.layers.place_carried(camera, by));
        });
    }

    /// The areas to repaint at once, and whether the rest must follow over the next frames.
    fn damage(self, before: &Arrangement, now: &Arrangement) -> (Vec<Rect>, bool) {
        let lifted = |arrangement: &Arrangement| arrangement.lifted.map(|(bounds, _)| bounds);
        let is_restyled = before.marked != now.marked || before.shows_edges_only != now.shows_edges_only;
        let is_next =
            now.position == Position { moves_since: before.position.moves_since + 1, ..before.position };
        let mut areas = Vec::new();
        if before.lifted != now.lifted {
            areas.extend(lifted(before).into_iter().chain(lifted(now)));
        }
        let has_moved_more = match self.state.game.with_session(Session::last_event) {
            _ if now.position == before.position => false,
            Some(Event::Moved { from, to, joined }) => {
                // What was lifted has been off the front canvas since then.
                areas.retain(|&area| area != from);
                areas.extend(Some(from).filter(|_| lifted(before) != Some(from)));
                // Wide enough for a snap. Further off, a joined clump may have shifted, or now lie
                // under what it lay over.
                areas.push(to.inflate(1.0, 1.0));
                joined || !is_next
            }
            Some(Event::Hinted) => !is_next,
            Some(Event::Tidied) | None => true,
        };
        (areas, is_restyled || has_moved_more)
    }

    fn paint_carried(self, painted: &mut Painted) {
        let camera = self.state.camera();
        match (painted.arrangement.lifted, self.state.carried.get()) {
            (Some((bounds, _)), Some(by)) => {
                self.draw(painted, true, |layers, scene| layers.paint_carried(scene, camera, bounds, by));
                painted.layers.place_carried(camera, by);
            }
            _ => painted.layers.clear_carried(),
        }
    }

    /// Hands the layers either what is carried or all the rest.
    fn draw(self, painted: &mut Painted, carried: bool, work: impl FnOnce(&mut Layers, &Scene)) {
        let (selection, is_shown) = (self.state.selection.read(), self.state.filter());
        let Painted { layers, art, arrangement, .. } = painted;
        self.state.spread(|spread| {
            let is_lifted = |piece| arrangement.lifted.is_some() && selection.holds(spread, piece);
            let is_shown = &|piece| is_shown(spread, piece) && is_lifted(piece) == carried;
            let is_marked = &|piece| !arrangement.marked.is_empty() && selection.holds(spread, piece);
            work(layers, &Scene { spread, art, is_shown, is_marked });
        });
    }

    /// Makes a change, and then paints a little each frame until the view is whole.
    fn update(self, change: impl FnOnce(&mut Painted)) {
        let Some(mut painted) = self.painted.try_write_value() else { return };
        let Some(painted) = painted.as_mut().filter(|_| self.state.game.id.get_untracked() == self.game)
        else {
            return;
        };
        untrack(|| change(painted));
        let is_behind = !painted.layers.is_showing(self.state.viewport.read_untracked().camera);
        if is_behind && !std::mem::replace(&mut painted.awaits_frame, true) {
            request_animation_frame(move || self.paint_a_frame());
        }
    }

    fn paint_a_frame(self) {
        self.update(|painted| {
            painted.awaits_frame = false;
            let camera = self.state.camera();
            if !painted.layers.is_showing(camera) {
                self.draw(painted, false, |layers, scene| layers.advance(scene, camera));
            }
            if painted.layers.is_showing(camera) {
                self.paint_carried(painted);
            }
        });
    }
}
