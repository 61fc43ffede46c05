// A campaign as a picture and as a film.
#pragma once

#include <string>
#include <vector>

#include "render/film/frames.hpp"
#include "render/picture.hpp"
#include "render/politics/moment.hpp"

namespace realmgen {

/// With the legend, a strip below the map gives the balance of power and the date.
Image draw_political_map(const Campaign& campaign, const PictureOptions& options, const View& view);

/// Keeps a bounded number of a run's moments, evenly spaced, however soon the run stops.
class TimeLapse {
public:
    explicit TimeLapse(const Campaign& campaign);

    void hear(const Event& event);
    /// Call it at the end of each day.
    void watch(const Campaign& campaign);
    /// `campaign` is as the run left it, and gives the last frame.
    void play(const Campaign& campaign, const PictureOptions& options, View view, const FrameSink& sink) const;

private:
    struct Scene {
        Moment moment;
        std::string news;
    };

    std::vector<Scene> scenes_;
    int days_apart_ = 1;
    std::string news_;
};

}  // namespace realmgen
