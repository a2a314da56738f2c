use serde::{Deserialize, Serialize};

pub const EMPTY: char = ' ';

/// A column and a row, from 0 at the top left.
pub type Spot = [usize; 2];

/// A level as it is drawn, playable or not. One that could not be read has no cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub title: String,
    pub size: [usize; 2],
    /// An ASCII character for each cell, row by row.
    layers: Vec<String>,
}

impl Sketch {
    pub fn new(title: &str, size: [usize; 2], layers: usize, symbol: impl Fn(usize, Spot) -> char) -> Self {
        let layer = |layer| (0..size[0] * size[1]).map(|at| symbol(layer, [at % size[0], at / size[0]])).collect();
        Self { title: title.into(), size, layers: (0..layers).map(layer).collect() }
    }

    pub fn is_unreadable(&self) -> bool {
        self.size.contains(&0)
    }

    /// Whether one from a stored file is safe to use with a game whose blank level is `like`.
    pub fn is_sound(&self, like: &Self, max_side: Option<usize>) -> bool {
        max_side.map_or(self.size == like.size, |most| self.size.iter().all(|&side| side <= most))
            && self.layers.len() == like.layers.len()
            && self.layers.iter().all(|layer| layer.is_ascii() && layer.len() == self.size[0] * self.size[1])
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let [width, height] = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
    }

    /// Beyond its edges there is nothing.
    pub fn get(&self, layer: usize, [x, y]: Spot) -> char {
        let [width, height] = self.size;
        if x < width && y < height { self.layers[layer].as_bytes()[y * width + x].into() } else { EMPTY }
    }

    pub fn set(&mut self, layer: usize, [x, y]: Spot, symbol: char) {
        let at = y * self.size[0] + x;
        self.layers[layer].replace_range(at..=at, symbol.encode_utf8(&mut [0; 4]));
    }

    fn rearrange(&mut self, size: [usize; 2], from: impl Fn(Spot) -> Spot) {
        *self = Self::new(&self.title, size, self.layers.len(), |layer, spot| self.get(layer, from(spot)));
    }

    /// At the right and the bottom.
    pub fn resize(&mut self, size: [usize; 2]) {
        self.rearrange(size, |spot| spot);
    }

    /// Reverses the columns for axis 0, and the rows for axis 1.
    pub fn mirror(&mut self, axis: usize) {
        let size = self.size;
        self.rearrange(size, |mut spot| {
            spot[axis] = size[axis] - 1 - spot[axis];
            spot
        });
    }

    /// What leaves at one edge comes back at the other.
    pub fn slide(&mut self, by: [isize; 2]) {
        let size = self.size;
        let back = |along: usize, axis: usize| (along as isize - by[axis]).rem_euclid(size[axis] as isize) as usize;
        self.rearrange(size, |[x, y]| [back(x, 0), back(y, 1)]);
    }
}
