#include "campaign/titles.hpp"

namespace realmgen::war {

bool is_ruler(const Sim& sim, CommanderId id) {
    return sim.person(id).nation != no_id && sim.realm(sim.person(id).nation).reign.ruler == id;
}

std::string_view ruler_title(const Realm& realm, const Commander& ruler) {
    if (realm.nomadic) return ruler.female ? "Khatun" : "Khan";
    return ruler.female ? "Queen" : "King";
}

std::string styled_name(const Sim& sim, CommanderId id) {
    const Commander& person = sim.person(id);
    if (is_ruler(sim, id)) return concat(ruler_title(sim.realm(person.nation), person), " ", person.name);
    return concat(person.seat == no_id ? "" : person.female ? "Lady " : "Lord ", person.name);
}

std::string full_style(const Sim& sim, CommanderId id) {
    const Commander& person = sim.person(id);
    if (person.seat != no_id && !is_ruler(sim, id))
        return concat(styled_name(sim, id), " of ", sim.place(person.seat).name);
    return person.nation == no_id ? person.name
                                  : concat(styled_name(sim, id), " (", sim.realm(person.nation).name, ")");
}

}  // namespace realmgen::war
