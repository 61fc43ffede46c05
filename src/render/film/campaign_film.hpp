// A campaign as a film.
#pragma once

#include <string>
#include <vector>

#include "art/moment.hpp"
#include "render/film/frames.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// Keeps a bounded number of a run's moments, evenly spaced, however soon the run stops.
class CampaignFilm {
public:
    explicit CampaignFilm(const Campaign& campaign);

    void hear(const Event& event);
    /// The day of the latest moment that it keeps.
    int last_day() const { return scenes_.back().moment.day; }
    /// Whether watch() would keep this moment.
    bool is_due(const Campaign& campaign) const { return campaign.day() >= last_day() + days_apart_; }
    /// Call it once a day.
    void watch(const Campaign& campaign);
    /// `campaign` is as the run left it, and gives the last frame.
    void play(const Campaign& campaign, const PictureOptions& options, View view, FrameSink sink) const;

private:
    /// The latest of each.
    struct Headlines {
        std::string notable;
        std::string turning_point;
    };

    struct Scene {
        Moment moment;
        Headlines headlines;
    };

    std::vector<Scene> scenes_;
    int days_apart_ = 1;
    Headlines headlines_;
};

}  // namespace realmgen
