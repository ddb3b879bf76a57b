// Games between two players, and single searches, from given openings.
#pragma once
#include "root.cuh"

struct Player {
    AnyNetwork network;
    int64_t nodes;
};

// An opening is its pits, from 1, as decimal digits with the first move last.
struct Pairing { int64_t opening, white; };
// White's half points, and a hash of the moves that tells games apart.
struct Scoresheet { int64_t half_points, plies, nodes, fingerprint; };

struct Match {
    Player players[2];
    uint4* tables;
    Workspace* spaces;
    const Pairing* pairings;
    Scoresheet* sheets;
    Counter* begun;
    int64_t buckets, games, noise, seed;
};

DEVICE void play_match(const Match& job) {
    const int warp = warp_in_grid();
    Searcher<AnyNetwork> searcher = {{}, {nullptr, unsigned(job.buckets), 0}, pinned(job.spaces + warp)};
    searcher.noise = job.noise;
    for (Counter game; (game = take(job.begun, 1)) < job.games;) {
        uint4* tables = job.tables + warp * 8 * job.buckets;
        Table{tables, unsigned(2 * job.buckets), 0}.clear();
        int64_t opening = job.pairings[game].opening;
        Scoresheet sheet = {1, 0, 0, 0};
        for (Board board = start_board(); sheet.plies < LONGEST_GAME; sheet.plies++) {
            const int ply = sheet.plies, seat = (job.pairings[game].white + ply) & 1;
            const Glimpse glimpse(board);
            if (glimpse.is_over()) {
                sheet.half_points += ply & 1 ? -outcome(board) : outcome(board);
                break;
            }
            if (!glimpse.has_tuzdyk() && record_and_count(searcher.space->trail, ply, searcher.hasher.check(board)) >= 2)
                break;
            int pit = opening % 10 - 1;
            opening /= 10;
            if (pit < 0) {
                const Player player = seat ? job.players[1] : job.players[0];
                searcher.network = player.network, searcher.most_nodes = player.nodes;
                searcher.table.slots = pinned(tables + seat * 4 * job.buckets), searcher.table.age = ply / 2;
                searcher.root_step = ply, searcher.salt = mixed(job.seed << 32 | (2 * game + seat));
                pit = think(searcher, board, player.nodes).best_pit();
                sheet.nodes += searcher.nodes;
            }
            sheet.fingerprint = mixed(sheet.fingerprint + pit + 1);
            board = play(board, pit);
        }
        job.sheets[game] = sheet;
    }
}

struct Verdict { int64_t pit, score, nodes, depth, finished; };

struct Analysis {
    Player player;
    uint4* tables;
    Workspace* spaces;
    const uint8_t (*boards)[32];
    Verdict* verdicts;
    Counter* begun;
    int64_t buckets, count;
};

// Searches each board from an empty table, finishing the depth at which it passes the nodes.
DEVICE void analyse(const Analysis& job) {
    const int warp = warp_in_grid();
    Searcher<AnyNetwork> searcher = {
        job.player.network, {job.tables + warp * 4 * job.buckets, unsigned(job.buckets), 0}, job.spaces + warp, 0,
        int(8 * job.player.nodes + PITS)};
    for (Counter index; (index = take(job.begun, 1)) < job.count;) {
        const Board board = place() <= HOLE ? job.boards[index][lane()] : 0;
        searcher.table.clear();
        searcher.space->trail[0] = searcher.hasher.check(board);
        const RootMoves moves = think(searcher, board, job.player.nodes);
        job.verdicts[index] = {moves.best_pit(), moves.best_score(), searcher.nodes, moves.depth,
                               !searcher.is_exhausted()};
    }
}
