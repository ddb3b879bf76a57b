//! Finds the cheapest series of choices, and the choices that another series as cheap makes otherwise.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The most states that are kept after a step.
const WIDTH: usize = 400;
/// The most states in all steps together. Text that only looks like a bulletin narrows the beam.
const BUDGET: usize = 150_000;
/// A state that costs this much more than the best is dropped.
const MARGIN: i32 = 40;

/// A step's choice.
#[derive(Clone, Debug)]
pub(super) struct Chosen<C> {
    pub(super) choice: C,
    /// Another that is no dearer.
    pub(super) rival: Option<C>,
}

struct Node<C> {
    choice: C,
    /// Its index in the step before.
    parent: usize,
    /// Another way here at the same cost.
    tie: Option<(C, usize)>,
}

/// `options` gives at least one choice for a step and a state, each with its cost and next state.
pub(super) fn cheapest<S: Clone + Default + Eq + Hash, C: Copy + Eq>(
    steps: usize,
    mut options: impl FnMut(usize, &S) -> Vec<(C, i32, S)>,
) -> Vec<Chosen<C>> {
    let width = (BUDGET / steps.max(1)).clamp(1, WIDTH);
    let (mut states, mut layers) = (vec![(0, S::default())], Vec::new());
    for step in 0..steps {
        let mut reached: Vec<((i32, S), Node<C>)> = Vec::new();
        let mut places = FxHashMap::default();
        for (parent, (so_far, state)) in states.iter().enumerate() {
            for (choice, cost, next) in options(step, state) {
                // After the last step all ways meet, so that their ties show.
                let next = if step + 1 == steps { S::default() } else { next };
                let (cost, node) = (so_far + cost, Node { choice, parent, tie: None });
                match places.entry(next) {
                    Entry::Vacant(place) => {
                        reached.push(((cost, place.key().clone()), node));
                        place.insert(reached.len() - 1);
                    }
                    Entry::Occupied(place) => match &mut reached[*place.get()] {
                        ((best, _), known) if cost < *best => (*best, *known) = (cost, node),
                        ((best, _), known) if cost == *best => known.tie = Some((choice, parent)),
                        _ => {}
                    },
                }
            }
        }
        reached.sort_by_key(|((cost, _), _)| *cost);
        let dearest = reached[0].0.0 + MARGIN;
        let kept = reached.into_iter().take(width).take_while(|((cost, _), _)| *cost <= dearest);
        let layer: Vec<Node<C>>;
        (states, layer) = kept.unzip();
        layers.push(layer);
    }
    trace(&layers)
}

fn trace<C: Copy + Eq>(layers: &[Vec<Node<C>>]) -> Vec<Chosen<C>> {
    let (mut at, mut rivals, mut chosen) = (0, Vec::<usize>::new(), Vec::new());
    for layer in layers.iter().rev() {
        let node = &layer[at];
        let others = rivals.iter().map(|&other| (layer[other].choice, layer[other].parent));
        let others: Vec<(C, usize)> = others.chain(node.tie).collect();
        let rival = others.iter().map(|(choice, _)| *choice).find(|choice| *choice != node.choice);
        chosen.push(Chosen { choice: node.choice, rival });
        at = node.parent;
        rivals = others.iter().map(|(_, parent)| *parent).filter(|&other| other != at).collect();
        rivals.sort_unstable();
        rivals.dedup();
    }
    chosen.reverse();
    chosen
}
