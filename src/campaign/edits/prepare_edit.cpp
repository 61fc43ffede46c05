// Checks an edit against who holds what now, and makes the part of it that belongs to the world.
#include "base/lists.hpp"
#include "campaign/edits/edits.hpp"
#include "campaign/orders/orders.hpp"
#include "edit/actions/actions.hpp"
#include "edit/editor/carry_out.hpp"
#include "edit/tools/naming.hpp"
#include "edit/tools/territory.hpp"
#include "world/fields.hpp"

namespace realmgen::war {
namespace {

class Preparation {
public:
    Preparation(const Sim& sim, const Edit& edit) : sim_(sim), edit_(edit), prepared_{sim.theatre.handle} {
        for (const Realm& realm : sim.state.realms) realm_names_.push_back(realm.name);
        prepared_.settlement = edit.settlement.value_or(no_id);
        prepared_.nation = edit.nation.value_or(no_id);
    }

    Result<PreparedEdit> run() && {
        if (const Status possible = by_action(); !possible) return possible.error();
        return std::move(prepared_);
    }

private:
    Status by_action() {
        switch (edit_.action) {
            case EditAction::rename:
            case EditAction::set_properties:
            case EditAction::recolor: return edit_.nation ? label_nation() : change_world(edit_);
            case EditAction::found: return found();
            case EditAction::raze: return raze();
            case EditAction::hand_over: return hand_over();
            case EditAction::found_nation: return found_nation();
            case EditAction::move_capital: return move_capital();
            default: return change_world(edit_);
        }
    }

    Status change_world(const Edit& edit) {
        const Result<Settings> settings = resolve(sim_.world.recipe);
        if (!settings) return settings.error();
        Result<EditReport> report = editing::carry_out(prepared_.world, *settings, edit, realm_names_);
        if (!report) return report.error();
        prepared_.report = *std::move(report);
        prepared_.changes_world = true;
        return {};
    }

    const Settlement& place() const { return sim_.place(*edit_.settlement); }
    const RealmState& holder() const { return sim_.realm(sim_.holder(*edit_.settlement)); }

    Status check_not_a_capital() const {
        if (holder().capital != edit_.settlement) return {};
        return impossible(place().name, " is the capital of ", holder().name, "; move the capital first");
    }

    /// A nation that was born in the campaign is in no table of the world.
    Status label_nation() {
        const RealmState& realm = sim_.realm(*edit_.nation);
        Result<std::string> name =
            edit_.name.empty() ? realm.name : editing::free_name(sim_.world, realm_names_, edit_.name, realm.name);
        Result<std::vector<Property>> properties = editing::with_properties(realm.properties, edit_.properties);
        if (!name || !properties) return name ? properties.error() : name.error();
        prepared_.name = *std::move(name);
        prepared_.properties = *std::move(properties);
        if (*edit_.nation < count_of(sim_.world.nations)) return change_world(edit_);

        const std::string change = edit_.color          ? " flies a new colour"
                                   : edit_.name.empty() ? " has new properties"
                                                        : " is now called " + prepared_.name;
        prepared_.report.changes.push_back({realm.name + change + "."});
        return {};
    }

    /// The world keeps the owners that it began with, so it is told of no nation.
    Status build(Edit edit, std::optional<NationId> nation) {
        const Point at = edit.at ? *edit.at : place().at;
        const bool has_master = edit.settlement && !is_ruin(place());
        prepared_.nation =
            nation.value_or(sim_.holder(has_master ? *edit.settlement : editing::seat_for(sim_.world, at)));
        prepared_.settlement = edit.settlement.value_or(count_of(sim_.world.settlements));
        // The regions around it may have other owners by now, so a castle takes land only from its own.
        const bool is_castle = lower_case(trim(edit.kind)) == name_of(SettlementKind::castle);
        if (is_castle && !edit.region && sim_.world.region[at] != no_region) edit.region = sim_.world.region[at];
        edit.nation.reset();
        return change_world(edit);
    }

    Status found() {
        if (Status alive = edit_.nation ? check_nation(sim_, *edit_.nation) : Status{}; !alive) return alive;
        Status built = build(edit_, edit_.nation);
        if (!built || prepared_.settlement < count_of(prepared_.world.settlements())) return built;
        prepared_.settlement = no_id;
        return edit_.nation ? bad_input("a site has no nation; for a settlement, make the kind village or castle")
                            : built;
    }

    Status raze() {
        if (Status free = check_not_a_capital(); !free) return free;
        if (place().kind != SettlementKind::capital) return change_world(edit_);

        // The world still has it as a capital, and none of its nations can do without one.
        const std::vector<Settlement>& all = sim_.world.settlements;
        const auto heir = find_if(all, [&](const Settlement& other) {
            return other.kind == SettlementKind::castle && other.nation == place().nation;
        });
        if (heir == all.end())
            return impossible(place().name,
                              " is the last of the seats that its nation began with, and cannot be razed");
        const Status moved = change_world(
            {.action = EditAction::move_capital, .settlement = static_cast<SettlementId>(heir - all.begin())});
        const Area first = prepared_.report.area;
        Status razed = moved ? change_world(edit_) : moved;
        prepared_.report.area = widened(widened(prepared_.report.area, first.corner),
                                        first.corner + Point{first.width - 1, first.height - 1});
        return razed;
    }

    Status hand_over() const {
        if (Status known = check_settlement(sim_, *edit_.settlement); !known) return known;
        if (Status alive = check_nation(sim_, *edit_.nation); !alive) return alive;
        if (sim_.holder(*edit_.settlement) != edit_.nation) return {};
        return impossible(place().name, " belongs to ", holder().name, " already");
    }

    Status found_nation() {
        if (sim_.realm_count() >= max_realms) return impossible("a campaign can have at most ", max_realms, " nations");
        if (!edit_.name.empty()) {
            Result<std::string> name = editing::free_name(sim_.world, realm_names_, edit_.name);
            if (!name) return name.error();
            prepared_.name = realm_names_.emplace_back(*std::move(name));
        }
        if (edit_.settlement) {
            if (Status known = check_settlement(sim_, *edit_.settlement); !known) return known;
            if (is_seat(place())) return check_not_a_capital();
        }
        return build({.action = EditAction::found, .settlement = edit_.settlement, .kind = "castle", .at = edit_.at},
                     {});
    }

    Status move_capital() const {
        if (!is_seat(place())) return impossible(place().name, " has no walls, and only a castle can become a capital");
        if (holder().capital == edit_.settlement) return impossible(place().name, " is a capital already");
        if (!edit_.nation || edit_.nation == sim_.holder(*edit_.settlement)) return {};
        return impossible(place().name, " belongs to ", holder().name, "; hand it over first");
    }

    const Sim& sim_;
    const Edit& edit_;
    std::vector<std::string> realm_names_;
    PreparedEdit prepared_;
};

}  // namespace

Result<PreparedEdit> prepare_edit(const Sim& sim, const Edit& edit) {
    if (const Status formed = editing::check_edit(sim.world, edit, sim.realm_count()); !formed) return formed.error();
    if (sim.state.pending) return impossible("a battle is pending; resolve it before changing the world");
    return Preparation(sim, edit).run();
}

}  // namespace realmgen::war
