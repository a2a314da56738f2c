use super::Canvas;
use super::theme::{INK, RAISED};
use eframe::egui::epaint::{Vertex, WHITE_UV};
use eframe::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

/// Rounded shapes and their glow, gathered into one mesh. Unlike egui's own shapes they are not
/// snapped to pixels, so slow movement is smooth.
pub struct Paint {
    mesh: Mesh,
    pixel: f32,
}

/// Directions around a quarter circle, ends included.
const FINE: &[Vec2] = &[
    vec2(1.0, 0.0),
    vec2(0.966, 0.259),
    vec2(0.866, 0.5),
    vec2(0.707, 0.707),
    vec2(0.5, 0.866),
    vec2(0.259, 0.966),
    vec2(0.0, 1.0),
];
const MEDIUM: &[Vec2] = &[vec2(1.0, 0.0), vec2(0.866, 0.5), vec2(0.5, 0.866), vec2(0.0, 1.0)];
const COARSE: &[Vec2] = &[vec2(1.0, 0.0), vec2(0.707, 0.707), vec2(0.0, 1.0)];

impl Paint {
    pub fn on(canvas: &Canvas) -> Self {
        let mut mesh = Mesh::default();
        mesh.reserve_vertices(256);
        mesh.reserve_triangles(512);
        Self { mesh, pixel: canvas.pixel() }
    }

    pub fn finish(self, canvas: &Canvas) {
        canvas.add(self.mesh);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color32) {
        let edge = self.pixel / 2.0;
        self.rings(rect, radius.max(edge), &[(-edge, color), (edge, Color32::TRANSPARENT)], true);
    }

    /// As `rounded`, with a colour that changes from top to bottom.
    pub fn shaded(&mut self, rect: Rect, radius: f32, top: Color32, bottom: Color32) {
        let first = self.mesh.vertices.len();
        self.rounded(rect, radius, top);
        let solid = self.mesh.vertices[first..].iter_mut().filter(|vertex| vertex.color == top);
        solid.filter(|vertex| vertex.pos.y > rect.center().y).for_each(|vertex| vertex.color = bottom);
    }

    /// A straight line with soft edges. It overshoots its ends a little, so that two make a corner.
    pub fn stroke(&mut self, from: Pos2, to: Pos2, width: f32, color: Color32) {
        let edge = self.pixel / 2.0;
        let along = to - from;
        let overshoot = along * (0.3 * width / along.length_sq().sqrt().max(1e-6));
        self.band(
            [(from - overshoot, color), (to + overshoot, color)],
            [((width / 2.0 - edge).max(0.0), width / 2.0 + edge); 2],
        );
    }

    /// A star with ten points.
    pub fn star(&mut self, centre: Pos2, inner: f32, outer: f32, color: Color32) {
        const CORNERS: u32 = 20;
        let first = self.mesh.vertices.len() as u32;
        self.mesh.colored_vertex(centre, color);
        for corner in 0..CORNERS {
            let direction = Vec2::angled(std::f32::consts::TAU * (corner + 5) as f32 / CORNERS as f32);
            let radius = if corner % 2 == 0 { outer } else { inner };
            self.mesh.colored_vertex(centre + direction * (radius - self.pixel), color);
            self.mesh.colored_vertex(centre + direction * (radius + self.pixel / 2.0), Color32::TRANSPARENT);
            let (this, next) = (first + 1 + 2 * corner, first + 1 + 2 * ((corner + 1) % CORNERS));
            self.mesh.add_triangle(first, this, next);
            self.quad([this, next, next + 1, this + 1]);
        }
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, color: Color32) {
        self.rounded(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), radius, color);
    }

    /// Light that spreads from the edge of a shape. It adds to what is beneath, so it hides nothing.
    pub fn glow(&mut self, rect: Rect, radius: f32, spread: f32, color: Color32) {
        let falloff = [(0.0, 1.0), (0.25, 0.45), (0.55, 0.13), (1.0, 0.0)];
        let rings =
            falloff.map(|(out, strength)| (out * spread - self.pixel, color.gamma_multiply(strength).additive()));
        self.rings(rect, radius, &rings, false);
    }

    /// A band through some points, each with a width and a colour of its own.
    pub fn ribbon(&mut self, points: &[(Pos2, f32, Color32)]) {
        for pair in points.windows(2) {
            let ends = [pair[0], pair[1]];
            self.band(
                ends.map(|(centre, _, color)| (centre, color)),
                ends.map(|(_, width, _)| (width / 4.0, width / 2.0)),
            );
        }
    }

    /// At each end, it is solid to one distance from its middle and has faded by the other.
    fn band(&mut self, ends: [(Pos2, Color32); 2], reach: [(f32, f32); 2]) {
        let along = ends[1].0 - ends[0].0;
        // `normalized` calls `hypot`, which is most of the cost of a spark.
        let side = along.rot90() / along.length_sq().sqrt().max(1e-6);
        let first = self.mesh.vertices.len() as u32;
        for ((centre, color), (solid, faded)) in ends.into_iter().zip(reach) {
            for (out, color) in
                [(-faded, Color32::TRANSPARENT), (-solid, color), (solid, color), (faded, Color32::TRANSPARENT)]
            {
                self.mesh.colored_vertex(centre + side * out, color);
            }
        }
        (first..first + 3).for_each(|i| self.quad([i, i + 1, i + 5, i + 4]));
    }

    /// A strip that has `color` along its edge from `a` to `b`, and fades out over `depth`.
    pub fn wash(&mut self, [a, b]: [Pos2; 2], depth: Vec2, color: Color32) {
        let first = self.mesh.vertices.len() as u32;
        for (out, strength) in [(0.0, 1.0), (0.35, 0.3), (1.0, 0.0)] {
            for end in [a, b] {
                self.mesh.colored_vertex(end + depth * out, color.gamma_multiply(strength));
            }
        }
        [first, first + 2].into_iter().for_each(|i| self.quad([i, i + 1, i + 3, i + 2]));
    }

    fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.mesh.indices.extend([a, b, c, a, c, d]);
    }

    /// Outlines of a rounded rectangle, each so far outside it, with the bands between them filled.
    fn rings(&mut self, rect: Rect, radius: f32, rings: &[(f32, Color32)], solid: bool) {
        let radius = radius.min(rect.size().min_elem() / 2.0).max(0.0);
        let quarter = match radius / self.pixel {
            ..8.0 if solid => COARSE,
            ..14.0 => MEDIUM,
            _ => FINE,
        };
        let inner = rect.shrink(radius);
        let (first, around) = (self.mesh.vertices.len() as u32, 4 * quarter.len() as u32);
        let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
        for &(out, color) in rings {
            let mut across = Vec2::X * (radius + out).max(0.0);
            for corner in corners {
                let down = -across.rot90();
                let vertex =
                    |toward: &Vec2| Vertex { pos: corner + across * toward.x + down * toward.y, uv: WHITE_UV, color };
                self.mesh.vertices.extend(quarter.iter().map(vertex));
                across = down;
            }
        }
        if solid {
            self.mesh.indices.extend((first + 1..first + around - 1).flat_map(|i| [first, i, i + 1]));
        }
        for ring in (0..rings.len() as u32 - 1).map(|ring| first + ring * around) {
            let quad = |this: u32| {
                let next = if this + 1 == ring + around { ring } else { this + 1 };
                [this, next, next + around, this, next + around, this + around]
            };
            self.mesh.indices.extend((ring..ring + around).flat_map(quad));
        }
    }
}

/// A plate for a menu that stands over a game.
pub fn panel(canvas: &Canvas, rect: Rect) {
    if canvas.is_page() {
        // A page's rows grow and scroll, so all of the window is their plate.
        return canvas.behind_page().fill(canvas.full, 0.0, INK.gamma_multiply(0.92));
    }
    canvas.fill(rect, 24.0, INK);
    canvas.outline(rect, 24.0, 2.0, RAISED);
}

/// An arrowhead that points along the unit vector `toward`.
pub fn chevron(canvas: &Canvas, centre: Pos2, toward: Vec2, size: f32, color: Color32) {
    let (ahead, side) = (toward * size / 4.0, toward.rot90() * size / 2.0);
    let points = vec![centre - ahead + side, centre + ahead, centre - ahead - side];
    canvas.add(Shape::line(points, Stroke::new(size / 5.0, color)));
}
