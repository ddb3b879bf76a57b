// Iterative deepening with aspiration windows, as in the engine's `root.rs`.
#pragma once
#include "search.cuh"

constexpr int MAX_DEPTH = 120;

// The root's moves, one in each of the first `count` lanes, best first.
struct RootMoves {
    int count, pit, score;
    int depth;  // The last that was finished.

    DEVICE int best_pit() const { return from_lane(pit, 0); }
    DEVICE int best_score() const { return from_lane(score, 0); }
    DEVICE void take_from(int source) { pit = from_lane(pit, source), score = from_lane(score, source); }
    DEVICE void promote(int index) { take_from(lane() == 0 ? index : lane() <= index ? lane() - 1 : lane()); }

    // Puts the lanes in the order of their keys, keeping that of equal ones.
    DEVICE void sort_by(int key) {
        constexpr int DONE = 1 << 30;
        int source = lane();
        key = lane() < PITS ? 16 * key + lane() : DONE;
        for (int rank = 0; rank < count; rank++) {
            const int next = warp_min(key) & 15;
            if (lane() == rank) source = next;
            if (lane() == next) key = DONE;
        }
        take_from(source);
    }
};

DEVICE int widen(int edge) { return !sees_end(edge) ? edge : edge > 0 ? INFINITE : -INFINITE; }

// Deepens until `enough` nodes are visited. Depth 1 is one look at each move, with an open window.
// `search` is called from one place only, since each call is inlined.
template <class Network> DEVICE RootMoves think(Searcher<Network>& searcher, Board board, int enough) {
    const unsigned playable = Glimpse(board).playable();
    unsigned slot;
    const Entry entry = searcher.look_up(board, searcher.hasher.check(board), playable, slot);
    const int doubts = entry.doubt(lane());
    RootMoves moves = {__popc(playable), lane(), -INFINITE};
    moves.sort_by(order_key(entry, playable));
    searcher.nodes = 0;

    for (int plies = 1; plies <= MAX_DEPTH; plies++) {
        const int last = moves.best_score(), depth = (plies - 1) * ONE_PLY;
        if (plies > 1 && (searcher.nodes >= enough || sees_end(last))) break;
        int width = ASPIRATION + abs(last) / 8;
        int low = plies == 1 ? -INFINITE : widen(last - width), beta = plies == 1 ? INFINITE : widen(last + width);
        for (;;) {
            int alpha = low, best = -INFINITE;
            for (int index = 0; index < moves.count && best < beta; index++) {
                const int pit = from_lane(moves.pit, index);
                const int reduction = reduction_for(from_lane(doubts, pit), depth, ROOT_SHARE);
                int stage = index == 0 || plies == 1 ? OPEN : REDUCED, score;
                do {
                    score = -searcher.search(play(board, pit), stage == OPEN ? -beta : -alpha - 1, -alpha,
                                             depth - (stage == REDUCED ? reduction : 0), stage == OPEN);
                    if (plies > 1 && searcher.is_exhausted()) return moves;
                } while (score > alpha && advance(stage, reduction > 0, true));
                best = max(best, score);
                if (score > alpha && lane() == index) moves.score = score;
                if (score > alpha && plies > 1) alpha = score, moves.promote(index);
            }
            width *= 2;
            if (best <= low) low = min(widen(best - width), best - 1);
            else if (best >= beta) beta = max(widen(best + width), best + 1);
            else break;
        }
        if (plies == 1) moves.sort_by(-moves.score);
        moves.depth = plies;
    }
    return moves;
}
