// The kernels, and the C functions through which `kernels.py` launches them.
// Every field of a job is eight bytes wide, so Python passes one as a plain list of numbers.
#include "match.cuh"
#include "selfplay.cuh"

#ifndef WARPS
#define WARPS 32
#endif

// Makes training inputs of `count` samples: drawn at random from the first `*filled`, or in order.
struct Batch {
    const uint8_t (*samples)[32];
    const int64_t *filled, *seed;
    int64_t (*rows)[ACTIVE], *phases;
    uint8_t (*drawn)[32];
    int64_t count;
};

// For each board the nine that follow, or all zeros where there is no such move.
struct Expansion {
    const uint8_t (*boards)[32];
    uint8_t (*children)[PITS][32];
    int64_t count;
};

__global__ void batch_kernel(Batch job) {
    const int index = warp_in_grid();
    if (index >= job.count) return;
    const int64_t at = job.seed ? mixed(mixed(*job.seed) + index) % *job.filled : index;
    const int byte = job.drawn[index][lane()] = job.samples[at][lane()];
    const Features features(place() <= HOLE ? byte : 0, Group());
    if (lane() < ACTIVE) job.rows[index][lane()] = features.row;
    job.phases[index] = features.phase;
}

__global__ void expand_kernel(Expansion job) {
    const int index = warp_in_grid();
    if (index >= job.count) return;
    const Board board = job.boards[index][lane()];
    const Glimpse glimpse(board);
    for (int pit = 0; pit < PITS; pit++)
        job.children[index][pit][lane()] = !glimpse.is_over() && glimpse.playable() >> pit & 1 ? play(board, pit) : 0;
}

__global__ void __launch_bounds__(32 * WARPS, 1) narrow_self_play_kernel(SelfPlay job) { self_play<2>(job); }
__global__ void __launch_bounds__(32 * WARPS, 1) wide_self_play_kernel(SelfPlay job) { self_play<4>(job); }
__global__ void __launch_bounds__(32 * WARPS, 1) match_kernel(Match job) { play_match(job); }
__global__ void __launch_bounds__(32 * WARPS, 1) analysis_kernel(Analysis job) { analyse(job); }

extern "C" {
#ifdef __CUDACC__
int is_for_gpu() { return 1; }
#else
int is_for_gpu() { return 0; }
#endif
int warps_per_block() { return WARPS; }
int workspace_bytes() { return sizeof(Workspace); }
int episode_bytes() { return sizeof(Episode); }

int launch_batch(const Batch* job, int, void* stream) {
    return LAUNCH(batch_kernel, (job->count + 7) / 8, 8, 0, stream, *job);
}
int launch_expand(const Expansion* job, int, void* stream) {
    return LAUNCH(expand_kernel, (job->count + 7) / 8, 8, 0, stream, *job);
}
int launch_self_play(const SelfPlay* job, int blocks, void* stream) {
    if (job->width == 256)
        return LAUNCH(narrow_self_play_kernel, blocks, WARPS, ResidentNetwork<2>::shared_bytes(WARPS), stream, *job);
    return LAUNCH(wide_self_play_kernel, blocks, WARPS, ResidentNetwork<4>::shared_bytes(WARPS), stream, *job);
}
int launch_match(const Match* job, int blocks, void* stream) {
    return LAUNCH(match_kernel, blocks, WARPS, AnyNetwork::shared_bytes(WARPS), stream, *job);
}
int launch_analysis(const Analysis* job, int blocks, void* stream) {
    return LAUNCH(analysis_kernel, blocks, WARPS, AnyNetwork::shared_bytes(WARPS), stream, *job);
}
}
