#include "edition_1.hpp"
#include "findings.hpp"
#include "realmgen/realmgen.hpp"
#include "support/random_edits.hpp"

namespace realmgen {
namespace {

std::uint64_t hash_report(std::uint64_t hash, const Result<EditReport>& report) {
    if (!report) return hash_combine(hash, hash_text(report.error().message));
    for (const Change& change : report->changes) hash = hash_combine(hash, hash_text(change.text));
    return hash;
}

}  // namespace

void find_edits(Findings& findings) {
    for (const char* preset : {"continent", "archipelago", "classic"}) {
        const World world = *generate(recipe(preset, "22", 112, 96));
        test::RandomEdits edits(22);
        Editor editor(world);
        Campaign campaign = *Campaign::start(world);
        std::uint64_t told = 0;
        for (int turn = 0; turn < 120; ++turn) {
            told = hash_report(told, editor.apply(edits.next(editor.world())));
            if (turn % 4 == 0) told = hash_report(told, campaign.edit(edits.next(campaign.world())));
            campaign.step(hours_per_day);
        }

        const std::string subject = concat("edited-", preset);
        findings.this_release.push_back({subject, "world", hash_to_text(editor.world().hash())});
        findings.this_release.push_back({subject, "campaign", hash_to_text(campaign.hash())});
        findings.this_release.push_back({subject, "reports", hash_to_text(told)});
    }
}

}  // namespace realmgen
