/* Makes a world, runs a campaign on it for 30 days, and prints the hash of each. */
#include <inttypes.h>
#include <realmgen/realmgen.h>
#include <stdio.h>

int main(int argc, char** argv) {
    realmgen_error error;
    realmgen_recipe* recipe = NULL;
    realmgen_world* world = NULL;
    realmgen_campaign* campaign = NULL;
    uint64_t world_hash = 0;
    uint64_t campaign_hash = 0;
    const int failed = realmgen_recipe_new(&recipe, &error) ||
                       realmgen_recipe_set(recipe, "seed", argc > 1 ? argv[1] : "Hiwa", &error) ||
                       realmgen_generate(recipe, &world, &error) || realmgen_world_hash(world, &world_hash, &error) ||
                       realmgen_campaign_start(world, NULL, NULL, 0, &campaign, &error) ||
                       realmgen_campaign_step(campaign, 30 * 24, NULL, &error) ||
                       realmgen_campaign_hash(campaign, &campaign_hash, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("world %016" PRIx64 "\ncampaign %016" PRIx64 "\n", world_hash, campaign_hash);
    }
    realmgen_campaign_free(campaign);
    realmgen_world_free(world);
    realmgen_recipe_free(recipe);
    return failed;
}
