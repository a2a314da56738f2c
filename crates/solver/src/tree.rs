//! The positions that a search has met, each stored once and whole, so that no clash of hashes can spoil a proof.

use crate::cells::{Cells, Spot};
use crate::layout::{Haul, Side};
use crate::level::{Level, Position};
use hashbrown::HashTable;

pub type NodeId = u32;

/// The parent of a root.
pub const NO_NODE: NodeId = NodeId::MAX;

/// The index is in parts, since growing one table of millions would stall a slice.
const PARTS: usize = 32;
/// A small search uses only the first part.
const FIRST_PART_ALONE: usize = 1 << 12;

pub struct Node<const N: usize, T> {
    pub boxes: Cells<N>,
    /// The first cell of the player's reach.
    pub player: Spot,
    pub parent: NodeId,
    /// What led here from the parent.
    pub haul: Haul,
    pub note: T,
}

pub struct Tree<const N: usize, T> {
    nodes: Vec<Node<N, T>>,
    /// Each entry is a hash and a node.
    index: [HashTable<(u32, NodeId)>; PARTS],
    is_split: bool,
    pub work: u64,
}

#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
}

impl<const N: usize, T> Tree<N, T> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), index: [const { HashTable::new() }; PARTS], is_split: false, work: 0 }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.index[..if self.is_split { PARTS } else { 1 }].iter_mut().for_each(HashTable::clear);
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn get(&self, id: NodeId) -> Option<&Node<N, T>> {
        self.nodes.get(id as usize)
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.index.iter().map(HashTable::allocation_size).sum::<usize>()
    }

    #[inline]
    pub fn find(&self, position: &Position<N>) -> Option<NodeId> {
        let (player, hash) = Self::key(position);
        let is_same = |&(other, id): &(u32, NodeId)| {
            other == hash && self[id].player == player && self[id].boxes == position.boxes
        };
        self.index[self.part(hash)].find(widened(hash), is_same).map(|&(_, id)| id)
    }

    /// Adds a position that [`Self::find`] has not found.
    #[inline]
    pub fn add(&mut self, position: &Position<N>, parent: NodeId, haul: Haul, note: T) -> NodeId {
        if !self.is_split && self.nodes.len() >= FIRST_PART_ALONE {
            self.is_split = true;
            std::mem::take(&mut self.index[0]).into_iter().for_each(|entry| self.list(entry));
        }
        let ((player, hash), id) = (Self::key(position), self.nodes.len() as NodeId);
        self.nodes.push(Node { boxes: position.boxes, player, parent, haul, note });
        self.list((hash, id));
        id
    }

    /// Gives a node another way to it.
    pub fn rehang(&mut self, id: NodeId, parent: NodeId, haul: Haul, note: T) -> NodeId {
        let node = &mut self.nodes[id as usize];
        (node.parent, node.haul, node.note) = (parent, haul, note);
        id
    }

    /// A node and its ancestors, short of the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = &Node<N, T>> {
        std::iter::successors(Some(&self[id]), |node| self.get(node.parent)).take_while(|node| node.parent != NO_NODE)
    }

    /// The pushes from the root to a node.
    pub fn hauls_to(&self, id: NodeId) -> Vec<Haul> {
        let mut hauls: Vec<_> = self.lineage(id).map(|node| node.haul).collect();
        hauls.reverse();
        hauls
    }

    /// The pushes that undo a pull from a node.
    pub fn undoing(&self, level: &Level<N>, parent: NodeId, pull: Haul) -> Haul {
        let Node { boxes, player, .. } = self[parent];
        let side = level.sides_in(pull.from, &level.position(boxes, player).reach).trailing_zeros() as Side;
        Haul { from: pull.to, to: pull.from, side }
    }

    #[inline]
    fn key(position: &Position<N>) -> (Spot, u32) {
        let player = position.player();
        (player, position.boxes.hash(u64::from(player) + 1) as u32)
    }

    #[inline]
    fn part(&self, hash: u32) -> usize {
        if self.is_split { hash as usize % PARTS } else { 0 }
    }

    #[inline]
    fn list(&mut self, entry: (u32, NodeId)) {
        let part = &mut self.index[self.part(entry.0)];
        self.work += 40 + if part.len() == part.capacity() { 15 * part.len() as u64 } else { 0 };
        part.insert_unique(widened(entry.0), entry, |&(hash, _)| widened(hash));
    }
}

impl<const N: usize, T> std::ops::Index<NodeId> for Tree<N, T> {
    type Output = Node<N, T>;
    #[inline]
    fn index(&self, id: NodeId) -> &Self::Output {
        &self.nodes[id as usize]
    }
}
