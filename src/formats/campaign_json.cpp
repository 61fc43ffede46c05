#include "formats/campaign_json.hpp"

#include <sstream>

#include "base/hash.hpp"
#include "campaign/state_fields.hpp"
#include "formats/world_json.hpp"
#include "save/saved_history.hpp"

namespace realmgen {
namespace {

void write_id(JsonWriter& json, int id) { id == no_id ? json.literal("null") : json.value(id); }

void write_ids(JsonWriter& json, const std::vector<int>& ids) {
    json.array(Layout::one_line, [&] {
        for (const int id : ids) write_id(json, id);
    });
}

/// For records of numbers alone.
template <class Record>
void write_records(JsonWriter& json, const std::vector<Record>& records) {
    json.array(Layout::one_line, [&] {
        for (const Record& record : records) {
            json.object(Layout::one_line, [&] {
                for_each_field(record, [&](auto name, auto number) { json.key(name).literal(std::to_string(number)); });
            });
        }
    });
}

void write_troops(JsonWriter& json, Troops troops, std::string_view key = "troops") {
    json.key(key).object(Layout::one_line, [&] {
        json.key("foot").value(troops.foot);
        json.key("archers").value(troops.archers);
        json.key("horse").value(troops.horse);
    });
}

void write_realm(JsonWriter& json, NationId id, const Realm& realm, const Campaign& campaign) {
    json.object(Layout::one_line, [&] {
        json.key("id").value(id);
        json.key("name").value(realm.name);
        json.key("alive").value(realm.alive);
        json.key("settlements").value(realm.settlements);
        json.key("troops").literal(std::to_string(realm.troops));
        json.key("treasury").literal(std::to_string(realm.treasury));
        json.key("income").value(realm.income);
        json.key("levy").value(realm.levy);
        json.key("seats").value(realm.seats);
        write_id(json.key("capital"), realm.capital);
        json.key("nomadic").value(realm.nomadic);
        json.key("controlled").value(realm.controlled);
        json.key("color").value(color_text(realm.color));
        write_ids(json.key("at_war_with"), nations_in(Stance::war, id, campaign));
        write_ids(json.key("allied_with"), nations_in(Stance::alliance, id, campaign));
    });
}

void write_abilities(JsonWriter& json, const Commander& commander) {
    json.key("skill").value(commander.skill);
    json.key("traits").array(Layout::one_line, [&] {
        for (const Trait trait : commander.traits) json.value(name_of(trait));
    });
}

void write_army(JsonWriter& json, const Army& army, const Commander& commander) {
    json.object(Layout::one_line, [&] {
        json.key("id").value(army.id);
        json.key("commander").value(army.commander);
        json.key("commander_name").value(commander.name);
        write_id(json.key("nation"), army.nation);
        json.place(army.at);
        write_troops(json, army.troops);
        json.key("mission").value(name_of(army.mission));
        write_id(json.key("target_settlement"), army.target_settlement);
        write_id(json.key("target_army"), army.target_army);
        write_ids(json.key("next"), {army.next.x, army.next.y});
        json.key("progress").value(army.progress);
        json.key("morale").value(army.morale);
        json.key("supplies").value(army.supplies);
        json.key("purse").literal(std::to_string(army.purse));
        json.key("hidden").value(army.hidden);
        json.key("bandits").value(army.bandits);
        json.key("controlled").value(army.controlled);
        write_records(json.key("feuds"), army.feuds);
        write_abilities(json, commander);
    });
}

/// Only wars, alliances and truces, since most pairs have none.
void write_relations(JsonWriter& json, const Campaign& campaign, int nation_count) {
    for (NationId one = 0; one < nation_count; ++one) {
        for (NationId other = one + 1; other < nation_count; ++other) {
            const Relation relation = *campaign.relation(one, other);
            if (relation.stance == Stance::peace && relation.truce_until <= campaign.day()) continue;
            json.object(Layout::one_line, [&] {
                write_ids(json.key("nations"), {one, other});
                json.key("stance").value(name_of(relation.stance));
                json.key("since").value(relation.since);
                json.key("truce_until").value(relation.truce_until);
                json.key("reason").value(relation.reason);
                write_id(json.key("attacker"), relation.attacker);
                write_id(json.key("peace_offered_by"), relation.peace_offered_by);
                json.key("offer_until").value(relation.offer_until);
            });
        }
    }
}

void write_side(JsonWriter& json, const BattleSide& side) {
    json.object(Layout::one_line, [&] {
        write_id(json.key("nation"), side.nation);
        write_ids(json.key("armies"), side.armies);
        json.key("garrison").value(side.garrison);
        write_troops(json, side.troops);
    });
}

void write_battle(JsonWriter& json, const Battle& battle) {
    json.object(Layout::item_a_line, [&] {
        json.key("kind").value(name_of(battle.kind));
        json.place(battle.at);
        write_ids(json.key("from"), {battle.from.x, battle.from.y});
        write_id(json.key("settlement"), battle.settlement);
        write_side(json.key("attackers"), battle.attackers);
        write_side(json.key("defenders"), battle.defenders);
        json.key("odds").value(battle.odds);
    });
}

void write_particulars(JsonWriter& json, const Event& event) {
    if (event.army != no_id) json.key("army").value(event.army);
    if (event.settlement != no_id) json.key("settlement").value(event.settlement);
    if (event.at) json.place(*event.at);
    if (event.mission != Mission::none) json.key("mission").value(name_of(event.mission));
    if (!event.reason.empty()) json.key("reason").value(event.reason);
    if (!event.outcome.empty()) json.key("outcome").value(event.outcome);
    if (event.truce_until) json.key("truce_until").value(*event.truce_until);
    if (event.terms.empty()) return;
    json.key("terms").object(Layout::one_line, [&] {
        for (const ScoreTerm& term : event.terms) json.key(term.name).value(term.score);
    });
}

}  // namespace

std::vector<NationId> nations_in(Stance stance, NationId nation, const Campaign& campaign) {
    std::vector<NationId> others;
    for (NationId other = 0;; ++other) {
        if (other == nation) continue;
        const std::optional<Relation> relation = campaign.relation(nation, other);
        if (!relation) return others;
        if (relation->stance == stance) others.push_back(other);
    }
}

void write_json(JsonWriter& json, const Campaign& campaign) {
    const std::vector<Realm> realms = campaign.realms();
    const std::vector<Commander> commanders = campaign.commanders();
    json.object(Layout::item_a_line, [&] {
        json.key("day").value(campaign.day());
        json.key("hour").value(campaign.elapsed_hours() % hours_per_day);
        json.key("hash").value(hash_to_text(campaign.hash()));
        json.key("nations").array(Layout::item_a_line, [&] {
            for (NationId id = 0; id < count_of(realms); ++id) write_realm(json, id, realms[id], campaign);
        });
        json.key("armies").array(Layout::item_a_line, [&] {
            for (const Army& army : campaign.armies()) write_army(json, army, commanders[army.commander]);
        });
        json.key("relations").array(Layout::item_a_line, [&] { write_relations(json, campaign, count_of(realms)); });
        const std::optional<Battle> battle = campaign.pending_battle();
        json.key("pending_battle");
        battle ? write_battle(json, *battle) : json.literal("null");
    });
}

void write_json(JsonWriter& json, const Holding& holding) {
    json.object(Layout::one_line, [&] {
        write_id(json.key("nation"), holding.nation);
        write_id(json.key("liege"), holding.liege);
        write_troops(json, holding.garrison, "garrison");
        json.key("prosperity").value(holding.prosperity);
        json.key("stores").value(holding.stores);
        write_id(json.key("besieger"), holding.besieger);
    });
}

void write_json(JsonWriter& json, const Commander& commander) {
    json.object(Layout::one_line, [&] {
        json.key("name").value(commander.name);
        write_id(json.key("nation"), commander.nation);
        json.key("status").value(name_of(commander.status));
        write_id(json.key("captor"), commander.captor);
        write_abilities(json, commander);
    });
}

void write_events(JsonWriter& json, const std::vector<Event>& events, const Campaign& campaign) {
    std::ostringstream line;
    EventWriter writer(line, campaign);
    json.array(Layout::one_line, [&] {
        for (const Event& event : events) {
            line.str("");
            writer.write(event, 0);
            json.literal(line.str());
        }
    });
}

void write_history(JsonWriter& json, const Campaign& campaign) {
    const History history = campaign.history();
    json.object(Layout::one_line, [&] {
        json.key("first_day").value(history.first_day);
        write_events(json.key("events"), history.events, campaign);
        write_records(json.key("power"), history.power);
        write_records(json.key("transfers"), history.transfers);
    });
}

void EventWriter::write(const Event& event, int line) {
    JsonWriter json(out_);
    json.object(Layout::one_line, [&] {
        json.key("day").value(event.day);
        json.key("type").value(event.type);
        json.key("text").value(event.text);
        json.key("notable").value(event.notable);
        if (event.actor != no_id || event.target != no_id) write_ids(json.key("nations"), {event.actor, event.target});
        if (event.commander != no_id) {
            json.key("commander").value(event.commander);
            json.key("commander_name").value(commander_name(event.commander));
        }
        write_particulars(json, event);
        if (line != 0) json.key("line").value(line);
    });
}

const std::string& EventWriter::commander_name(CommanderId id) {
    if (id >= count_of(commanders_)) commanders_ = campaign_.commanders();
    return commanders_[id].name;
}

}  // namespace realmgen
