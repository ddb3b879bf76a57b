//! The inks and shapes that all diagrams share.

use std::fmt::Display;

use maud::{Markup, html};

use super::Tone;

pub const INK: &str = "#2b2118";
pub const PENCIL: &str = "#6f6254";
pub const LINE: &str = "#b9a88f";
pub const WOOD: &str = "#f5ead6";

pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub shapes: Markup,
}

/// Text centred on a point. Many SVG readers ignore `dominant-baseline`, so it is shifted by hand.
pub fn label(x: f64, y: f64, size: f64, colour: &str, text: impl Display) -> Markup {
    html! { text x=(tenths(x)) y=(tenths(y + size * 0.35)) font-size=(size) fill=(colour) { (text) } }
}

pub fn figure(x: f64, y: f64, size: f64, text: impl Display) -> Markup {
    html! { g font-weight="700" { (label(x, y, size, INK, text)) } }
}

/// A stone. Its pale rim keeps it apart from any that it overlaps.
pub fn stone(x: f64, y: f64, radius: f64) -> Markup {
    html! { circle cx=(tenths(x)) cy=(tenths(y)) r=(radius) fill=(INK) stroke="#fff" {} }
}

/// The place of a counter that is gone.
pub fn gap(x: f64, y: f64) -> Markup {
    html! { circle cx=(tenths(x)) cy=(tenths(y)) r="2.5" fill=(LINE) {} }
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn around(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x: tenths(x - width / 2.0), y: tenths(y - height / 2.0), width, height }
    }

    pub fn filled(self, radius: f64, fill: &str, stroke: &str) -> Markup {
        html! {
            rect x=(self.x) y=(self.y) width=(self.width) height=(self.height) rx=(radius)
                fill=(fill) stroke=(stroke) stroke-width="1.5" {}
        }
    }

    /// A ring that points out a move.
    pub fn ringed(self, radius: f64, tone: Tone) -> Markup {
        let (colour, dashes) = match tone {
            Tone::Good => ("#1b7a3d", None),
            Tone::Bad => ("#c0281c", Some("7 4")),
        };
        html! {
            rect x=(self.x) y=(self.y) width=(self.width) height=(self.height) rx=(radius)
                fill="none" stroke=(colour) stroke-width="3.5" stroke-dasharray=[dashes] {}
        }
    }
}

fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
