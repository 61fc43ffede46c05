// The public film of a campaign. It takes its headlines from the history, so a game need not pass on its events.
#include "formats/exports/export_files.hpp"
#include "render/film/campaign_film.hpp"

namespace realmgen {

struct TimeLapse::Scenes {
    /// A campaign that was saved and loaded again has an equal world, but not the same one.
    bool is_of(const Campaign& campaign) const {
        return &data_of(campaign.world()) == &data_of(world) || was_edited_into(data_of(campaign.world())) ||
               campaign.world().hash() == world.hash();
    }

    bool was_edited_into(const WorldData& later) const {
        const WorldData& watched = data_of(world);
        if (later.recipe.edits.size() <= watched.recipe.edits.size()) return false;
        Recipe earlier = later.recipe;
        earlier.edits.resize(watched.recipe.edits.size());
        return earlier == watched.recipe && later.settlements.size() >= watched.settlements.size();
    }

    void catch_up(const Campaign& campaign) {
        const std::vector<Event> events = campaign.history().events;
        for (; events_heard < events.size(); ++events_heard) film.hear(events[events_heard]);
    }

    World world;
    CampaignFilm film;
    std::size_t events_heard = 0;
};

TimeLapse::TimeLapse(const Campaign& campaign)
    : scenes_(std::make_unique<Scenes>(
          Scenes{campaign.world(), CampaignFilm(campaign), campaign.history().events.size()})) {}
TimeLapse::TimeLapse(TimeLapse&& other) noexcept = default;
TimeLapse& TimeLapse::operator=(TimeLapse&& other) noexcept = default;
TimeLapse::~TimeLapse() = default;

void TimeLapse::watch(const Campaign& campaign) {
    // The history comes as a copy, so it is asked for only on the days that are kept.
    if (!scenes_->film.is_due(campaign) || !scenes_->is_of(campaign)) return;
    scenes_->world = campaign.world();
    scenes_->catch_up(campaign);
    scenes_->film.watch(campaign);
}

Result<std::vector<std::uint8_t>> TimeLapse::film(const Campaign& campaign, const ExportOptions& options) const {
    if (!scenes_->is_of(campaign)) return bad_input("this campaign is on another world than the one that was watched");
    if (const int last = scenes_->film.last_day(); campaign.day() < last)
        return bad_input("this campaign is on day ", campaign.day(), ", but the film has reached day ", last);
    if (options.height_size || options.before_campaign || !options.tileset.empty())
        return bad_input("a film takes no height_size, before_campaign or tileset; use look, scale, crop or show");
    Scenes whole = *scenes_;
    whole.catch_up(campaign);
    Result<std::vector<NamedFile>> files =
        export_contents({campaign.world(), &campaign, &whole.film}, "film.gif", options);
    if (!files) return files.error();
    return std::move(files->front().bytes);
}

}  // namespace realmgen
