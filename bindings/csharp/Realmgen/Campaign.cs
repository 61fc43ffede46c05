using System;
using System.Collections.Generic;

namespace Realmgen
{
    /// <summary>Nations at war on a world, hour by hour. Use each from one thread at a time.</summary>
    public sealed class Campaign : IDisposable
    {
        readonly Handle handle;
        readonly long weight;
        Summary summary;

        Campaign(IntPtr pointer, long weight)
        {
            handle = new Handle(pointer, Native.realmgen_campaign_free);
            this.weight = weight;
            handle.Weigh(weight);
        }

        /// <summary>It and Day count from 0 at the start.</summary>
        public int ElapsedHours => Now.Hours;
        public int Day => Now.Day;
        /// <summary>The claimed battle that waits for OrderKind.ResolveBattle, or null.</summary>
        public Battle PendingBattle => Now.PendingBattle;

        Summary Now
        {
            get {
                using (handle.Hold()) return summary ??
                    (summary = handle.Read(Native.realmgen_campaign_get_info, record => new Summary(record)));
            }
        }

        /// <summary>The settings override Library.GetCampaignSettings, by key.</summary>
        public static Campaign Start(World world, IEnumerable<KeyValuePair<string, string>> settings = null)
        {
            Call.Given(world, nameof(world));
            var keys = new List<IntPtr>();
            var values = new List<IntPtr>();
            using (var pins = new Pins())
            {
                foreach (KeyValuePair<string, string> setting in settings ?? new KeyValuePair<string, string>[0])
                {
                    keys.Add(pins.Text(setting.Key, nameof(settings)));
                    values.Add(pins.Text(setting.Value, nameof(settings)));
                }
                Call.Check(Native.realmgen_campaign_start(world.handle, keys.ToArray(), values.ToArray(), keys.Count,
                                                          out IntPtr campaign, Call.Error));
                return new Campaign(campaign, world.Weight);
            }
        }

        /// <summary>Takes the bytes of a .realm file, and goes on where it left off.</summary>
        public static Campaign Load(byte[] bytes)
        {
            using (World world = World.Load(bytes)) return Resume(world);
        }

        /// <summary>The same, from a loaded world that HoldsCampaign.</summary>
        public static Campaign Resume(World world)
        {
            Call.Check(Native.realmgen_campaign_resume(Call.Given(world, nameof(world)).handle, out IntPtr campaign,
                                                       Call.Error));
            return new Campaign(campaign, world.Weight);
        }

        /// <summary>The copy goes its own way.</summary>
        public Campaign Copy()
        {
            Call.Check(Native.realmgen_campaign_copy(handle, out IntPtr copy, Call.Error));
            return new Campaign(copy, weight);
        }

        /// <summary>The world that it is played on, as a new object to dispose of.</summary>
        public World CopyWorld()
        {
            Call.Check(Native.realmgen_campaign_world(handle, out IntPtr world, Call.Error));
            return new World(world);
        }

        /// <summary>Runs the clock. It stops early, and stays stopped, while a battle is pending.</summary>
        public IReadOnlyList<CampaignEvent> Step(int hours = 1)
        {
            Call.Check(Native.realmgen_campaign_step(handle, hours, out IntPtr events, Call.Error));
            return Changed(events);
        }

        /// <summary>Takes effect at once, or throws with the reason. A new army's id is in the first event.</summary>
        public IReadOnlyList<CampaignEvent> Order(Order order)
        {
            using (var pins = new Pins())
            {
                OrderForm form = Call.Given(order, nameof(order)).ToForm(pins);
                Call.Check(Native.realmgen_campaign_order(handle, ref form, out IntPtr events, Call.Error));
                return Changed(events);
            }
        }

        /// <summary>By nation. Those born later follow the world's, and the fallen stay in the list.</summary>
        public IReadOnlyList<Realm> GetRealms() => handle.ReadTable(Native.realmgen_campaign_get_realm, Now.Realms,
                                                                    row => new Realm(row));

        /// <summary>By settlement.</summary>
        public IReadOnlyList<Holding> GetHoldings() => handle.ReadTable(Native.realmgen_campaign_get_holding,
                                                                        Now.Holdings, row => new Holding(row));

        /// <summary>By id. The dead stay in the list.</summary>
        public IReadOnlyList<Commander> GetCommanders() => handle.ReadTable(Native.realmgen_campaign_get_commander,
                                                                            Now.Commanders, row => new Commander(row));

        /// <summary>In order of id, which is not the index.</summary>
        public IReadOnlyList<Army> GetArmies() => handle.ReadTable(Native.realmgen_campaign_get_army, Now.Armies,
                                                                   row => new Army(row));

        public Realm GetRealm(int id) => handle.ReadRow(Native.realmgen_campaign_get_realm, id, row => new Realm(row));

        public Holding GetHolding(int id) => handle.ReadRow(Native.realmgen_campaign_get_holding, id,
                                                            row => new Holding(row));

        public Commander GetCommander(int id) => handle.ReadRow(Native.realmgen_campaign_get_commander, id,
                                                                row => new Commander(row));

        /// <summary>Null for an army that is no more.</summary>
        public Army FindArmy(int id) => handle.ReadRow(Native.realmgen_campaign_find_army, id, row => new Army(row));

        public Relation GetRelation(int nation, int otherNation)
        {
            using (handle.Hold())
            {
                Call.Check(
                    Native.realmgen_campaign_get_relation(handle, nation, otherNation, out IntPtr record, Call.Error));
                return new Relation(new Reader(record));
            }
        }

        /// <summary>For fog of war: the armies that a nation has lately seen.</summary>
        public IReadOnlyList<Sighting> GetSightings(int nation)
        {
            int count = GetRealm(nation).SightingCount;
            Handle.RowGetter get = (Handle owner, int index, out IntPtr record, byte[] error) =>
                Native.realmgen_campaign_get_sighting(owner, nation, index, out record, error);
            return handle.ReadTable(get, count, row => new Sighting(row));
        }

        /// <summary>The nation that holds the tile now, if any.</summary>
        public int? GetOwner(Point at)
        {
            Call.Check(Native.realmgen_campaign_owner(handle, at.X, at.Y, out int nation, Call.Error));
            return Call.Id(nation);
        }

        /// <summary>What it remembers of its past. It is a copy, so keep it rather than ask every frame.</summary>
        public CampaignHistory GetHistory()
        {
            Call.Check(Native.realmgen_campaign_history(handle, out IntPtr pointer, Call.Error));
            using (var history = new Handle(pointer, Native.realmgen_history_free))
            {
                return history.Read(Native.realmgen_history_get_info, info => new CampaignHistory(history, info));
            }
        }

        /// <summary>The field of the pending battle, with from 32 to 256 cells a side.</summary>
        public Battlefield MakeBattlefield(int? size = null)
        {
            Call.Check(Native.realmgen_campaign_battlefield(handle, Call.OrNone(size, nameof(size)), out IntPtr field,
                                                            Call.Error));
            return new Battlefield(field);
        }

        /// <summary>Covers the world and the whole state.</summary>
        public ulong ComputeHash()
        {
            Call.Check(Native.realmgen_campaign_hash(handle, out ulong hash, Call.Error));
            return hash;
        }

        /// <summary>It holds the world too. With no host data, what the world was loaded with is kept.</summary>
        public byte[] Save(byte[] hostData = null) => Saving.Save(Native.realmgen_campaign_save, handle, hostData);

        public void Dispose() => handle.Dispose();

        CampaignEvent[] Changed(IntPtr pointer)
        {
            summary = null;
            using (var events = new Handle(pointer, Native.realmgen_events_free))
            {
                Call.Check(Native.realmgen_events_count(events, out int count, Call.Error));
                return events.ReadTable(Native.realmgen_events_get, count, row => new CampaignEvent(row));
            }
        }

        sealed class Summary
        {
            public readonly int Hours, Day, Realms, Holdings, Commanders, Armies;
            public readonly Battle PendingBattle;

            public Summary(Reader record)
            {
                Hours = record.Int();
                Day = record.Int();
                Realms = record.Int();
                Holdings = record.Int();
                Commanders = record.Int();
                Armies = record.Int();
                IntPtr battle = record.Pointer();
                if (battle != IntPtr.Zero) PendingBattle = new Battle(new Reader(battle));
            }
        }
    }
}
