#include "hero.hpp"

int Hero::step_milliseconds() const { return 40 + 8 * world_.tile(route_.front()).value_or(realmgen::Tile{}).cost; }

realmgen::Point Hero::pixel(int tile_size) const {
    const realmgen::Point next = route_.empty() ? tile_ : route_.front();
    const int along = route_.empty() ? 0 : tile_size * walked_ / step_milliseconds();
    return {tile_.x * tile_size + (next.x - tile_.x) * along, tile_.y * tile_size + (next.y - tile_.y) * along};
}

void Hero::stop() { route_.resize(walked_ > 0 ? 1 : 0); }

void Hero::step(realmgen::Point direction) {
    stop();
    const realmgen::Point next{tile_.x + direction.x, tile_.y + direction.y};
    const auto ground = world_.tile(next);
    if (route_.empty() && ground && ground->walkable) route_.push_back(next);
}

void Hero::walk_to(realmgen::Point goal) {
    const auto path = pathfinder_.find(walked_ > 0 ? route_.front() : tile_, goal);
    if (!path) return;
    stop();
    route_.insert(route_.end(), path->tiles.begin() + 1, path->tiles.end());
}

void Hero::advance(int milliseconds) {
    walked_ += milliseconds;
    while (!route_.empty() && walked_ >= step_milliseconds()) {
        walked_ -= step_milliseconds();
        tile_ = route_.front();
        route_.pop_front();
    }
    if (route_.empty()) walked_ = 0;
}
