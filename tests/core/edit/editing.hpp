// What the tests of edits share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/edit_trials.hpp"
#include "support/refusals.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {

using Do = EditAction;

/// Edits the world of the seed Hiwa, and holds each edit to the checker and to locality.
class Editing : public testing::Test {
protected:
    static const World& fresh() {
        static const World world = *generate({.edition = 2, .seed = "Hiwa"});
        return world;
    }

    /// The report's sentences, one a line.
    std::string make(const Edit& edit) {
        const World before = editor.world();
        const Result<EditReport> report = editor.apply(edit);
        if (!report) return ADD_FAILURE() << report.error().message, "";
        EXPECT_EQ(faults_of(editor.world()), "");
        EXPECT_EQ(breach_of_locality(before, editor.world(), edit, report->area), "");
        std::string text;
        for (const Change& change : report->changes) text += change.text + "\n";
        return text;
    }

    std::string refusal(const Edit& edit) {
        const std::uint64_t hash = editor.world().hash();
        const Result<EditReport> report = editor.apply(edit);
        EXPECT_FALSE(report);
        EXPECT_EQ(editor.world().hash(), hash);
        return report.error().message;
    }

    const WorldData& now() const { return data_of(editor.world()); }
    static const WorldData& then() { return data_of(fresh()); }

    SettlementId id_of(std::string_view name) const {
        const auto is_it = [&](const Settlement& one) { return one.name == name; };
        const auto found = std::find_if(now().settlements.begin(), now().settlements.end(), is_it);
        EXPECT_NE(found, now().settlements.end()) << name;
        return static_cast<SettlementId>(found - now().settlements.begin()) % count_of(now().settlements);
    }

    const Settlement& place(std::string_view name) const { return now().settlements[id_of(name)]; }

    std::vector<Point> tiles_turned_to(Terrain kind) const {
        std::vector<Point> tiles;
        for_each_point(now().extent, [&](Point at) {
            if (now().typed_terrain()[at] == kind && then().terrain[at] != kind) tiles.push_back(at);
        });
        return tiles;
    }

    Editor editor{fresh()};
};

}  // namespace realmgen::test
