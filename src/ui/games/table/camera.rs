use kurbo::{Point, Rect, Size, Vec2};

/// A view of the table: from lengths in pieces to pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the table at the top left.
    pub corner: Point,
    /// A piece's width in pixels.
    pub zoom: f64,
    pub tallness: f64,
    pub size: Size,
}

impl Camera {
    /// A piece's width and height in pixels.
    pub fn scale(self) -> Vec2 {
        Vec2::new(self.zoom, self.zoom * self.tallness)
    }

    pub fn to_pixels(self, point: Point) -> Point {
        let (from_corner, scale) = (point - self.corner, self.scale());
        Point::new(from_corner.x * scale.x, from_corner.y * scale.y)
    }

    pub fn to_table(self, pixel: Point) -> Point {
        let scale = self.scale();
        self.corner + Vec2::new(pixel.x / scale.x, pixel.y / scale.y)
    }

    pub fn rect_to_pixels(self, rect: Rect) -> Rect {
        Rect::from_points(self.to_pixels(rect.origin()), self.to_pixels((rect.x1, rect.y1).into()))
    }

    pub fn rect_to_table(self, rect: Rect) -> Rect {
        Rect::from_points(self.to_table(rect.origin()), self.to_table((rect.x1, rect.y1).into()))
    }

    /// The part of the table in view.
    pub fn area(self) -> Rect {
        self.rect_to_table(self.size.to_rect())
    }

    pub fn middle(self) -> Point {
        self.size.to_rect().center()
    }

    /// The same view with `ratio` times the pixels.
    pub fn magnified(self, ratio: f64) -> Self {
        Self { zoom: self.zoom * ratio, size: (self.size * ratio).ceil(), ..self }
    }

    /// At that zoom, with a point of the table at a pixel.
    pub fn pinned(self, zoom: f64, point: Point, pixel: Point) -> Self {
        let zoomed = Self { zoom, ..self };
        Self { corner: zoomed.corner + (point - zoomed.to_table(pixel)), ..zoomed }
    }

    pub fn fitted(self, area: Rect) -> Self {
        let zoom = (self.size.width / area.width()).min(self.size.height / (area.height() * self.tallness));
        self.pinned(zoom, area.center(), self.middle())
    }
}
