use carom_core::ball::Block;
use carom_core::{DVec2, dvec2};

pub const WHITE: &str = "#eef1f6";
pub const GREY: &str = "#8a93a6";
pub const BLUE: &str = "#5cb8ff";
pub const GOLD: &str = "#ffc94d";
pub const RED: &str = "#ff7a70";

const HEIGHT: f64 = 260.0;

/// A picture of 720 × 260, with its origin at the bottom left and y up.
#[derive(Default)]
pub struct Svg(Vec<String>);

impl Svg {
    pub fn line(&mut self, points: &[DVec2], colour: &str) {
        let points: Vec<_> = points.iter().map(|point| format!("{:.1},{:.1}", point.x, HEIGHT - point.y)).collect();
        self.0.push(format!(r#"<polyline points="{}" stroke="{colour}"/>"#, points.join(" ")));
    }

    pub fn arrow(&mut self, from: DVec2, by: DVec2, colour: &str) {
        let barb = |side| from + by + by.normalize().rotate(dvec2(-8.0, side));
        self.line(&[from, from + by], colour);
        self.line(&[barb(4.0), from + by, barb(-4.0)], colour);
    }

    pub fn block(&mut self, block: Block, colour: &str) {
        self.rectangle(block, 0.0, &format!(r#"fill="{colour}""#));
    }

    pub fn dashed(&mut self, block: Block, radius: f64, colour: &str) {
        self.rectangle(block, radius, &format!(r#"stroke="{colour}" stroke-dasharray="4""#));
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64, colour: &str) {
        self.rectangle(Block { centre, half: DVec2::splat(radius) }, radius, &format!(r#"stroke="{colour}""#));
    }

    pub fn text(&mut self, centre: DVec2, text: &str, colour: &str) {
        self.0.push(format!(
            r#"<text x="{:.1}" y="{:.1}" fill="{colour}">{text}</text>"#,
            centre.x,
            HEIGHT - centre.y + 5.0
        ));
    }

    fn rectangle(&mut self, Block { centre, half }: Block, radius: f64, paint: &str) {
        let [x, y, width, height] = [centre.x - half.x, HEIGHT - centre.y - half.y, 2.0 * half.x, 2.0 * half.y];
        self.0.push(format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}" {paint}/>"#
        ));
    }

    /// Compares it with the manual's picture of this name, or replaces that if `REDRAW` is set.
    pub fn check(self, name: &str) {
        let text = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{HEIGHT}" viewBox="0 0 720 {HEIGHT}" fill="none"
 stroke-width="2" stroke-linejoin="round" font-family="sans-serif" font-size="14" text-anchor="middle">
<rect width="720" height="{HEIGHT}" rx="8" fill="#151a24"/>
{}
</svg>
"##,
            self.0.join("\n")
        );
        let path = format!("{}/../docs/images/mechanics-{name}.svg", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("REDRAW").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let stored = std::fs::read_to_string(&path).unwrap();
        assert!(stored.lines().eq(text.lines()), "{path} is out of date; run this test with REDRAW=1");
    }
}
