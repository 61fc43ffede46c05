#include "formats/json/campaign_json.hpp"

#include "base/hash.hpp"
#include "formats/json/field_writer.hpp"

namespace realmgen {
namespace {

void write_realm(JsonWriter& json, NationId id, const Realm& realm, const Campaign& campaign) {
    JsonFieldWriter fields(json);
    json.object(Layout::one_line, [&] {
        json.key("id").value(id);
        fields.members(realm);
        fields.member({"at_war_with"}, nations_in(Stance::war, id, campaign));
        fields.member({"allied_with"}, nations_in(Stance::alliance, id, campaign));
    });
}

void write_army(JsonWriter& json, const Army& army, const Commander& commander) {
    JsonFieldWriter fields(json);
    json.object(Layout::one_line, [&] {
        fields.members(army);
        fields.member({"commander_name"}, commander.name);
        fields.member({"skill"}, commander.skill);
        fields.member({"traits"}, commander.traits);
    });
}

/// Only wars, truces, alliances and offers of them, since most pairs have none.
void write_relations(JsonWriter& json, const Campaign& campaign, int nation_count) {
    JsonFieldWriter fields(json);
    for (NationId one = 0; one < nation_count; ++one) {
        for (NationId other = one + 1; other < nation_count; ++other) {
            const Relation relation = *campaign.relation(one, other);
            const bool is_plain = relation.stance == Stance::peace && relation.alliance_offered_by == no_id;
            if (is_plain && relation.truce_until <= campaign.day()) continue;
            json.object(Layout::one_line, [&] {
                fields.member({"nations"}, std::vector{one, other});
                fields.members(relation);
            });
        }
    }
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
    const std::vector<Army> armies = campaign.armies();
    std::vector<Party> parties;
    for (const Army& army : armies) {
        if (army.party) parties.push_back(*campaign.party(army.id));
    }
    json.object(Layout::item_a_line, [&] {
        json.key("day").value(campaign.day());
        json.key("hour").value(campaign.elapsed_hours() % hours_per_day);
        json.key("minute").value(campaign.minute());
        json.key("hash").value(hash_to_text(campaign.hash()));
        json.key("nations").array(Layout::item_a_line, [&] {
            for (NationId id = 0; id < count_of(realms); ++id) write_realm(json, id, realms[id], campaign);
        });
        json.key("armies").array(Layout::item_a_line, [&] {
            for (const Army& army : armies) write_army(json, army, commanders[army.commander]);
        });
        json.key("relations").array(Layout::item_a_line, [&] { write_relations(json, campaign, count_of(realms)); });
        JsonFieldWriter(json).member({"pending_battle"}, campaign.pending_battle());
        JsonFieldWriter(json).member({"parties"}, parties);
        JsonFieldWriter(json, Layout::item_a_line).member({"contracts"}, campaign.contracts());
    });
}

void EventWriter::write(const Event& event, int line) {
    JsonWriter json(out_);
    JsonFieldWriter fields(json);
    json.object(Layout::one_line, [&] {
        for (const StoredField& field : AnyValue(event).fields()) {
            if (field.name != "actor" && field.name != "target") fields.member_of(event, field);
        }
        if (event.actor != no_id || event.target != no_id)
            fields.member({.name = "nations", .may_be_none = true}, std::vector{event.actor, event.target});
        if (event.commander != no_id) json.key("commander_name").value(commander_name(event.commander));
        if (line != 0) json.key("line").value(line);
    });
}

const std::string& EventWriter::commander_name(CommanderId id) {
    if (id >= count_of(commanders_)) commanders_ = campaign_.commanders();
    return commanders_[id].name;
}

}  // namespace realmgen
