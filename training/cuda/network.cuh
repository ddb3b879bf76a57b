// The network, in the engine's whole-number arithmetic, so both give the same answers.
// `netfile.py` lays the weights out: eight heads, then the input rows.
#pragma once
#include "features.cuh"

// Added to each input weight, so that one 32-bit addition sums two of them without a carry.
constexpr unsigned OFFSET = 1000;

// The same value in every lane, and in each pit's lane its logit.
struct Judgement { int value, logit; };

// A block is 128 sums, which make 32 pairs of products: one pair for each lane.
template <int BLOCKS> struct Head {
    uint4 mixing[8 * BLOCKS][32];
    int policy[PITS][BLOCKS][32];
    int bias[32], output[32];
    int last_biases[32];  // The pits' logits, then the value.
};

template <int BLOCKS> DEVICE void sum_rows(const void* rows, const uint4* chosen, unsigned* sums) {
    const char* mine = pinned((const char*)rows + lane() * 16);
#pragma unroll
    for (int index = 0; index < ACTIVE; index++) {
        const uint4 four = chosen[index / 4];
        const unsigned row = index % 4 == 0 ? four.x : index % 4 == 1 ? four.y : index % 4 == 2 ? four.z : four.w;
#pragma unroll
        for (int at = 0; at < BLOCKS / 2; at++) {
            const uint4 part = __ldg((const uint4*)(mine + size_t(row) * (256 * BLOCKS)) + 32 * at);
            sums[4 * at] += part.x, sums[4 * at + 1] += part.y;
            sums[4 * at + 2] += part.z, sums[4 * at + 3] += part.w;
        }
    }
}

// Two products as four bytes: the low six bits of each, then the high six of each.
DEVICE int multiply(unsigned left, unsigned right) {
    constexpr unsigned ZERO = ACTIVE * OFFSET * 0x10001, FULL = ZERO + 255 * 0x10001;
    left = __vminu2(__vmaxu2(left, ZERO), FULL) - ZERO;
    right = __vminu2(__vmaxu2(right, ZERO), FULL) - ZERO;
    const unsigned first = (left & 255) * (right & 255), second = (left >> 16) * (right >> 16);
    return (first >> 4 & 63) | (second << 4 & 63 << 8) | (first >> 10) << 16 | (second >> 10) << 24;
}

struct Dot {
    int low = 0, high = 0;

    DEVICE void add(int weights, int pair) {
        low = __dp2a_lo(weights, pair, low), high = __dp2a_hi(weights, pair, high);
    }
    DEVICE int total() const { return low + 64 * high; }
};

// `scratch` is this warp's shared memory, of 32 words for each block.
template <int BLOCKS>
DEVICE Judgement judge_with(const Head<BLOCKS>* heads, const void* rows, Features features, uint4* scratch) {
    ((int*)scratch)[lane()] = features.row;
    __syncwarp();
    unsigned sums[2 * BLOCKS] = {};
    sum_rows<BLOCKS>(rows, scratch, sums);
    __syncwarp();
    int pairs[BLOCKS];
#pragma unroll
    for (int block = 0; block < BLOCKS; block++)
        ((int*)scratch)[32 * block + lane()] = pairs[block] = multiply(sums[2 * block], sums[2 * block + 1]);
    __syncwarp();

    const Head<BLOCKS>& head = heads[features.phase];
    Dot unit;
#pragma unroll
    for (int at = 0; at < 8 * BLOCKS; at++) {
        const uint4 weights = head.mixing[at][lane()], four = scratch[at];
        unit.add(weights.x, four.x), unit.add(weights.y, four.y);
        unit.add(weights.z, four.z), unit.add(weights.w, four.w);
    }
    __syncwarp();
    const int hidden = clamp((unit.total() + head.bias[lane()]) >> 12, 0, 4096);
    const int value = hidden * head.output[lane()];

    int logit = 0;
#pragma unroll
    for (int pit = 0; pit < PITS; pit++) {
        Dot share;
#pragma unroll
        for (int block = 0; block < BLOCKS; block++) share.add(head.policy[pit][block][lane()], pairs[block]);
        const int sum = warp_sum(share.total());
        if (lane() == pit) logit = sum;
    }
    const int bias = head.last_biases[lane()];
    return {warp_sum(value + (lane() == PITS ? bias : 0)) >> 11, (logit + bias) >> 14};
}

// A network with its heads in shared memory.
template <int BLOCKS> struct ResidentNetwork {
    static constexpr int HEADS = PHASES * sizeof(Head<BLOCKS>) / sizeof(uint4), SCRATCH = 8 * BLOCKS;
    const uint4* weights;

    static constexpr int shared_bytes(int warps) { return (HEADS + warps * SCRATCH) * sizeof(uint4); }
    DEVICE void load() const {
        for (int at = threadIdx.x; at < HEADS; at += blockDim.x) shared_memory[at] = weights[at];
        __syncthreads();
    }
    DEVICE Judgement judge(Features features) const {
        uint4* scratch = shared_memory + HEADS + warp_in_block() * SCRATCH;
        return judge_with((const Head<BLOCKS>*)shared_memory, weights + HEADS, features, scratch);
    }
};

// A network of width 256 or 512.
struct AnyNetwork {
    static constexpr int SCRATCH = 32;
    const uint4* weights;
    int64_t width;

    static constexpr int shared_bytes(int warps) { return warps * SCRATCH * sizeof(uint4); }
    template <int BLOCKS> DEVICE Judgement judge_as(Features features) const {
        const auto* heads = (const Head<BLOCKS>*)weights;
        return judge_with(heads, heads + PHASES, features, shared_memory + warp_in_block() * SCRATCH);
    }
    DEVICE Judgement judge(Features features) const {
        return width == 256 ? judge_as<2>(features) : judge_as<4>(features);
    }
};
