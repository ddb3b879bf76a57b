// Self-play as in the engine's `episode.rs`, with more attention to openings.
// Games outlive a launch, and their positions go to the replay ring when they end.
#pragma once
#include "root.cuh"

constexpr int LONGEST_EPISODE = 500, EXPLORE_EVERY = 40, PLAY_OUT_EVERY = 12, DECIDED = 7 * ONE_LOGIT / 2;
// How much of a target comes from later play. A sample holds a target for each.
constexpr float HINDSIGHT = 0.8f, LONG_HINDSIGHT = 0.93f;
// In a plausible opening, moves this far behind the best are e times rarer.
constexpr float TEMPERATURE = 40;

// A sample is a board with these in its unused lanes. Targets take two, in 65,535ths.
constexpr int BEST_PIT = 11, TARGET = 12, LONG_TARGET = 14, CONTINUES = OTHER + 11;

struct Plan {
    Random random;
    int steps, root_step, longest, random_plies, plausible_plies, plays_out;

    // Half of the games open as the engine's do, with 2 to 8 random moves. The others open with up
    // to 4, and then with plausible ones. Half of each kind stop after the middle game has begun.
    DEVICE void begin() {
        const bool plausible = random.below(2);
        steps = root_step = 0;
        random_plies = plausible ? random.between(0, 4) : random.between(2, 8);
        plausible_plies = plausible ? random.between(6, 20) : 0;
        longest = random.below(2) ? random.between(30, 60) : LONGEST_EPISODE;
        plays_out = random.below(PLAY_OUT_EVERY) == 0;
    }

    DEVICE int choose(const RootMoves& moves) {
        if (steps < random_plies || random.below(EXPLORE_EVERY) == 0)
            return from_lane(moves.pit, random.below(moves.count));
        if (steps >= plausible_plies) return moves.best_pit();
        const float uniform = ((mixed(random.next() + lane()) >> 41) + 0.5f) / (1 << 23);
        const int appeal = min(moves.score, moves.best_score()) - int(TEMPERATURE * logf(-logf(uniform)));
        return warp_max(lane() < moves.count ? 16 * appeal + moves.pit : -(1 << 30)) & 15;
    }
};

struct Episode {
    Plan plan;  // All zero before the first game.
    uint8_t boards[LONGEST_EPISODE + 1][32];
    float points[LONGEST_EPISODE];
};

struct SelfPlay {
    const uint4* weights;
    uint4* tables;
    Workspace* spaces;
    Episode* episodes;
    uint8_t (*ring)[32];
    Counter *moves_begun, *samples, *nodes_visited, *games;
    int64_t buckets, ring_size, moves, nodes, seed, width;
};

// Shares the kazans out anew so that the game is open again. Returns false if no split does that.
template <class Network> DEVICE bool even_out(const Searcher<Network>& searcher, Board& board, Random& random) {
    const int won = from_lane(board, KAZAN) + from_lane(board, OTHER + KAZAN);
    const int wanted = random.between(-ONE_LOGIT, ONE_LOGIT);
    int nearest = 1 << 20;
    for (int low = max(won - HALF_OF_STONES, 0), high = min(won, HALF_OF_STONES); low <= high;) {
        const int own = (low + high) / 2;
        const Board split = lane() == KAZAN ? own : lane() == OTHER + KAZAN ? won - own : board;
        const int value = searcher.judge(split).value;
        if (abs(value - wanted) < abs(nearest - wanted)) nearest = value, board = split;
        if (value < wanted) low = own + 1; else high = own - 1;
    }
    return Glimpse(board).playable() && abs(nearest) < DECIDED;
}

// `ending` is the points of the side that would move next.
DEVICE void write_samples(const SelfPlay& job, const Episode& episode, int steps, float ending) {
    int64_t at = take(job.samples, steps) % job.ring_size;
    take(job.games, 1);
    float later = ending;
    for (int step = steps - 1; step >= 0; step--) {
        int byte = episode.boards[step][lane()];
        const float hindsight = !from_lane(byte, CONTINUES) ? 0 : lane() < LONG_TARGET ? HINDSIGHT : LONG_HINDSIGHT;
        later = hindsight * (1 - later) + (1 - hindsight) * episode.points[step];
        if (lane() >= TARGET && lane() < OTHER) byte = int(later * 65535 + 0.5f) >> 8 * (lane() & 1);
        job.ring[at][lane()] = byte;
        if (++at == job.ring_size) at = 0;
    }
}

template <int BLOCKS> DEVICE void self_play(const SelfPlay& job) {
    const int warp = warp_in_grid();
    Episode& episode = job.episodes[warp];
    Plan plan = episode.plan;
    Searcher<ResidentNetwork<BLOCKS>> searcher = {
        {job.weights}, {pinned(job.tables + warp * 4 * job.buckets), unsigned(job.buckets), 0},
        pinned(job.spaces + warp), 0, int(8 * job.nodes + PITS)};
    searcher.network.load();
    if (!plan.random.state) plan.random.state = mixed(job.seed << 32 | (warp + 1));
    Board board = episode.boards[plan.steps][lane()];

    while (take(job.moves_begun, 1) < job.moves) {
        if (plan.steps == 0) plan.begin(), searcher.table.clear(), board = start_board();
        searcher.table.age = plan.steps, searcher.root_step = plan.root_step;
        searcher.space->trail[plan.root_step] = searcher.hasher.check(board);
        const RootMoves moves = think(searcher, board, job.nodes);
        if (lane() == 0) atomicAdd(job.nodes_visited, Counter(searcher.nodes));

        const int best_pit = moves.best_pit(), score = moves.best_score(), pit = plan.choose(moves);
        const bool redeal = !plan.plays_out && abs(score) > DECIDED && plan.random.below(3) == 0;
        const bool stops = plan.steps + 1 == plan.longest;
        const bool continues = pit == best_pit && !redeal && !stops;
        episode.boards[plan.steps][lane()] = lane() == BEST_PIT ? best_pit : lane() == CONTINUES ? continues : board;
        episode.points[plan.steps++] = 1 / (1 + expf(-clamp(score, -LARGEST_ESTIMATE, LARGEST_ESTIMATE) / float(ONE_LOGIT)));
        board = play(board, pit);
        plan.root_step = redeal ? 0 : plan.root_step + 1;
        if (stops || (redeal && !even_out(searcher, board, plan.random)) || Glimpse(board).is_over()) {
            write_samples(job, episode, plan.steps, 0.5f + 0.5f * outcome(board));
            plan.steps = 0;
        }
    }
    episode.boards[plan.steps][lane()] = board;
    episode.plan = plan;
}
