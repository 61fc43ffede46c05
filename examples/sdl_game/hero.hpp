// The player's party in a campaign. Time passes only while it is on the move.
#pragma once

#include <optional>
#include <realmgen/campaign.hpp>
#include <string>

class Hero {
public:
    /// Starts with twelve men at the first capital.
    explicit Hero(realmgen::Campaign campaign);

    const realmgen::Campaign& campaign() const { return campaign_; }
    realmgen::ArmyId id() const { return id_; }
    bool is_alive() const { return campaign_.party(id_).has_value(); }
    /// As it last was.
    const realmgen::Army& army() const { return army_; }
    /// The last tile that was reached.
    realmgen::Point tile() const { return army_.at; }
    /// The latest thing that has happened to the party, or why an order was refused.
    const std::string& news() const { return news_; }

    void step(realmgen::Side side);
    /// Attacks any bandits that it knows to be there, or else marches there.
    void go_to(realmgen::Point tile);
    /// Has bandits gather nearby, and the capital put a price on them.
    void post_bounty();
    /// Takes the latest work that is offered where it stands, and buys food.
    void do_business();
    void report(const realmgen::BattleResult& result);
    void advance(int milliseconds);

private:
    bool command(realmgen::Order order);
    void hear(const std::vector<realmgen::Event>& events);

    realmgen::Campaign campaign_;
    realmgen::ArmyId id_;
    realmgen::Army army_;
    std::string news_;
};
