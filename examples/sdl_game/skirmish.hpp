// A battle by this game's own rules: the two sides close, and trade blows until one has lost half of its men.
#pragma once

#include <array>
#include <optional>

#include "textures.hpp"

class Skirmish {
public:
    /// Of the campaign's pending battle, which the player's army is in.
    Skirmish(SDL_Renderer* renderer, const realmgen::Campaign& campaign, realmgen::ArmyId player, SDL_Rect screen);

    void advance(int milliseconds);
    /// The player's side leaves the field in good order.
    void withdraw() { has_withdrawn_ = true; }
    /// Nothing while it goes on.
    std::optional<realmgen::BattleResult> result() const;
    void draw() const;

private:
    struct Line {
        realmgen::Troops troops;
        realmgen::Troops lost;
        std::vector<realmgen::Point> start;  ///< Cells of the field.
        int wounds = 0;                      ///< In hundredths of a man.

        int standing() const { return troops.total() - lost.total(); }
        bool is_broken() const { return 2 * lost.total() >= troops.total(); }
        void suffer(int blows);
    };

    SDL_Renderer* renderer_;
    SDL_Rect place_{};
    int cells_ = 0;  ///< A side of the field.
    SdlOwned<SDL_Texture> ground_{nullptr, SDL_DestroyTexture};
    std::array<Line, 2> lines_;  ///< The attackers first.
    bool player_attacks_ = false;
    bool has_withdrawn_ = false;
    int elapsed_ = 0;
    int exchanges_ = 0;
};
