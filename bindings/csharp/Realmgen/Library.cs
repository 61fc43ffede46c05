using System.Collections.Generic;

namespace Realmgen
{
    public static partial class Library
    {
        public static string Version => CallGetInfo().Version;
        public static int LatestEdition => CallGetInfo().LatestEdition;

        public static IReadOnlyList<Preset> GetPresets() => Call.Table(CallGetInfo().PresetCount, CallGetPreset);
        public static IReadOnlyList<Setting> GetSettings() => Call.Table(CallGetInfo().SettingCount, CallGetSetting);

        public static IReadOnlyList<Setting> GetCampaignSettings() => Call.Table(CallGetInfo().CampaignSettingCount,
                                                                                 CallGetCampaignSetting);

        /// <summary>By FieldTerrain.</summary>
        public static IReadOnlyList<FieldTerrainType> GetFieldTerrainTypes() =>
            Call.Table(CallGetInfo().FieldTerrainTypeCount, CallGetFieldTerrainType);
    }
}
