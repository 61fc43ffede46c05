// Made by scripts/describe from the C++ headers. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Realmgen
{
    internal static partial class Native
    {
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_free(IntPtr result);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_tile_art_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_battlefield_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_campaign_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_editor_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_time_lapse_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_generator_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_hex_map_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_pathfinder_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_painter_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_recipe_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_world_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_events_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_faults_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern void realmgen_bytes_free(IntPtr handle);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_tile_art_tileset(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_tile_art_tiles(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_tile_art_draw(IntPtr slot0, IntPtr slot1, double slot2, IntPtr slot3,
                                                        IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_battlefield_get_info(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_battlefield_get_structure(IntPtr slot0, int slot1, IntPtr slot2,
                                                                    IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_start(IntPtr slot0, IntPtr slot1, IntPtr slot2, int slot3,
                                                         IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_step(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_step_minutes(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_order(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_edit(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_world(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_world_revision(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_minute(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_season(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_hash(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_houses(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_goods(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_troop_types(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_trade_routes(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_owner(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                         IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_army_path(IntPtr slot0, int slot1, IntPtr slot2, IntPtr slot3,
                                                             IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_cost_to_raise(IntPtr slot0, int slot1, IntPtr slot2, IntPtr slot3,
                                                                 IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_party(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_services(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                            IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_contracts(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_contracts_near(IntPtr slot0, int slot1, int slot2, int slot3,
                                                                  IntPtr slot4, IntPtr slot5, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_encounter(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                             IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_forecast_assault(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                                    IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_party_sight(IntPtr slot0, int slot1, IntPtr slot2, IntPtr slot3,
                                                               IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_nation_sight(IntPtr slot0, int slot1, IntPtr slot2, IntPtr slot3,
                                                                IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_history(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_owners_on(IntPtr slot0, int slot1, IntPtr slot2, IntPtr slot3,
                                                             IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_world_on(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_new(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_apply(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_undo(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_redo(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_undo_steps(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_redo_steps(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_world(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_time_lapse_new(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_time_lapse_watch(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_time_lapse_film(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                          IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generator_step(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generator_finish(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_width(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_height(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_hash(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_layers(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_terrain_types(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_settlement_hexes(IntPtr slot0, IntPtr slot1, IntPtr slot2,
                                                                   IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_site_hexes(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_attackers(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_defenders(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_hex(IntPtr slot0, int slot1, int slot2, IntPtr slot3, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_neighbors(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                            IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_distance(IntPtr slot0, int slot1, int slot2, int slot3, int slot4,
                                                           IntPtr slot5, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_find_path(IntPtr slot0, int slot1, int slot2, int slot3, int slot4,
                                                            IntPtr slot5, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_hex_map_hex_of_tile(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                              IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_pathfinder_new(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_pathfinder_find(IntPtr slot0, int slot1, int slot2, int slot3, int slot4,
                                                          IntPtr slot5, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_painter_new(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_painter_draw_world(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                             IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_painter_draw_campaign(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                                IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_set(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_get(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_why_unused(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_recipe(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_hash(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_sea_level(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_tile(IntPtr slot0, int slot1, int slot2, IntPtr slot3, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_nearest_settlement(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                                   IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_info(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_terrain_type(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_nation(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_settlement(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_site(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_region(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_route(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_river(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_feature(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_carved_tile(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_concession(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_get_recorded_step(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_tile_art(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_tile_art(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_battlefield_tile_art(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_draw_arms(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                             IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_labels(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_labels(IntPtr slot0, int slot1, IntPtr slot2, IntPtr slot3,
                                                          IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_battlefield(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                            IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_file_formats(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_export(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                       IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_export(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                          IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_battlefield_export(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                             IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_read_recipe(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                      IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_complete(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                          IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_read_world(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                     IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_hexes(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_hexes(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_battlefield_hexes(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_draw_site_symbol(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_validate(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_load(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_load(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_resume(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_copy(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_events_count(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_events_get(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_battlefield(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_battlefield_at(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                                  IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_save(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                        IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_info(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_realm(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_holding(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_commander(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_army(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_find_army(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_relation(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                                IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_get_sighting(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                                IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_get_info(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_get_preset(int slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_get_setting(int slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_get_campaign_setting(int slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_get_field_terrain_type(int slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generate(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generator_new(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generator_get_progress(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generator_record(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_generator_use_threads(IntPtr slot0, int slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_tables_json(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_json(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_from_json(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_settings_json(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_settings_json(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_state_json(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_order_json(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_editor_apply_json(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_edit_json(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_draw(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_campaign_draw(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_new(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_copy(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_add_nation(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_add_settlement(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_add_site(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_add_terrain_type(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_add_edit(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_clear_edits(IntPtr slot0, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_edited_hash(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_add_word(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                          IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_set_heightmap(IntPtr slot0, int slot1, int slot2, IntPtr slot3,
                                                               IntPtr slot4, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_recipe_heightmap_file(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_check(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_faults_count(IntPtr slot0, IntPtr slot1, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_faults_get(IntPtr slot0, int slot1, IntPtr slot2, IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_world_save(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr slot3,
                                                     IntPtr error);
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl)]
        public static extern int realmgen_bytes_get(IntPtr slot0, IntPtr slot1, IntPtr slot2, IntPtr error);
    }
}
