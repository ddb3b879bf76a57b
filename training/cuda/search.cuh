// The engine's principal-variation search (`node.rs`, `policy.rs`, `tuning.rs`), with a stack of
// its own in place of recursion.
#pragma once
#include "table.cuh"

constexpr int WIN = 30000, INFINITE = WIN + 1, LARGEST_ESTIMATE = 8000, ONE_LOGIT = 256;
constexpr int ONE_PLY = 32, MAX_PLY = 160, LONGEST_GAME = 1000;
constexpr int CERTAIN_COST = 9, SPREAD_COST = 26, LATER_COST = 0, DOUBT_COST = 25, DOUBT_GROWTH = 12;
constexpr int PRINCIPAL_SHARE = 4, ROOT_SHARE = 41, OVERDRAFT = 44, SURPLUS_COST = 89, DEFICIT_COST = 9;
constexpr int ASPIRATION = 42, LOPSIDED_SHARE = 21, CUTOFF_DISCOUNT = 35;

DEVICE bool sees_end(int score) { return abs(score) > LARGEST_ESTIMATE; }
DEVICE int delayed(int score, int plies) { return !sees_end(score) ? score : score > 0 ? score - plies : score + plies; }

DEVICE int reduction_for(int doubt, int depth, int share) {
    const int scale = 64 + DOUBT_GROWTH * min(depth, 24 * ONE_PLY) / (8 * ONE_PLY);
    return (LATER_COST + doubt * DOUBT_COST / 4) * scale / 64 * share / 64;
}

// The chance, in 256ths, that the network's favourite is not the best move.
DEVICE int spread(int doubt) {
    const int likelihood = 256.001f * exp2f(-0.3606752f * doubt);
    return 256 - 65536u / max(warp_sum(lane() < PITS ? likelihood : 0), 256);
}

// Moves are tried in the order of these keys, which end in the pit.
constexpr int NO_MOVE = 0x3FF;
DEVICE int order_key(Entry entry, unsigned playable) {
    const int rank = lane() == entry.best() ? 0 : entry.doubt(lane()) + 1;
    return playable >> lane() & 1 ? 16 * rank + lane() : NO_MOVE;
}

// A move is searched reduced, then at full depth, then with an open window, while it seems best.
enum Stage { REDUCED, FULL, OPEN };

// Whether a move that beat alpha needs a further search, which then is `stage`.
DEVICE bool advance(int& stage, bool was_reduced, bool principal) {
    if (stage == OPEN) return false;
    stage = stage == REDUCED && was_reduced ? FULL : OPEN;
    return stage == FULL || principal;
}

// A node whose moves are being tried.
struct Frame {
    Entry entry;
    int slot, alpha, beta, depth, child_depth, best, best_pit, pit, stage, reduction, principal;
    int mine;  // This lane's stones, and above them its order key.
};

// What a warp keeps in global memory while it searches.
struct Workspace {
    struct { uint4 entry, rest; int mine[32]; } stack[MAX_PLY];
    unsigned trail[LONGEST_GAME + MAX_PLY];

    static DEVICE unsigned join(int low, int high) { return (low & 0xFFFF) | high << 16; }
    DEVICE void push(int ply, const Frame& f) {
        stack[ply].entry = f.entry.words;
        stack[ply].rest = {unsigned(f.slot) << 8 | f.best_pit << 4 | f.pit, join(f.alpha, f.beta),
                           join(f.depth, f.child_depth), join(f.best, f.reduction * 8 + f.stage * 2 + f.principal)};
        stack[ply].mine[lane()] = f.mine;
    }
    DEVICE Frame pop(int ply) const {
        const uint4 r = stack[ply].rest;
        return {{stack[ply].entry}, int(r.x >> 8), int16_t(r.y), int(r.y) >> 16, int16_t(r.z), int(r.z) >> 16,
                int16_t(r.w), int(r.x >> 4 & 15), int(r.x & 15), int(r.w >> 17 & 3), int(r.w) >> 19,
                int(r.w >> 16 & 1), stack[ply].mine[lane()]};
    }
};

template <class Network> struct Searcher {
    Network network;
    Table table;
    Workspace* space;
    int root_step;   // The root's place in the trail.
    int most_nodes;  // A search is broken off here.
    int noise = 0;   // Values are off by up to this much, by a hash of the board and `salt`.
    unsigned salt = 0;
    int nodes = 0;
    Hasher hasher;
    Group group;

    DEVICE bool is_exhausted() const { return nodes >= most_nodes; }
    DEVICE Judgement judge(Board board) const { return network.judge(Features(board, group)); }

    DEVICE Entry look_up(Board board, unsigned check, unsigned playable, unsigned& slot) const {
        Entry entry;
        if (table.probe(check, hasher.bucket(board), entry, slot)) return entry;
        auto [value, logit] = judge(board);
        if (noise) value += int(__umulhi(mixed(check ^ salt), 2 * noise + 1)) - noise;
        if (!(playable >> lane() & 1)) logit = -(1 << 29);
        const int doubt = min((warp_max(logit) + 63 - logit) >> 6, MOST_DOUBT);
        entry = Entry::judged(table.stamp(check), clamp(value, -LARGEST_ESTIMATE, LARGEST_ESTIMATE), doubt);
        table.store(slot, entry);
        return entry;
    }

    // Scores a node without trying moves, or else makes it the top of the stack and returns false.
    DEVICE bool settle(Board board, int alpha, int beta, int depth, bool principal, int ply, Frame& top, int& score) {
        const Glimpse glimpse(board);
        if (glimpse.is_over()) return score = outcome(board) * (WIN - ply), true;
        const unsigned check = hasher.check(board);
        if (!glimpse.has_tuzdyk() && record_and_count(space->trail, root_step + ply, check)) return score = 0, true;

        unsigned slot;
        const Entry entry = look_up(board, check, glimpse.playable(), slot);
        const int known = delayed(entry.score(), ply);
        const int guess = (known > entry.value() ? entry.at_least() : entry.at_most()) ? known : entry.value();
        if (!principal && !sees_end(beta)) {
            const int gap = clamp(guess, -LARGEST_ESTIMATE, LARGEST_ESTIMATE) - beta;
            const unsigned unit = ONE_LOGIT + abs(beta) * LOPSIDED_SHARE / 64;
            depth -= unsigned(gap >= 0 ? gap * SURPLUS_COST : -gap * DEFICIT_COST) / unit;
        }
        const bool decides = known >= beta ? entry.at_least() : entry.at_most();
        if (!principal && decides && entry.depth() >= depth) return score = known, true;
        if (depth <= 0 || ply + 1 >= MAX_PLY) return score = guess, true;

        if (ply > 1) space->push(ply - 1, top);
        const int child_depth = depth - CERTAIN_COST - SPREAD_COST * spread(entry.doubt(lane())) / 256;
        const int key = order_key(entry, glimpse.playable());
        top = {entry, int(slot), alpha, beta, depth, child_depth, -INFINITE, NO_PIT, warp_min(key) & 15,
               OPEN, 0, principal, board | key << 8};
        return false;
    }

    // Takes the score of the move being tried. Returns whether the node has another search to make.
    DEVICE bool go_on(Frame& f, int score) const {
        if (score > f.alpha && advance(f.stage, f.reduction > 0 && f.child_depth > 0, f.principal)) return true;
        f.best = max(f.best, score);
        if (score > f.alpha) f.alpha = score, f.best_pit = f.pit;
        if (score >= f.beta) return false;
        if (lane() == f.pit) f.mine |= NO_MOVE << 8;
        const int key = warp_min(f.mine >> 8);
        if (key == NO_MOVE) return false;
        f.pit = key & 15, f.stage = REDUCED;
        f.reduction = reduction_for((key >> 4) - 1, f.child_depth, f.principal ? PRINCIPAL_SHARE : 64);
        return f.child_depth - f.reduction >= -OVERDRAFT || f.best < -LARGEST_ESTIMATE;
    }

    // Scores a child of the root for its mover. Means nothing if the nodes run out.
    DEVICE int search(Board board, int alpha, int beta, int depth, bool principal) {
        Frame top = {};
        for (int ply = 1;; ply++) {
            nodes++;
            int score;
            if (settle(board, alpha, beta, depth, principal, ply, top, score)) {
                if (is_exhausted()) return score;
                while (--ply && !go_on(top, -score)) {
                    score = top.best;
                    if (!top.principal && score > top.beta && !sees_end(score) && !sees_end(top.beta))
                        score -= (score - top.beta) * CUTOFF_DISCOUNT / 64;
                    const bool raised = top.best_pit != NO_PIT;
                    table.store(top.slot, top.entry.searched(delayed(score, -ply), top.depth,
                                                             raised ? top.best_pit : top.entry.best(),
                                                             raised, score < top.beta));
                    if (ply > 1) top = space->pop(ply - 1);
                }
                if (!ply) return score;
            }
            board = play(top.mine & 255, top.pit);
            alpha = top.stage == OPEN ? -top.beta : -top.alpha - 1, beta = -top.alpha;
            depth = top.child_depth - (top.stage == REDUCED ? top.reduction : 0);
            principal = top.principal && top.stage == OPEN;
        }
    }
};
