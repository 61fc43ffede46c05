// The constants of realmgen.h. Later releases may add to any of these lists.
using System;

namespace Realmgen
{
    public enum TerrainKind : byte
    {
        Grassland,
        Forest,
        Mountain,
        Lake,
        Sea,
        Hills,
        Steppe,
        Desert,
        Swamp,
        Snow,
    }

    public enum SettlementKind
    {
        Capital,
        Castle,
        Village,
    }

    public enum SettingType
    {
        Number,
        NumberOrAuto,
        Choice,
        Seed,
    }

    public enum WordList
    {
        Names,
        Prefixes,
        Suffixes,
    }

    public enum RoadKind : byte
    {
        None,
        Trail,
        Highway,
        Ferry,
    }

    public enum FeatureKind
    {
        Sea,
        Bay,
        Lake,
        Range,
        Island,
        Forest,
        Desert,
    }

    public enum FieldSide
    {
        North,
        East,
        South,
        West,
    }

    public enum Engagement
    {
        Open,
        Ambush,
        Siege,
        Boarding,
    }

    public enum FieldTerrain : byte
    {
        Grass,
        Steppe,
        Sand,
        Dune,
        Snow,
        Marsh,
        Scree,
        Scrub,
        Woods,
        Rocks,
        Cliff,
        Shallows,
        DeepWater,
        Ford,
        Road,
        Bridge,
        Deck,
        Crops,
        Yard,
        House,
        Tent,
        Wall,
        Tower,
        Keep,
        Gate,
        Palisade,
    }

    public enum OrderKind
    {
        March,
        Attack,
        Raid,
        Besiege,
        Relieve,
        Defend,
        Patrol,
        Escort,
        Ambush,
        Regroup,
        Assault,
        JoinNation,
        LeaveNation,
        RaiseArmy,
        DeclareWar,
        OfferPeace,
        TakeControl,
        ReleaseControl,
        FoundWarband,
        SpawnBandits,
        Grant,
        HandOver,
        ClaimBattles,
        ReleaseBattles,
        ResolveBattle,
        RefusePeace,
    }

    public enum BattleKind
    {
        Field,
        Ambush,
        Assault,
        Sally,
    }

    public enum Stance
    {
        Peace,
        War,
        Alliance,
    }

    public enum CommanderStatus
    {
        Leading,
        Waiting,
        Captive,
        Dead,
    }

    public enum Trait : byte
    {
        Bold,
        Cautious,
        Cunning,
        Greedy,
        Engineer,
        Swift,
        Inspiring,
    }

    public enum Mission
    {
        None,
        March,
        Attack,
        Raid,
        Besiege,
        Relieve,
        Defend,
        Patrol,
        Escort,
        Ambush,
        Regroup,
    }

    /// <summary>The edge neighbours that a road or river links a tile to.</summary>
    [Flags]
    public enum Links : byte
    {
        None = 0,
        North = 1,
        East = 2,
        South = 4,
        West = 8,
    }
}
