/* The functions that need realmgen::io. A library that was built without it must refuse each, and say why. */
#include "expect.h"

static const char recipe_text[] = "seed = 'Hiwa'\n[map]\nwidth = 48\nheight = 48\n";

#ifdef HAS_IO

typedef const realmgen_named_file* File;

static realmgen_world* recipes(void) {
    realmgen_recipe* recipe;
    realmgen_recipe* other;
    realmgen_world* world;
    const char* json;
    BAD("mine.toml:1", realmgen_read_recipe, "seed =", 6, "mine.toml", &recipe);
    BAD("is null", realmgen_read_recipe, NULL, 6, NULL, &recipe);
    GOOD(realmgen_read_recipe, recipe_text, strlen(recipe_text), NULL, &recipe);
    YOURS(realmgen_recipe_settings_json, recipe, const char*, &result);
    GIVES(realmgen_recipe_json, recipe, &json);
    realmgen_recipe_free(recipe);
    BAD("did you mean 'seed'", realmgen_recipe_from_json, "{\"sed\": 1}", &recipe);
    BAD("JSON", realmgen_recipe_from_json, "{", &recipe);
    GIVES(realmgen_recipe_from_json, json, &recipe);
    realmgen_free(json);
    BAD("land.png", realmgen_recipe_complete, recipe, "no", 2, "land.png", &other);
    ASKS(realmgen_recipe_complete, recipe, NULL, 0, NULL, &other);
    GOOD(realmgen_generate, other, &world);
    realmgen_recipe_free(recipe);
    realmgen_recipe_free(other);
    return world;
}

static void exports(const realmgen_world* world, const realmgen_campaign* campaign) {
    const realmgen_file_format* const* formats;
    const realmgen_settlement* home;
    realmgen_export_options options = REALMGEN_EXPORT_OPTIONS_INIT;
    realmgen_export_options small = REALMGEN_EXPORT_OPTIONS_INIT;
    realmgen_battlefield* field;
    realmgen_world* again;
    File files;
    int32_t format_count;
    int32_t count;
    uint64_t hashes[2];
    GOOD(realmgen_world_get_settlement, world, 0, &home);
    GOOD(realmgen_world_battlefield, world, home->at.x, home->at.y, NULL, &field);
    GOOD(realmgen_file_formats, &formats, &format_count);
    EXPECT(format_count >= 13);
    small.scale = 20;
    for (int at = 0; at < format_count; ++at) {
        char name[32];
        snprintf(name, sizeof name, "x%s", formats[at]->ending);
        if (formats[at]->world_help[0]) YOURS(realmgen_world_export, world, File, name, NULL, &result, &count);
        if (formats[at]->campaign_help[0]) YOURS(realmgen_campaign_export, campaign, File, name, NULL, &result, &count);
        /* A tabletop's picture is slow to draw at its usual size. */
        if (formats[at]->battlefield_help[0])
            YOURS(realmgen_battlefield_export, field, File, name, strstr(name, "vtt") ? &small : NULL, &result, &count);
    }
    realmgen_free(formats);
    realmgen_battlefield_free(field);
    BAD("ending", realmgen_world_export, world, "x.bmp", NULL, &files, &count);
    BAD("name is null", realmgen_world_export, world, NULL, NULL, &files, &count);
    options.look = 9;
    BAD("look", realmgen_world_export, world, "x.png", &options, &files, &count);
    GOOD(realmgen_world_export, world, "x.json", NULL, &files, &count);
    BAD("x.json", realmgen_read_world, files[0].bytes, 99, files[0].name, &again);
    GOOD(realmgen_read_world, files[0].bytes, files[0].bytes_size, files[0].name, &again);
    GOOD(realmgen_world_hash, world, hashes);
    GOOD(realmgen_world_hash, again, hashes + 1);
    EXPECT(count == 1 && hashes[0] == hashes[1]);
    realmgen_free(files);
    realmgen_world_free(again);
}

static void pictures(const realmgen_world* world, const realmgen_campaign* campaign) {
    const realmgen_area crop = {{10, 20}, 5, 3};
    realmgen_overlays show = REALMGEN_OVERLAYS_INIT;
    realmgen_draw_options options = REALMGEN_DRAW_OPTIONS_INIT;
    realmgen_painter* painter;
    realmgen_time_lapse* lapse;
    const realmgen_picture* picture;
    size_t size;
    options.crop = &crop;
    options.show = &show;
    options.scale = 4;
    GOOD(realmgen_painter_new, &painter);
    YOURS(realmgen_world_draw, world, const realmgen_picture*, &options, &result);
    YOURS(realmgen_campaign_draw, campaign, const realmgen_picture*, &options, &result);
    YOURS(realmgen_painter_draw_campaign, painter, const realmgen_picture*, campaign, &options, &result);
    ASKS(realmgen_painter_draw_world, painter, world, &options, &picture);
    EXPECT(picture->width == 20 && picture->height == 12 && picture->pixels_size == 960 && picture->pixels[3] == 255);
    realmgen_free(picture);
    show.roads = 2;
    BAD("roads", realmgen_painter_draw_world, painter, world, &options, &picture);
    realmgen_painter_free(painter);
    show.roads = 1;
    options.style = "black-and-white";
    ASKS(realmgen_world_draw, world, &options, &picture);
    EXPECT(picture->pixels[0] == picture->pixels[2]);
    realmgen_free(picture);
    options.style = "gone.toml";
    BAD("among the inputs", realmgen_world_draw, world, &options, &picture);
    BAD("from 12 to 1024", realmgen_draw_site_symbol, "lair", 5, &picture);
    GOOD(realmgen_draw_site_symbol, "lair", 32, &picture);
    EXPECT(picture->width == 32 && picture->pixels[3] == 0 && picture->pixels[4 * (12 * 32 + 16) + 3] == 255);
    realmgen_free(picture);
    GIVES(realmgen_time_lapse_new, campaign, &lapse);
    GIVES(realmgen_time_lapse_watch, lapse, campaign);
    YOURS(realmgen_time_lapse_film, lapse, const uint8_t*, campaign, NULL, &result, &size);
    realmgen_time_lapse_free(lapse);
}

static void json(const realmgen_world* world, realmgen_campaign* campaign) {
    const char* text;
    YOURS(realmgen_world_tables_json, world, const char*, &result);
    GOOD(realmgen_campaign_settings_json, &text);
    realmgen_free(text);
    BAD("did you mean 'march'", realmgen_campaign_order_json, campaign, "{\"order\": \"marsh\"}", NULL);
    ASKS(realmgen_campaign_order_json, campaign, "{\"order\": \"take_control\", \"nation\": 1}", NULL);
    GIVES(realmgen_campaign_state_json, campaign, &text);
    EXPECT(strstr(text, "\"controlled\": true") != NULL);
    realmgen_free(text);
}

static void edits(const realmgen_world* world, realmgen_campaign* campaign) {
    const char* rename = "{\"edit\": \"rename\", \"nation\": 0, \"name\": \"Mark\"}";
    const char* misspelt = "{\"edit\": \"recolor\", \"nation\": \"Marc\", \"color\": \"#123456\"}";
    const realmgen_edit_report* report;
    const realmgen_realm* realm;
    realmgen_editor* editor;
    GOOD(realmgen_editor_new, world, &editor);
    BAD("is null", realmgen_editor_apply_json, editor, NULL, &report);
    BAD("not JSON", realmgen_editor_apply_json, editor, "{", &report);
    YOURS(realmgen_editor_apply_json, editor, const realmgen_edit_report*, rename, &result);
    BAD("did you mean 'Mark'", realmgen_editor_apply_json, editor, misspelt, &report);
    realmgen_editor_free(editor);
    GOOD(realmgen_campaign_get_realm, campaign, 0, &realm);
    BAD("is an edit", realmgen_campaign_order_json, campaign, rename, NULL);
    YOURS(realmgen_campaign_edit_json, campaign, const realmgen_edit_report*, rename, &result);
    BAD("did you mean 'Mark'", realmgen_campaign_edit_json, campaign, misspelt, &report);
    GOOD(realmgen_campaign_get_realm, campaign, 0, &realm);
    EXPECT(strcmp(realm->name, "Mark") == 0);
}

int main(void) {
    realmgen_world* world = recipes();
    realmgen_campaign* campaign;
    GOOD(realmgen_campaign_start, world, NULL, NULL, 0, &campaign);
    exports(world, campaign);
    pictures(world, campaign);
    json(world, campaign);
    edits(world, campaign);
    realmgen_campaign_free(campaign);
    realmgen_world_free(world);
    return 0;
}

#else

int main(void) {
    realmgen_recipe* recipe = (realmgen_recipe*)&error;
    IMPOSSIBLE("REALMGEN_BUILD_IO", realmgen_read_recipe, recipe_text, strlen(recipe_text), NULL, &recipe);
    EXPECT(recipe == NULL);
    realmgen_painter_free(NULL);
    return 0;
}

#endif
