use kumalak_core::{Limits, Obstacle, Timer};

/// For limits that name none.
const DEFAULT_MEMORY: u64 = 512 << 20;
const NODES_BETWEEN_LOOKS: u64 = 1024;

/// What is left of a call's limits. A node is a position, or about as much work on nim-values.
pub(super) struct Budget {
    pub timer: Timer,
    pub nodes: u64,
    most_nodes: u64,
    next_look: u64,
    memory: u64,
    /// Once it is spent, it stays so.
    obstacle: Option<Obstacle>,
}

impl Budget {
    pub fn start(limits: &Limits) -> Self {
        Self {
            timer: limits.start(),
            nodes: 0,
            most_nodes: limits.nodes().unwrap_or(u64::MAX),
            next_look: NODES_BETWEEN_LOOKS,
            memory: limits.memory().filter(|&bytes| bytes < u64::MAX).unwrap_or(DEFAULT_MEMORY),
            obstacle: None,
        }
    }

    /// Allows no more than `nodes` from now on.
    pub fn cap(&mut self, nodes: u64) {
        self.most_nodes = self.most_nodes.min(self.nodes.saturating_add(nodes));
    }

    pub fn spend(&mut self, nodes: u64) -> Result<(), Obstacle> {
        self.nodes += nodes;
        if self.nodes > self.most_nodes {
            self.obstacle.get_or_insert(Obstacle::Time);
        } else if self.nodes >= self.next_look && self.obstacle.is_none() {
            self.next_look = self.nodes + NODES_BETWEEN_LOOKS;
            self.obstacle = self.timer.obstacle();
        }
        self.obstacle.map_or(Ok(()), Err)
    }

    /// Checks that a table of `bytes` has room to double, which is how it grows.
    pub fn hold(&mut self, bytes: usize) -> Result<(), Obstacle> {
        let (bytes, limit) = (bytes as u64, self.memory);
        if 2 * bytes > limit {
            // While it is moved, the old one is there too.
            self.obstacle.get_or_insert(Obstacle::Memory { needed: 3 * bytes, limit });
        }
        self.obstacle.map_or(Ok(()), Err)
    }
}
