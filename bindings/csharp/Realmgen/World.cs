using System;
using System.Collections.Generic;

namespace Realmgen
{
    /// <summary>It never changes, and any number of threads may read it. An id is the index in its list.</summary>
    public sealed class World : IDisposable
    {
        /// <summary>In the region layer: the tile has no owner.</summary>
        public const ushort NoRegion = 65535;

        internal readonly Handle handle;
        readonly byte[] hostData;

        internal World(IntPtr pointer)
        {
            handle = new Handle(pointer, Native.realmgen_world_free);
            Reader info = handle.Read(Native.realmgen_world_get_info, record => record);
            Point size = info.Point();
            Width = size.X;
            Height = size.Y;
            Elevation = new Layer<ushort>(handle, size, info.Pointer(), 2, cell => (ushort)cell);
            Terrain = new Layer<TerrainKind>(handle, size, info.Pointer(), 1, cell => (TerrainKind)cell);
            Road = new Layer<Links>(handle, size, info.Pointer(), 1, cell => (Links)cell);
            RoadKind = new Layer<RoadKind>(handle, size, info.Pointer(), 1, cell => (RoadKind)cell);
            River = new Layer<Links>(handle, size, info.Pointer(), 1, cell => (Links)cell);
            RiverWidth = new Layer<byte>(handle, size, info.Pointer(), 1, cell => (byte)cell);
            Moisture = new Layer<byte>(handle, size, info.Pointer(), 1, cell => (byte)cell);
            Region = new Layer<ushort>(handle, size, info.Pointer(), 2, cell => (ushort)cell);
            TerrainTypes =
                handle.ReadTable(Native.realmgen_world_get_terrain_type, info.Int(), row => new TerrainType(row));
            Nations = handle.ReadTable(Native.realmgen_world_get_nation, info.Int(), row => new Nation(row));
            Settlements =
                handle.ReadTable(Native.realmgen_world_get_settlement, info.Int(), row => new Settlement(row));
            Sites = handle.ReadTable(Native.realmgen_world_get_site, info.Int(), row => new Site(row));
            Regions = handle.ReadTable(Native.realmgen_world_get_region, info.Int(), row => new Region(row));
            Routes = handle.ReadTable(Native.realmgen_world_get_route, info.Int(), row => new Route(row));
            Rivers = handle.ReadTable(Native.realmgen_world_get_river, info.Int(), row => new River(row));
            Features = handle.ReadTable(Native.realmgen_world_get_feature, info.Int(), row => new Feature(row));
            Carved = handle.ReadTable(Native.realmgen_world_get_carved_tile, info.Int(), row => new CarvedTile(row));
            Concessions =
                handle.ReadTable(Native.realmgen_world_get_concession, info.Int(), row => new Concession(row));
            TrailCost = info.Int();
            FordCost = info.Int();
            CapitalSpacing = info.Int();
            CastleSpacing = info.Int();
            VillageSpacing = info.Int();
            HoldsCampaign = info.Flag();
            hostData = Reader.Copy(info.Pointer(), info.Pointer().ToInt64());
            handle.Weigh(Weight);
        }

        public int Width { get; }
        public int Height { get; }

        public Layer<ushort> Elevation { get; }
        /// <summary>What lies under any road or river.</summary>
        public Layer<TerrainKind> Terrain { get; }
        public Layer<Links> Road { get; }
        public Layer<RoadKind> RoadKind { get; }
        public Layer<Links> River { get; }
        /// <summary>In sixteenths of a tile.</summary>
        public Layer<byte> RiverWidth { get; }
        public Layer<byte> Moisture { get; }
        public Layer<ushort> Region { get; }

        /// <summary>By TerrainKind.</summary>
        public IReadOnlyList<TerrainType> TerrainTypes { get; }
        public IReadOnlyList<Nation> Nations { get; }
        /// <summary>Capitals first, then castles, then villages.</summary>
        public IReadOnlyList<Settlement> Settlements { get; }
        public IReadOnlyList<Site> Sites { get; }
        public IReadOnlyList<Region> Regions { get; }
        public IReadOnlyList<Route> Routes { get; }
        public IReadOnlyList<River> Rivers { get; }
        public IReadOnlyList<Feature> Features { get; }
        public IReadOnlyList<CarvedTile> Carved { get; }
        public IReadOnlyList<Concession> Concessions { get; }

        /// <summary>Added to a terrain's RoadCost, on a trail.</summary>
        public int TrailCost { get; }
        /// <summary>Added to a terrain's Cost, on a river with no road.</summary>
        public int FordCost { get; }
        public int CapitalSpacing { get; }
        public int CastleSpacing { get; }
        public int VillageSpacing { get; }
        /// <summary>It was loaded from a campaign's save, which Campaign.Resume takes up.</summary>
        public bool HoldsCampaign { get; }

        /// <summary>The bytes in its layers.</summary>
        internal long Weight => 10L * Width * Height;

        public static World Generate(Recipe recipe)
        {
            Call.Check(
                Native.realmgen_generate(Call.Given(recipe, nameof(recipe)).handle, out IntPtr world, Call.Error));
            return new World(world);
        }

        /// <summary>Takes the bytes of a .realm file, whether a world's or a campaign's.</summary>
        public static World Load(byte[] bytes)
        {
            UIntPtr size = Call.Size(Call.Given(bytes, nameof(bytes)).Length);
            Call.Check(Native.realmgen_world_load(bytes, size, out IntPtr world, Call.Error));
            return new World(world);
        }

        /// <summary>With no host data, what the world was loaded with is kept.</summary>
        public byte[] Save(byte[] hostData = null) => Saving.Save(Native.realmgen_world_save, handle, hostData);

        /// <summary>The game's own data that it was loaded with.</summary>
        public byte[] GetHostData() => (byte[])hostData.Clone();

        /// <summary>The command line prints this in the format "x16". It reads every tile.</summary>
        public ulong ComputeHash()
        {
            Call.Check(Native.realmgen_world_hash(handle, out ulong hash, Call.Error));
            return hash;
        }

        /// <summary>A new copy of the recipe that made it.</summary>
        public Recipe CopyRecipe()
        {
            Call.Check(Native.realmgen_world_recipe(handle, out IntPtr recipe, Call.Error));
            return new Recipe(recipe);
        }

        public bool Contains(Point at) => at.X >= 0 && at.Y >= 0 && at.X < Width && at.Y < Height;

        public TileInfo GetTile(Point at)
        {
            var tile = new TileInfo { size = Form<TileInfo>.Size };
            Call.Check(Native.realmgen_world_tile(handle, at.X, at.Y, ref tile, Call.Error));
            return tile;
        }

        /// <summary>By straight line; ties go to the lower id.</summary>
        public int? FindNearestSettlement(Point at)
        {
            Call.Check(Native.realmgen_world_nearest_settlement(handle, at.X, at.Y, out int id, Call.Error));
            return Call.Id(id);
        }

        /// <summary>An audit against every guarantee. It is empty for a sound world.</summary>
        public IReadOnlyList<Fault> Check()
        {
            Call.Check(Native.realmgen_world_check(handle, out IntPtr pointer, Call.Error));
            using (var faults = new Handle(pointer, Native.realmgen_faults_free))
            {
                Call.Check(Native.realmgen_faults_count(faults, out int count, Call.Error));
                return faults.ReadTable(Native.realmgen_faults_get, count, row => new Fault(row));
            }
        }

        /// <summary>The tactical map of a tile, with from 32 to 256 cells a side.</summary>
        public Battlefield MakeBattlefield(Point tile, FieldSide? from = null, bool ambush = false, int? size = null)
        {
            var form = new FieldForm { StructSize = Form<FieldForm>.Size, Reserved = 0 };
            form.From = Call.OrNone((int?)from, nameof(from));
            form.Ambush = ambush ? 1 : 0;
            form.Size = Call.OrNone(size, nameof(size));
            Call.Check(
                Native.realmgen_world_battlefield(handle, tile.X, tile.Y, ref form, out IntPtr field, Call.Error));
            return new Battlefield(field);
        }

        /// <summary>Its tables stay readable, and what was made from it goes on working.</summary>
        public void Dispose() => handle.Dispose();
    }
}
