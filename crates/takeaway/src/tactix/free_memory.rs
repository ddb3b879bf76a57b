//! Asks the system how much memory the process could still use.

/// Linux grants memory that it does not have, and later kills the process that uses it.
#[cfg(target_os = "linux")]
pub(super) fn free_memory() -> Option<u64> {
    use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, id) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, nothing);
    // Without `/proc`, every figure is 0.
    let machine = (system.total_memory() > 0).then(|| system.available_memory())?;
    let groups = [system.process(id).and_then(|own| own.cgroup_limits()), system.cgroup_limits()];
    // A group's own `free_memory` counts cached files as used, though they give way.
    let in_groups = groups.into_iter().flatten().map(|of| of.total_memory.saturating_sub(of.rss));
    in_groups.chain([machine]).min()
}

/// Other systems refuse an allocation, or page it out.
#[cfg(not(target_os = "linux"))]
pub(super) fn free_memory() -> Option<u64> {
    None
}

#[test]
#[cfg(target_os = "linux")]
fn free_memory_is_known_and_within_the_machines() {
    let table = std::fs::read_to_string("/proc/meminfo").unwrap();
    let total_kib: u64 = table.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!((1..total_kib << 10).contains(&free_memory().unwrap()));
}
