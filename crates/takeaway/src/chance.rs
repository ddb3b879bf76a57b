//! Draws that a seed repeats on every machine. `fastrand`'s own depend on the width of a `usize`.

use fastrand::Rng;

pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, rng.u64(..=last as u64) as usize);
    }
}

pub(crate) fn choice<'a, T>(rng: &mut Rng, items: &'a [T]) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[rng.u64(..items.len() as u64) as usize])
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_seed_draws_what_it_always_has() {
    let [mut ours, mut theirs] = [7; 2].map(Rng::with_seed);
    let [mut one, mut other] = [(); 2].map(|()| Vec::from_iter(0..50));
    shuffle(&mut ours, &mut one);
    theirs.shuffle(&mut other);
    assert_eq!((choice(&mut ours, &one), &one), (theirs.choice(&other), &other));
}
