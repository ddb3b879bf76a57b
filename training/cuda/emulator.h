// Runs the kernels on a processor, slowly, for checks without a GPU.
// A block is one warp, whose lanes are coroutines that take turns at every exchange.
#pragma once
#include <setjmp.h>
#include <ucontext.h>

#include <algorithm>
#include <cmath>
#include <functional>

#define DEVICE inline
#define __global__
#define __launch_bounds__(...)
#define LAUNCH(kernel, blocks, warps, shared, stream, ...) \
    emulator::launch((blocks) * (warps), [&] { kernel(__VA_ARGS__); })

using std::abs, std::max, std::min;
struct alignas(16) uint4 { unsigned x, y, z, w; };
static struct { int x; } threadIdx, blockIdx, blockDim{32};
static uint4 shared_memory[1 << 14];

namespace emulator {
static jmp_buf paused[32], host;
static ucontext_t fresh[32];
static char stacks[32][1 << 16];
static int started, turns[32], offers[2][32];
static std::function<void()> body;

[[noreturn]] inline void resume(int lane) {
    threadIdx.x = lane;
    if (lane == started) setcontext(&fresh[started++]);
    _longjmp(paused[lane], 1);
}

// Waits until every lane has made its offer, and returns them all.
[[gnu::noinline]] inline const int* exchange(int offer) {
    int* row = offers[turns[threadIdx.x]++ & 1];
    row[threadIdx.x] = offer;
    if (!_setjmp(paused[threadIdx.x])) resume((threadIdx.x + 1) % 32);
    return offers[~turns[threadIdx.x] & 1];
}

inline void run_lane() {
    body();
    if (turns[threadIdx.x] != turns[0]) abort();
    if (threadIdx.x < 31) resume(threadIdx.x + 1);
    _longjmp(host, 1);
}

inline int launch(int warps, std::function<void()> kernel) {
    body = kernel;
    for (blockIdx.x = 0; blockIdx.x < warps; blockIdx.x++) {
        for (int lane = 0; lane < 32; lane++) {
            getcontext(&fresh[lane]);
            fresh[lane].uc_stack = {stacks[lane], 0, sizeof stacks[lane]};
            makecontext(&fresh[lane], run_lane, 0);
            turns[lane] = started = 0;
        }
        if (!_setjmp(host)) resume(0);
    }
    return 0;
}

template <class Fold> int reduce(int offer, Fold fold) {
    const int* all = exchange(offer);
    int result = all[0];
    for (int lane = 1; lane < 32; lane++) result = fold(result, all[lane]);
    return result;
}
}  // namespace emulator

inline void __syncwarp() { emulator::exchange(0); }
inline void __syncthreads() { emulator::exchange(0); }
inline int __shfl_sync(unsigned, int value, int source) { return emulator::exchange(value)[source & 31]; }
inline int __reduce_add_sync(unsigned, int value) { return emulator::reduce(value, std::plus<unsigned>()); }
inline int __reduce_or_sync(unsigned, int value) { return emulator::reduce(value, std::bit_or<int>()); }
inline int __reduce_min_sync(unsigned, int value) { return emulator::reduce(value, [](int a, int b) { return min(a, b); }); }
inline int __reduce_max_sync(unsigned, int value) { return emulator::reduce(value, [](int a, int b) { return max(a, b); }); }
inline unsigned __ballot_sync(unsigned, bool holds) { return __reduce_or_sync(0, unsigned(holds) << threadIdx.x); }

template <class T> T __ldg(const T* address) { return *address; }
template <class T> T atomicAdd(T* address, T amount) { return (*address += amount) - amount; }
inline int __popc(unsigned bits) { return __builtin_popcount(bits); }
inline int __ffs(unsigned bits) { return __builtin_ffs(bits); }
inline int __clz(unsigned bits) { return bits ? __builtin_clz(bits) : 32; }
inline unsigned __umulhi(unsigned a, unsigned b) { return uint64_t(a) * b >> 32; }
inline unsigned __vmaxu2(unsigned a, unsigned b) { return max(a >> 16, b >> 16) << 16 | max(a & 65535, b & 65535); }
inline unsigned __vminu2(unsigned a, unsigned b) { return min(a >> 16, b >> 16) << 16 | min(a & 65535, b & 65535); }
inline int __dp2a_lo(int a, int b, int sum) { return sum + int16_t(a) * int8_t(b) + (a >> 16) * int8_t(b >> 8); }
inline int __dp2a_hi(int a, int b, int sum) { return __dp2a_lo(a, b >> 16, sum); }
