using System.Collections.Generic;

namespace Realmgen
{
    public sealed partial class Campaign
    {
        /// <summary>It and Day count from 0 at the start.</summary>
        public int ElapsedHours => CallGetInfo().ElapsedHours;
        public int Day => CallGetInfo().Day;
        /// <summary>The claimed battle that waits for OrderKind.ResolveBattle, or null.</summary>
        public Battle PendingBattle => CallGetInfo().PendingBattle;

        /// <summary>By nation. Those born later follow the world's, and the fallen stay in the list.</summary>
        public IReadOnlyList<Realm> GetRealms() => Call.Table(CallGetInfo().RealmCount, GetRealm);

        /// <summary>By settlement.</summary>
        public IReadOnlyList<Holding> GetHoldings() => Call.Table(CallGetInfo().HoldingCount, GetHolding);

        /// <summary>By id. The dead stay in the list.</summary>
        public IReadOnlyList<Commander> GetCommanders() => Call.Table(CallGetInfo().CommanderCount, GetCommander);

        /// <summary>In order of id, which is not the index.</summary>
        public IReadOnlyList<Army> GetArmies() => Call.Table(CallGetInfo().ArmyCount, CallGetArmy);

        /// <summary>For fog of war: the armies that a nation has lately seen.</summary>
        public IReadOnlyList<Sighting> GetSightings(int nation) => Call.Table(GetRealm(nation).SightingCount,
                                                                              index => CallGetSighting(nation, index));

        /// <summary>The field of any tile, in the livery of whoever holds it now.</summary>
        public Battlefield MakeBattlefield(Point tile, FieldSide? from = null, bool ambush = false, int? size = null) =>
            CallBattlefieldAt(tile, new BattlefieldOptions { From = from, Ambush = ambush, Size = size });
    }
}
