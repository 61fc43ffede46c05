#include "skirmish.hpp"

#include <algorithm>

namespace {

constexpr int closing_milliseconds = 1500;
constexpr int exchange_milliseconds = 400;

}  // namespace

Skirmish::Skirmish(SDL_Renderer* renderer, const realmgen::Campaign& campaign, realmgen::ArmyId player, SDL_Rect screen)
    : renderer_(renderer) {
    const realmgen::Battle battle = campaign.pending_battle().value_or(realmgen::Battle{});
    const realmgen::Battlefield field = *realmgen::make_battlefield(campaign, 48);
    cells_ = field.width;
    place_ = {(screen.w - screen.h) / 2, 0, screen.h, screen.h};
    ground_ = make_texture(
        renderer, *realmgen::tile_art(field).draw({{0, 0}, cells_, cells_}, static_cast<double>(screen.h) / cells_));
    lines_ = {Line{battle.attackers.troops, {}, field.attackers}, Line{battle.defenders.troops, {}, field.defenders}};
    player_attacks_ = std::count(battle.attackers.armies.begin(), battle.attackers.armies.end(), player) > 0;
}

void Skirmish::Line::suffer(int blows) {
    for (wounds += blows; wounds >= 100 && standing() > 0; wounds -= 100)
        ++(lost.foot < troops.foot ? lost.foot : lost.archers < troops.archers ? lost.archers : lost.horse);
}

void Skirmish::advance(int milliseconds) {
    constexpr int blows_a_man = 6;
    elapsed_ += milliseconds;
    for (; !result() && elapsed_ >= closing_milliseconds + exchanges_ * exchange_milliseconds; ++exchanges_) {
        const int attackers = lines_[0].standing();
        lines_[0].suffer(blows_a_man * lines_[1].standing());
        lines_[1].suffer(blows_a_man * attackers);
    }
}

std::optional<realmgen::BattleResult> Skirmish::result() const {
    if (!has_withdrawn_ && !lines_[0].is_broken() && !lines_[1].is_broken()) return std::nullopt;
    const bool attackers_won = has_withdrawn_ ? !player_attacks_ : !lines_[0].is_broken();
    const int fallen = lines_[attackers_won ? 1 : 0].lost.total();
    return realmgen::BattleResult{.attackers_won = attackers_won,
                                  .attacker_losses = lines_[0].lost,
                                  .defender_losses = lines_[1].lost,
                                  .prisoners = has_withdrawn_ ? 0 : fallen / 2,
                                  .withdrawal = has_withdrawn_};
}

void Skirmish::draw() const {
    SDL_RenderCopy(renderer_, ground_.get(), nullptr, &place_);
    const double closed = std::min(1.0, static_cast<double>(elapsed_) / closing_milliseconds);
    for (const Line& line : lines_) {
        const bool is_players = (&line == lines_.data()) == player_attacks_;
        for (int man = 0; man < std::min(line.standing(), 200); ++man) {
            const realmgen::Point start = line.start[static_cast<std::size_t>(man) * 7 % line.start.size()];
            // Each goes most of the way to the middle of the field.
            const auto along = [&](int cell) {
                return static_cast<int>((cell + (cells_ / 2.0 - cell) * closed * 0.85) * place_.w / cells_);
            };
            draw_token(renderer_, {place_.x + along(start.x), place_.y + along(start.y), 7, 7},
                       is_players ? friendly_color : hostile_color);
        }
    }
}
