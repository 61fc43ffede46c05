// Someone who walks from tile to tile, quickly on roads and slowly in rough country.
#pragma once

#include <deque>
#include <realmgen/pathfinder.hpp>

class Hero {
public:
    Hero(const realmgen::World& world, realmgen::Point start) : world_(world), pathfinder_(world), tile_(start) {}

    /// The last tile that was reached.
    realmgen::Point tile() const { return tile_; }
    /// The tiles still to go, the next one first.
    const std::deque<realmgen::Point>& route() const { return route_; }
    /// Of the north-west corner, which lies between two tiles during a step.
    realmgen::Point pixel(int tile_size) const;

    /// Gives up any route for one step in this direction, if it can be walked. A step under way is finished instead.
    void step(realmgen::Point direction);
    /// Does nothing if no way leads there.
    void walk_to(realmgen::Point goal);
    void advance(int milliseconds);

private:
    int step_milliseconds() const;
    /// Keeps only a step that is under way.
    void stop();

    realmgen::World world_;
    realmgen::Pathfinder pathfinder_;
    realmgen::Point tile_;
    std::deque<realmgen::Point> route_;
    int walked_ = 0;  ///< Milliseconds into the present step.
};
