// Biomes from height, warmth and moisture. Forest and hills take their shares; the climate decides the rest.
#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <vector>

#include "algo/smooth_field.hpp"
#include "base/integer_math.hpp"
#include "base/runs.hpp"
#include "generate/land/shares.hpp"
#include "generate/land/speckle.hpp"
#include "generate/stages.hpp"
#include "recipe/latitude.hpp"

namespace realmgen {
namespace {

// Warmth and moisture both run from 0 to 255.
constexpr int freezing = 40;
constexpr int tundra_warmth = 52;
constexpr int desert_warmth = 140;
constexpr int desert_moisture = 55;
constexpr int steppe_moisture = 94;
constexpr int swamp_moisture = 172;

/// What the noise leaves for the later passes to know of a tile, so that it is worked out only once: the patchiness in
/// the upper bits, and in the lower ones the terrain that the tile gets if it stays open.
using ClimateNotes = Layer<std::uint16_t>;
constexpr int note_kinds = 64;

int count_open_tiles(const WorldDraft& draft) {
    std::vector<int> counts(Workers::band_count(draft.world.extent));
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        int count = 0;
        for (int y = band.top; y < band.bottom; ++y) {
            std::uint16_t in_row = 0;
            for (const Terrain kind : draft.world.terrain.row(y))
                in_row = static_cast<std::uint16_t>(in_row + (kind == Terrain::grassland ? 1 : 0));
            count += in_row;
        }
        counts[band.index] = count;
    });
    return std::accumulate(counts.begin(), counts.end(), 0);
}

/// Each band of rows works on its own copy.
class Climate {
public:
    Climate(const WorldDraft& draft, Random& random, ClimateNotes& notes)
        : world_(draft.world),
          settings_(draft.settings),
          notes_(notes),
          span_(square_root(world_.extent.area())),
          lowland_(level_that_covers(world_, count_open_tiles(draft) / 3)),
          weather_({random.next64(), std::max(span_ / 3, 8), 7, 50}, world_.extent.width),
          patches_({random.next64(), 6 + span_ / 64 + square_root(span_), 5, 56}, world_.extent.width),
          scores_(world_.extent.width),
          warmth_(world_.extent.width) {}

    /// Takes a row's notes, and gives its scores for forest. Both mean something only on land.
    std::span<const std::uint16_t> survey(int y) {
        const Columns land = between_the_seas(y);
        if (land.begin == land.end) return scores_;
        const std::uint16_t* patches = patches_.row(y).data();
        find_warmth(y, land);
        take_notes(y, land, patches);
        score_forest(y, land, patches);
        return scores_;
    }

private:
    struct Columns {
        int begin;
        int end;
    };

    Columns between_the_seas(int y) const {
        const std::span<const Terrain> row = world_.terrain.row(y);
        Columns land{row.front() == Terrain::sea ? end_of_run(row, 0) : 0, count_of(row)};
        constexpr int stride = 8;
        const auto all_sea = [&](int x) {
            static constexpr auto open_sea = [] {
                std::array<Terrain, stride> tiles{};
                for (Terrain& tile : tiles) tile = Terrain::sea;
                return tiles;
            }();
            return std::memcmp(&row[x], open_sea.data(), sizeof open_sea) == 0;
        };
        while (land.end - stride >= land.begin && all_sea(land.end - stride)) land.end -= stride;
        return land;
    }

    /// Colder to the north, or toward the poles, and with height.
    void find_warmth(int y, Columns land) {
        const std::uint16_t* weather = weather_.row(y).data();
        const std::uint16_t* heights = world_.elevation.row(y).data();
        const std::int16_t base = short_of(settings_.temperature * 3 - 136 + warmth_of_row(settings_, y) +
                                           lowland_ / 512 - noise_midpoint / 256);
        std::int16_t* warmth = warmth_.data();
        for (int x = land.begin; x < land.end; ++x) warmth[x] = short_of(base + weather[x] / 256 - heights[x] / 512);
    }

    void score_forest(int y, Columns land, const std::uint16_t* patches) {
        const std::int16_t* warmth = warmth_.data();
        const std::uint8_t* moisture = world_.moisture.row(y).data();
        std::uint16_t* scores = scores_.data();
        // The equator's rain goes on adding to its forests.
        const std::int16_t ample = short_of(settings_.latitudes ? 230 : swamp_moisture);
        for (int x = land.begin; x < land.end; ++x) {
            const std::int16_t cold = clamp_short(tundra_warmth + 14 - warmth[x], 0, 40);
            const std::int16_t wet = std::min(short_of(moisture[x]), ample);
            scores[x] = static_cast<std::uint16_t>(16000 + patches[x] / 2 + wet * 60 - cold * 380);
        }
    }

    void take_notes(int y, Columns land, const std::uint16_t* patches) {
        const std::int16_t* warmth = warmth_.data();
        const std::uint16_t* heights = world_.elevation.row(y).data();
        const std::uint8_t* moisture = world_.moisture.row(y).data();
        std::uint16_t* notes = notes_.row(y).data();
        const std::int16_t lowland = short_of(lowland_ / 32);
        const auto note = [](Terrain kind) { return static_cast<std::int16_t>(kind); };
        for (int x = land.begin; x < land.end; ++x) {
            const std::int16_t wet = short_of(moisture[x]);
            const std::int16_t parched = warmth[x] > desert_warmth ? note(Terrain::desert) : note(Terrain::steppe);
            // Wet, low, and in the gaps between woods.
            const std::int16_t height = std::max(short_of(heights[x] / 32 - lowland), short_of(0));
            const std::int16_t sodden =
                short_of(std::min(wet, short_of(swamp_moisture)) - height - (patches[x] / 256 - 128));
            std::int16_t kind = wet < steppe_moisture ? note(Terrain::steppe) : note(Terrain::grassland);
            kind = wet < desert_moisture ? parched : kind;
            kind = sodden > swamp_moisture + 12 ? note(Terrain::swamp) : kind;
            kind = warmth[x] < tundra_warmth ? note(Terrain::steppe) : kind;
            kind = warmth[x] < freezing ? note(Terrain::snow) : kind;
            notes[x] = static_cast<std::uint16_t>((patches[x] & -note_kinds) | kind);
        }
    }

    const WorldData& world_;
    const Settings& settings_;
    ClimateNotes& notes_;
    int span_;
    int lowland_;  ///< Swamps lie below this.
    NoiseField weather_;
    NoiseField patches_;
    std::vector<std::uint16_t> scores_;
    std::vector<std::int16_t> warmth_;
};

void grow_forest(WorldDraft& draft, ClimateNotes& notes) {
    Random random = draft.random("biomes");
    Climate climate(draft, random, notes);
    if (draft.cover.forest > 0) {
        paint_highest(
            draft.world, Terrain::forest, draft.cover.forest, [climate](int y) mutable { return climate.survey(y); },
            draft.workers);
        return;
    }
    // No scores are asked for, but the notes are still needed.
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        Climate own = climate;
        for (int y = band.top; y < band.bottom; ++y) own.survey(y);
    });
}

void mark_hills(WorldDraft& draft, const ClimateNotes& notes) {
    const auto score_row = [&, row = std::vector<std::uint16_t>(draft.world.extent.width)](int y) mutable {
        const std::uint16_t* noted = notes.row(y).data();
        const std::uint16_t* heights = draft.world.elevation.row(y).data();
        const std::span<std::uint16_t> scores = row;
        for (std::size_t x = 0; x < scores.size(); ++x)
            scores[x] = static_cast<std::uint16_t>(heights[x] / 2 + noted[x] / note_kinds);
        return scores;
    };
    paint_highest(draft.world, Terrain::hills, draft.cover.hills, score_row, draft.workers);
}

/// Snow covers hills too.
void classify_open_land(const std::uint16_t* notes, std::span<Terrain> terrain) {
    for (std::size_t x = 0; x < terrain.size(); ++x) {
        const auto kind = static_cast<Terrain>(notes[x] % note_kinds);
        const Terrain gives_way = kind == Terrain::snow ? Terrain::hills : Terrain::grassland;
        const Terrain before = terrain[x] == gives_way ? Terrain::grassland : terrain[x];
        terrain[x] = before == Terrain::grassland ? kind : before;
    }
}

void paint_climate(WorldDraft& draft) {
    // Fresh memory costs more than the notes do, so they borrow the regions' layer, which is still all zeros.
    ClimateNotes& notes = draft.world.region;
    // The rows that are sampled for a share would otherwise fault in all its huge pages on one thread.
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        for (int y = band.top; y < band.bottom; ++y) notes.row(y).front() = 0;
    });
    grow_forest(draft, notes);
    mark_hills(draft, notes);
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        for (int y = band.top; y < band.bottom; ++y) {
            const std::span<std::uint16_t> row = notes.row(y);
            classify_open_land(row.data(), draft.world.terrain.row(y));
            std::fill(row.begin(), row.end(), std::uint16_t{0});
        }
    });
}

}  // namespace

Status grow_climate_biomes(WorldDraft& draft) {
    WorldData& world = draft.world;
    paint_climate(draft);
    merge_specks(world, draft.workers);
    // Merging moved a few tiles to and from the mountains, so those are recorded again.
    for (const Terrain kind : {Terrain::grassland, Terrain::mountain, Terrain::hills, Terrain::steppe, Terrain::desert,
                               Terrain::snow, Terrain::swamp, Terrain::forest}) {
        draft.recorder.add_terrain(world.terrain, kind);
    }
    return {};
}

}  // namespace realmgen
