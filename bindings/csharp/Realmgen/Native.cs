// The functions of realmgen.h. Only numbers, pointers and plain structs cross, and nothing calls back.
using System;
using System.Runtime.InteropServices;

namespace Realmgen
{
    internal static class Native
    {
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // Here Unity links the library into the game.
        const string Name = "__Internal";
#else
        const string Name = "realmgen_c";

        static Native() => LibraryFinder.Bind(typeof(Native), Name);
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_get_info(out IntPtr info, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_get_preset(int index, out IntPtr preset, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_get_setting(int index, out IntPtr setting, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_get_campaign_setting(int index, out IntPtr setting, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_get_field_terrain_type(int index, out IntPtr type, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_new(out IntPtr recipe, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_recipe_free(IntPtr recipe);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_set(Handle recipe, byte[] key, byte[] value, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_get(Handle recipe, byte[] key, out IntPtr value, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_add_nation(Handle recipe, ref NationForm rule, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_add_settlement(Handle recipe, ref SettlementForm rule,
                                                                [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_add_site(Handle recipe, ref SiteForm rule, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_add_word(Handle recipe, int nation, int list, byte[] word,
                                                          [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_set_heightmap(Handle recipe, int width, int height, ushort[] samples,
                                                               UIntPtr sampleCount, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_recipe_validate(Handle recipe, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_generate(Handle recipe, out IntPtr world, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_generator_new(Handle recipe, out IntPtr generator, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_generator_free(IntPtr generator);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_generator_get_progress(Handle generator, out IntPtr progress,
                                                                 [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_generator_use_threads(Handle generator, int threads, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_generator_step(Handle generator, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_generator_finish(Handle generator, out IntPtr world, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_world_free(IntPtr world);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_info(Handle world, out IntPtr info, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_terrain_type(Handle world, int id, out IntPtr type,
                                                                 [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_nation(Handle world, int id, out IntPtr nation, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_settlement(Handle world, int id, out IntPtr settlement,
                                                               [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_site(Handle world, int id, out IntPtr site, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_region(Handle world, int id, out IntPtr region, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_route(Handle world, int id, out IntPtr route, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_river(Handle world, int id, out IntPtr river, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_feature(Handle world, int id, out IntPtr feature,
                                                            [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_carved_tile(Handle world, int id, out IntPtr tile,
                                                                [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_get_concession(Handle world, int id, out IntPtr concession,
                                                               [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_hash(Handle world, out ulong hash, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_recipe(Handle world, out IntPtr recipe, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_tile(Handle world, int x, int y, ref TileInfo tile, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_nearest_settlement(Handle world, int x, int y, out int id,
                                                                   [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_pathfinder_new(Handle world, out IntPtr pathfinder, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_pathfinder_free(IntPtr pathfinder);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_pathfinder_find(Handle pathfinder, int fromX, int fromY, int toX, int toY,
                                                          out IntPtr path, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_check(Handle world, out IntPtr faults, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_faults_free(IntPtr faults);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_faults_count(Handle faults, out int count, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_faults_get(Handle faults, int index, out IntPtr fault, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_battlefield(Handle world, int x, int y, ref FieldForm options,
                                                            out IntPtr battlefield, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_battlefield(Handle campaign, int size, out IntPtr battlefield,
                                                               [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_battlefield_free(IntPtr battlefield);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_battlefield_get_info(Handle battlefield, out IntPtr info, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_battlefield_get_structure(Handle battlefield, int index, out IntPtr structure,
                                                                    [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_start(Handle world, IntPtr[] keys, IntPtr[] values, int count,
                                                         out IntPtr campaign, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_copy(Handle campaign, out IntPtr copy, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_campaign_free(IntPtr campaign);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_step(Handle campaign, int hours, out IntPtr events,
                                                        [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_order(Handle campaign, ref OrderForm order, out IntPtr events,
                                                         [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_world(Handle campaign, out IntPtr world, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_hash(Handle campaign, out ulong hash, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_owner(Handle campaign, int x, int y, out int nation,
                                                         [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_history(Handle campaign, out IntPtr history, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_history_free(IntPtr history);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_history_get_info(Handle history, out IntPtr record, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_history_get_event(Handle history, int index, out IntPtr record,
                                                            [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_history_get_power_sample(Handle history, int index, out IntPtr record,
                                                                   [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_history_get_transfer(Handle history, int index, out IntPtr record,
                                                               [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_events_free(IntPtr events);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_events_count(Handle events, out int count, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_events_get(Handle events, int index, out IntPtr record, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_info(Handle campaign, out IntPtr info, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_realm(Handle campaign, int id, out IntPtr realm,
                                                             [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_holding(Handle campaign, int id, out IntPtr holding,
                                                               [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_commander(Handle campaign, int id, out IntPtr commander,
                                                                 [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_army(Handle campaign, int index, out IntPtr army,
                                                            [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_find_army(Handle campaign, int id, out IntPtr army,
                                                             [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_relation(Handle campaign, int nation, int otherNation,
                                                                out IntPtr relation, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_get_sighting(Handle campaign, int nation, int index,
                                                                out IntPtr sighting, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_save(Handle world, byte[] hostData, UIntPtr hostDataSize,
                                                     out IntPtr bytes, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_save(Handle campaign, byte[] hostData, UIntPtr hostDataSize,
                                                        out IntPtr bytes, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern void realmgen_bytes_free(IntPtr bytes);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_bytes_get(Handle bytes, out IntPtr data, out UIntPtr size,
                                                    [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_world_load(byte[] data, UIntPtr size, out IntPtr world, [Out] byte[] error);
        [DllImport(Name, CallingConvention = Cdecl)]
        public static extern int realmgen_campaign_resume(Handle world, out IntPtr campaign, [Out] byte[] error);
    }
}
