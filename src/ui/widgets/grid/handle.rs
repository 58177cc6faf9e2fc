use crate::rules::Square;
use kurbo::{Point, Rect};
use leptos::{html::Div, prelude::*};
use web_sys::Element;

/// A grid's cursor and its place on the page.
#[derive(Clone, Copy, Default)]
pub struct GridHandle {
    pub(super) element: NodeRef<Div>,
    pub(super) cursor: RwSignal<Cursor>,
}

/// The one square that Tab stops at.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// None until the player has moved it.
    square: Option<Square>,
    starts_in_middle: bool,
    /// The rows and columns that it moves over.
    pub size: (u8, u8),
    /// Whether the focus is to go with it.
    pub takes_focus: bool,
}

impl Cursor {
    pub fn square(self) -> Square {
        let (rows, cols) = self.size;
        let start = if self.starts_in_middle { Square::new(rows / 2, cols / 2) } else { Square::default() };
        self.square.filter(|square| square.is_within(rows, cols)).unwrap_or(start)
    }
}

impl GridHandle {
    /// One whose cursor starts in the middle, rather than at the top left.
    pub fn centred() -> Self {
        Self {
            element: NodeRef::new(),
            cursor: RwSignal::new(Cursor { starts_in_middle: true, ..Cursor::default() }),
        }
    }

    /// Moves the cursor, and the focus with it.
    pub fn focus(self, square: Square) {
        self.move_cursor(square, true);
    }

    pub(super) fn move_cursor(self, square: Square, takes_focus: bool) {
        self.cursor.update(|cursor| *cursor = Cursor { square: Some(square), takes_focus, ..*cursor });
    }

    pub fn has_focus(self) -> bool {
        self.element.get_untracked().is_some_and(|grid| grid.contains(document().active_element().as_deref()))
    }

    /// The square at a point of the window. It goes by geometry, as browsers pull the target of a
    /// touch towards whatever can take the focus.
    pub fn square_at(self, point: Point) -> Option<Square> {
        let (bounds, (rows, cols)) = (self.bounds(), self.size());
        let line = |offset: f64, length: f64, lines: u8| (offset / length * f64::from(lines)) as u8;
        bounds.contains(point).then(|| {
            Square::new(
                line(point.y - bounds.y0, bounds.height(), rows),
                line(point.x - bounds.x0, bounds.width(), cols),
            )
        })
    }

    pub(super) fn bounds(self) -> Rect {
        let rect = self.element.get_untracked().map(|grid| grid.get_bounding_client_rect());
        rect.map_or(Rect::ZERO, |rect| Rect::new(rect.left(), rect.top(), rect.right(), rect.bottom()))
    }

    /// Its rows and columns.
    pub(super) fn size(self) -> (u8, u8) {
        self.cursor.read_untracked().size
    }

    pub(super) fn element_of(self, square: Square) -> Option<Element> {
        self.element.get_untracked()?.children().item(square.row.into())?.children().item(square.col.into())
    }
}
