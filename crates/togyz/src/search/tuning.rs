//! The search's tunable numbers. Change them only on the evidence of a match, and change
//! `training/cuda/search.cuh` with them.

/// Depth is counted in fractions of a ply, since a move costs more the less likely it is.
pub(crate) const ONE_PLY: i32 = 32;

/// One of the numbers, as the tuner sees it.
pub(crate) struct Parameter {
    pub(crate) name: &'static str,
    /// The search ends, and nothing overflows, between these.
    pub(crate) least: i32,
    pub(crate) most: i32,
    /// A change that is just large enough to show in games.
    pub(crate) step: i32,
}

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $least:literal..=$most:literal by $step:literal;)*) => {
        /// The numbers that shape the search. Which there are may change in any release.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        pub(crate) const PARAMETERS: &[Parameter] =
            &[$(Parameter { name: stringify!($name), least: $least, most: $most, step: $step },)*];

        impl Tuning {
            /// In the order of [`PARAMETERS`].
            pub(crate) fn values_mut(&mut self) -> [&mut i32; PARAMETERS.len()] {
                [$(&mut self.$name,)*]
            }
        }
    };
}

tuning! {
    /// The depth that a certain move costs.
    certain_cost = 9, 2..=64 by 5;
    /// What is added when the network has no favourite.
    spread_cost = 26, 0..=128 by 10;
    /// What is added for any move but the first.
    later_cost = 0, 0..=128 by 9;
    /// What is added for each unit of log-odds by which a later move is doubted.
    doubt_cost = 25, 0..=128 by 9;
    /// The share of that, in 64ths, that grows with each further eight plies of depth.
    doubt_growth = 12, 0..=128 by 14;
    /// The share of a later move's added cost, in 64ths, that counts on the principal line.
    principal_share = 4, 0..=96 by 16;
    /// The same at the root.
    root_share = 41, 0..=96 by 14;
    /// A later move is skipped if it would overdraw the depth by this much.
    overdraft = 44, 0..=256 by 22;
    /// The depth lost for each unit of log-odds by which a node seems to be above the window.
    surplus_cost = 89, 0..=400 by 30;
    /// The same below the window.
    deficit_cost = 9, 0..=400 by 20;
    /// Half the width of the first window around the last score.
    aspiration = 42, 2..=256 by 14;
    /// The share, in 64ths, of a window's distance from level that is added to that unit: the
    /// network is less exact about a lopsided game.
    lopsided_share = 21, 0..=128 by 16;
    /// The share, in 64ths, that is taken off a score's surplus over the window. It is a bound from
    /// a search that stopped at the first good move.
    cutoff_discount = 35, 0..=64 by 16;
}
