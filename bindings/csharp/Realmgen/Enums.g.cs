// Made by scripts/describe from the C++ headers. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Realmgen
{
    /// <summary>What is on a cell. Also the index into field_terrain_types().</summary>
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

    public enum RoadKind : byte
    {
        None,
        Trail,
        Highway,
        Ferry,
    }

    /// <summary>What lies under any road or river. Also the index into World::terrain_types(), where the game's own
    /// types follow these.</summary>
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
        /// <summary>Nomads at pasture, bandits at their lair or by a road, and a patrol that searches for
        /// them.</summary>
        Camp,
        /// <summary>A caravan's way to a market, and its stay there.</summary>
        Trade,
    }

    /// <summary>The first two are metals, and the rest colours. A metal lies only on a colour, and a colour only on a
    /// metal.</summary>
    public enum Tincture
    {
        Gold,
        Silver,
        Red,
        Blue,
        Green,
        Black,
        Purple,
    }

    /// <summary>The band or shape that lies across a shield.</summary>
    public enum Ordinary
    {
        None,
        Chief,
        Fess,
        Pale,
        Bend,
        Chevron,
        Cross,
        Saltire,
    }

    /// <summary>The figure that a shield bears.</summary>
    public enum Charge
    {
        None,
        Roundel,
        Lozenge,
        Star,
        Crescent,
        Tower,
        Crown,
        Sword,
        Fish,
        Heart,
        Ring,
    }

    /// <summary>The members of Troops.</summary>
    public enum TroopKind
    {
        Foot,
        Archers,
        Horse,
    }

    /// <summary>A ruin is a castle or a village that an edit or a war has razed. No world is generated with
    /// one.</summary>
    public enum SettlementKind
    {
        Capital,
        Castle,
        Village,
        Ruin,
    }

    public enum Rank
    {
        /// <summary>It serves no nation.</summary>
        HiredSword,
        /// <summary>It serves one, and holds no land.</summary>
        Retainer,
        /// <summary>It holds a fief.</summary>
        Vassal,
        /// <summary>It has founded its nation, whose treasury is its purse.</summary>
        Ruler,
    }

    public enum ContractKind
    {
        /// <summary>Carry goods to `destination`.</summary>
        Deliver,
        /// <summary>Bring the caravan `target_army` safely to `destination`.</summary>
        Escort,
        /// <summary>Beat the band `target_army`, which waits in its lair.</summary>
        ClearLair,
        /// <summary>Run down the outlaw who leads `target_army`.</summary>
        Hunt,
        /// <summary>Get a close look at `target_army`.</summary>
        Scout,
        /// <summary>Carry food to `destination`, which is besieged or hungry.</summary>
        Supply,
        /// <summary>Fight for `nation` until the contract expires, or its wars end.</summary>
        Serve,
        /// <summary>The game's own.</summary>
        Custom,
    }

    public enum BattleKind
    {
        Field,
        Ambush,
        Assault,
        Sally,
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

    public enum StepKind
    {
        /// <summary>The land was raised: show the world's elevation layer, all grassland.</summary>
        Elevation,
        /// <summary>`runs` took a Terrain.</summary>
        Terrain,
        /// <summary>River `id` was traced.</summary>
        River,
        /// <summary>Settlement `id` was placed.</summary>
        Settlement,
        /// <summary>Route `id` was laid.</summary>
        Route,
        /// <summary>Access repair opened one way: `runs` took a Terrain.</summary>
        Opening,
        /// <summary>In turn `id` of region growth, `runs` took a region.</summary>
        Growth,
    }

    public enum LabelKind
    {
        Capital,
        Nation,
        Castle,
        Sea,
        Range,
        Site,
        Village,
        Bay,
        Lake,
        Island,
        Desert,
        Forest,
        River,
        Ruin,
    }

    /// <summary>Each comment gives what it means in a commander, and then in a ruler.</summary>
    public enum Trait : byte
    {
        /// <summary>Fights and storms walls at worse odds. Seeks war, and leads an army.</summary>
        Bold,
        /// <summary>Wants better odds, and spots ambushes. Shuns war, and fortifies.</summary>
        Cautious,
        /// <summary>Likes to lay ambushes, and hides them well. Falls on the weak, and breaks betrothals.</summary>
        Cunning,
        /// <summary>Likes to raid, and takes more. Taxes harder, and seizes caravans.</summary>
        Greedy,
        /// <summary>Likes sieges, and breaches walls sooner. Builds twice as often.</summary>
        Engineer,
        /// <summary>Marches faster. Musters in half the time.</summary>
        Swift,
        /// <summary>Keeps morale higher. Keeps the lords loyal.</summary>
        Inspiring,
        /// <summary>Burns villages, and razes castles. Nurses grudges, and is hated by the lords.</summary>
        Cruel,
    }

    public enum CommanderStatus
    {
        Leading,
        Waiting,
        Captive,
        Dead,
    }

    public enum Role
    {
        /// <summary>A nation's field army.</summary>
        Army,
        /// <summary>A few of a nation's men, who hunt one band of outlaws.</summary>
        Patrol,
        /// <summary>Merchants and their guards. They have no nation, and take no orders.</summary>
        Caravan,
        Bandits,
        /// <summary>It serves no nation.</summary>
        Warband,
    }

    public enum Stance
    {
        Peace,
        War,
        Alliance,
    }

    public enum SettingType
    {
        /// <summary>A whole number from `minimum` to `maximum`.</summary>
        Number,
        /// <summary>The same, or "auto".</summary>
        NumberOrAuto,
        /// <summary>One of `choices`.</summary>
        Choice,
        /// <summary>Like Recipe::seed, or "auto".</summary>
        Seed,
    }

    /// <summary>The first ten are missions for `army`.</summary>
    public enum OrderKind
    {
        /// <summary>`army` goes to `at` or `settlement`.</summary>
        March,
        /// <summary>Chase `target_army`, which must have been seen.</summary>
        Attack,
        /// <summary>The village `settlement`.</summary>
        Raid,
        /// <summary>The seat `settlement`.</summary>
        Besiege,
        /// <summary>Break the siege of `settlement`.</summary>
        Relieve,
        /// <summary>Stand at `settlement`.</summary>
        Defend,
        /// <summary>Make a round of the villages near `settlement`.</summary>
        Patrol,
        /// <summary>Follow `target_army` and fight beside it.</summary>
        Escort,
        /// <summary>Lie in cover at `at`.</summary>
        Ambush,
        /// <summary>Rest at `settlement`, or at the nearest friendly one. A nation's army recruits there.</summary>
        Regroup,
        /// <summary>`army` storms the seat that it is camped before.</summary>
        Assault,
        /// <summary>The free `army` enters the service of `nation`.</summary>
        JoinNation,
        /// <summary>`army` becomes a free warband.</summary>
        LeaveNation,
        /// <summary>`nation` raises `troops` at the seat `settlement`, led by any `name`.</summary>
        RaiseArmy,
        /// <summary>`nation` on `target_nation`.</summary>
        DeclareWar,
        /// <summary>`nation` to `target_nation`.</summary>
        OfferPeace,
        /// <summary>Of `nation` or `army`, from the AI.</summary>
        TakeControl,
        ReleaseControl,
        /// <summary>A party of `troops` with `gold`, at `at` or `settlement`, led by `name`. It is free, or serves
        /// `nation`.</summary>
        FoundWarband,
        /// <summary>`troops` at `at` or `settlement`.</summary>
        SpawnBandits,
        /// <summary>`troops` and `gold` to `army`, `settlement` or `nation`. Negative amounts are taken away.</summary>
        Grant,
        /// <summary>`settlement` to `nation`.</summary>
        HandOver,
        /// <summary>Those of `army`, of `nation`, or with neither, all. Each then waits for resolve_battle.</summary>
        ClaimBattles,
        ReleaseBattles,
        /// <summary>By `result`, or automatically without one.</summary>
        ResolveBattle,
        /// <summary>`nation` turns down the offer of `target_nation`. To accept it, offer peace in turn.</summary>
        RefusePeace,
        /// <summary>Peace, if `target_nation` pays `gold` or is paid it, and any `settlement` changes hands.</summary>
        OfferTerms,
        /// <summary>`nation` to `target_nation`, with any `gold` as a gift.</summary>
        OfferAlliance,
        /// <summary>`army` goes one tile toward `side`.</summary>
        Steer,
        /// <summary>`army` stops where it is, even between two tiles.</summary>
        Halt,
        /// <summary>The host puts `army` on `at` or `settlement`.</summary>
        PlaceArmy,
        /// <summary>The party `army` hires `troops` at `settlement`.</summary>
        Recruit,
        /// <summary>It sends `troops` home.</summary>
        Dismiss,
        /// <summary>At `settlement`, for `days`, or as much as it can.</summary>
        BuyFood,
        /// <summary>`loads` of `good`, at `settlement`.</summary>
        BuyGoods,
        SellGoods,
        /// <summary>All of them, at `settlement`.</summary>
        RansomPrisoners,
        /// <summary>At `settlement`, for `days`.</summary>
        Rest,
        /// <summary>The party `army` takes `contract`, where that is offered.</summary>
        AcceptContract,
        AbandonContract,
        /// <summary>With the commander of `target_army`.</summary>
        Parley,
        /// <summary>The party `army` pays `target_army`, or its foes in the pending battle, to leave it
        /// alone.</summary>
        PayOff,
        /// <summary>It runs from the pending battle.</summary>
        Flee,
        /// <summary>At the capital `settlement`.</summary>
        AskForFief,
        /// <summary>A party that holds a castle breaks with its nation.</summary>
        FoundNation,
        /// <summary>The game's own work, offered at `settlement`: `text`, for `gold`, within `days`.</summary>
        PostContract,
        /// <summary>The host says that `contract` is done.</summary>
        CompleteContract,
        /// <summary>The host withdraws it, and nobody is blamed.</summary>
        CancelContract,
    }

    public enum Fate
    {
        Escaped,
        Captured,
        Killed,
    }

    /// <summary>A place is one of `settlement`, `nation`, `region`, `river`, `feature` and `site`. A brush is `radius`,
    /// with `at` or `path`.</summary>
    public enum EditAction
    {
        /// <summary>A place, to `name`.</summary>
        Rename,
        /// <summary>Sets `properties` on a place. One with an empty value is removed.</summary>
        SetProperties,
        /// <summary>`settlement` or `site`, to `at`.</summary>
        Move,
        /// <summary>A village, a castle or a site of that `kind` at `at`, with any `name` and `nation`. With
        /// `settlement` in place of `at`, it rebuilds a ruin or makes a castle of a village. A castle takes its land
        /// from `region` alone, if one is given.</summary>
        Found,
        /// <summary>`settlement`, which keeps its id and name as a ruin.</summary>
        Raze,
        /// <summary>`settlement` to `nation`.</summary>
        HandOver,
        /// <summary>`nation`, with `color`.</summary>
        Recolor,
        /// <summary>Ruled from `settlement` or from a new capital at `at`, with any `name` and `color`.</summary>
        FoundNation,
        /// <summary>Makes the castle `settlement` its nation's capital.</summary>
        MoveCapital,
        /// <summary>The land under a brush, for `region`.</summary>
        Claim,
        /// <summary>`terrain`, with a brush.</summary>
        Paint,
        /// <summary>The land under a brush, `by` that much in its middle. A negative amount lowers it.</summary>
        Raise,
        /// <summary>The land under a brush.</summary>
        Smooth,
        /// <summary>Rises at `from`, passes any `via` and `to`, and runs on to water. It takes any `name`.</summary>
        River,
        /// <summary>`river`, or the one at `at`. It keeps its id and name, with no path.</summary>
        RemoveRiver,
        /// <summary>`name` and `base`, with any `cost`, `passable` and `color`.</summary>
        AddTerrainType,
        /// <summary>From `from` to `to` by any `via`. `kind` is "trail", or "highway" if it is left out.</summary>
        Road,
        /// <summary>Breaks the road, bridge or ferry at `at`.</summary>
        CutRoad,
    }

    public enum Look
    {
        Atlas,
        Tiles,
        /// <summary>A sheet for the table, with one symbol in each numbered hex. It is always on hexes.</summary>
        Hexcrawl,
        /// <summary>The map in the front of a novel: parchment, mountains in profile and drawn towns.</summary>
        Ink,
    }

    public enum HexTop
    {
        /// <summary>Odd rows are pushed east. A mask's bits run clockwise from north-east.</summary>
        Pointy,
        /// <summary>Odd columns are pushed south. A mask's bits run clockwise from north.</summary>
        Flat,
    }

    public enum ClimateKind
    {
        Any,
        Cold,
        Temperate,
        Hot,
        Dry,
        Wet,
    }

    public enum WordList
    {
        Names,
        Prefixes,
        Suffixes,
    }
}
