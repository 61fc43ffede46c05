// A campaign that was watched, or else the making of a world, as a GIF.
#include "formats/exports/export_job.hpp"
#include "formats/images/gif.hpp"
#include "render/film/campaign_film.hpp"
#include "render/film/making.hpp"

namespace realmgen {

Status export_film(std::ostream& out, const Contents& contents, ExportJob& job) {
    const Result<View> view = job.view(contents.world, film_limits);
    if (!view) return view.error();
    const auto play = [&](FrameSink sink) {
        if (contents.film == nullptr) return film_making(contents.world, job.picture, *view, sink);
        contents.film->play(*contents.campaign, job.picture, *view, sink);
        return Status{};
    };
    return write_gif(out, play, job.picture.workers);
}

}  // namespace realmgen
