//! Finds the best start for a room, by pulling the boxes off their goals in every way, breadth first.
//! The depth of a position is thus its fewest pushes, even if the search is cut short.

use crate::cells::Cells;
use crate::estimate::Estimate;
use crate::layout::{Haul, Layout};
use crate::level::Level;
use crate::router::Motion;
use crate::tree::{NO_NODE, NodeId, Tree};
use crate::way::Way;
use carom_core::grid::{Cell, Direction};
use carom_core::rules::Choice;
use carom_sokoban::Board;
use std::sync::Arc;

/// How many of the most promising positions are judged in full.
const FINALISTS: usize = 6;

// What each of these adds to the merit of a start.
const LINE: i32 = 1;
const CHANGE_OF_BOX: i32 = 2;
const PUSH_OUT_OF_THE_WAY: i32 = 1;
const BOX_AT_HOME: i32 = -6;
const IDLE_BOX: i32 = -30;
const CELLS_FOR_A_POINT: i32 = -2;

/// A start position, and a solution with the fewest pushes.
#[derive(Clone)]
pub struct Start {
    pub boxes: Vec<Cell>,
    /// Where the player may begin.
    pub reach: Vec<Cell>,
    /// Each is where the player stands, and the way to push.
    pub pushes: Vec<(Cell, Direction)>,
    /// The boxes that the solution never moves.
    pub idle: usize,
    pub merit: i32,
}

pub trait Survey: Send {
    /// Visits one more position and gives the work done, or None when there are no more.
    fn step(&mut self) -> Option<u64>;
    /// None if no box can be pulled.
    fn best(&self) -> Option<Start>;
}

/// A survey of at most about `limit` positions, from a board with every box home.
pub fn begin(solved: &Board, limit: usize) -> Box<dyn Survey> {
    let layout = Layout::new(solved);
    match layout.grid.len.div_ceil(64) {
        1 => Box::new(Pulls::<1>::new(&layout, limit)),
        2 => Box::new(Pulls::<2>::new(&layout, limit)),
        3 => Box::new(Pulls::<3>::new(&layout, limit)),
        4..=5 => Box::new(Pulls::<5>::new(&layout, limit)),
        _ => Box::new(Pulls::<13>::new(&layout, limit)),
    }
}

/// The plainest of the shortest ways to a position. Counting turns along any other would reward mere dithering.
#[derive(Clone, Copy)]
struct Trail {
    parent: NodeId,
    pull: Haul,
    depth: u16,
    /// The merit of its lines and changes of box.
    turns: i32,
}

impl Trail {
    fn then(self, parent: NodeId, pull: Haul) -> Self {
        let is_same_box = self.depth > 0 && self.pull.to == pull.from;
        let turn = if is_same_box { LINE * i32::from(self.pull.side != pull.side) } else { LINE + CHANGE_OF_BOX };
        Self { parent, pull, depth: self.depth + 1, turns: self.turns + turn }
    }
}

struct Pulls<const N: usize> {
    /// Its distances are those of pushes to the goals.
    way: Way<N>,
    tree: Tree<N, ()>,
    trails: Vec<Trail>,
    visited: usize,
    limit: usize,
}

impl<const N: usize> Pulls<N> {
    fn new(layout: &Layout, limit: usize) -> Self {
        let level = Arc::new(Level::new(layout));
        let mut tree = Tree::new();
        level.endings().for_each(|ending| _ = tree.add(&ending, NO_NODE, Haul::default(), ()));
        let trails = vec![Trail { parent: NO_NODE, pull: Haul::default(), depth: 0, turns: 0 }; tree.len()];
        let way = Way { motion: Motion::Pull, live: level.floor, ..Way::new(&level, Motion::Push) };
        Self { way, tree, trails, visited: 0, limit }
    }

    /// The part of the merit that is cheap to know.
    fn promise(&self, id: usize) -> i32 {
        let at_home = (self.tree[id as NodeId].boxes & self.way.level.goals).count();
        self.trails[id].turns + BOX_AT_HOME * at_home as i32
    }

    fn start(&self, id: usize, estimate: &mut Estimate) -> Option<Start> {
        let (level, node) = (&self.way.level, &self.tree[id as NodeId]);
        let trails = std::iter::successors(Some(&self.trails[id]), |trail| self.trails.get(trail.parent as usize));
        let pulls: Vec<_> = trails.take_while(|trail| trail.depth > 0).map(|trail| trail.pull).collect();
        let idle = (level.goals - pulls.iter().map(|pull| pull.from).collect()).count();
        let out_of_the_way = pulls.len() as i32 - estimate.assess(node.boxes.iter())? as i32;
        let cells = |set: Cells<N>| set.iter().map(|spot| level.grid.cell(spot)).collect();
        let push = |pull: &Haul| {
            (level.grid.cell(level.grid.beside(pull.to, pull.side)), Direction::ALL[usize::from(pull.side)].opposite())
        };
        Some(Start {
            boxes: cells(node.boxes),
            reach: cells(level.position(node.boxes, node.player).reach),
            pushes: pulls.iter().map(push).collect(),
            idle,
            merit: self.promise(id)
                + PUSH_OUT_OF_THE_WAY * out_of_the_way
                + IDLE_BOX * idle as i32
                + level.floor.count() as i32 / CELLS_FOR_A_POINT,
        })
    }
}

impl<const N: usize> Survey for Pulls<N> {
    fn step(&mut self) -> Option<u64> {
        let trail = *self.trails.get(self.visited).filter(|_| self.trails.len() < self.limit)?;
        let (id, level) = (self.visited as NodeId, &*self.way.level);
        let position = level.position(self.tree[id].boxes, self.tree[id].player);
        let mut floods = 1;
        for pull in self.way.hauls(&self.way.moves(&position)) {
            let (next, trail) = (level.after(&position.boxes, pull), trail.then(id, pull));
            match self.tree.find(&next).map(|known| &mut self.trails[known as usize]) {
                Some(known) if known.depth == trail.depth && known.turns > trail.turns => *known = trail,
                Some(_) => {}
                None => {
                    self.tree.add(&next, id, pull, ());
                    self.trails.push(trail);
                }
            }
            floods += 1;
        }
        self.visited += 1;
        Some(floods * (40 + level.flood_work))
    }

    fn best(&self) -> Option<Start> {
        let is_start = |&id: &usize| self.trails[id].depth > 0;
        let mut ranks: Vec<_> = (0..self.trails.len()).filter(is_start).map(|id| (-self.promise(id), id)).collect();
        if ranks.len() > FINALISTS {
            ranks.select_nth_unstable(FINALISTS);
            ranks.truncate(FINALISTS);
        }
        ranks.sort_unstable();
        let mut estimate = Estimate::new(&self.way.distances, self.way.level.grid.len);
        ranks.iter().filter_map(|&(_, id)| self.start(id, &mut estimate)).max_by_key(|start| start.merit)
    }
}
