// Made by scripts/describe from the C++ headers. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Realmgen
{
    public static partial class Library
    {
        /// <summary>The first whose ending matches a name is the one that is used.</summary>
        public static IReadOnlyList<FileFormat> GetFileFormats()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_file_formats(call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new FileFormat(item2)));
            }
        }

        /// <summary>A recipe from its JSON if `name` ends in .json, and otherwise from TOML. A heightmap is named, but
        /// not read.</summary>
        public static Recipe ReadRecipe(byte[] bytes, string name = "recipe.toml")
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_read_recipe(
                    call.Bytes(call.Given(bytes, "bytes"), "bytes"), call.Count(call.Given(bytes, "bytes")),
                    call.Text(name, "name"), call.Out(0), call.Error));
                return new Recipe(call.Adopt(read.Pointer(), Native.realmgen_recipe_free));
            }
        }

        /// <summary>A world from its JSON if `name` ends in .json, and otherwise from a .realm file, which may hold a
        /// campaign too.</summary>
        public static World ReadWorld(byte[] bytes, string name = "world.realm")
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_read_world(call.Bytes(call.Given(bytes, "bytes"), "bytes"),
                                                                     call.Count(call.Given(bytes, "bytes")),
                                                                     call.Text(name, "name"), call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }

        /// <summary>The symbol that the atlas has for a kind of site, from 12 to 1024 pixels a side. Around it is
        /// transparent.</summary>
        public static Picture DrawSiteSymbol(string kind, int size)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_draw_site_symbol(
                    call.Text(call.Given(kind, "kind"), "kind"), call.Int(size, "size"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        internal static LibraryInfo CallGetInfo()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_get_info(call.Out(0), call.Error));
                return read.Follow(item => new LibraryInfo(item));
            }
        }

        internal static Preset CallGetPreset(int index)
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_get_preset(call.Int(index, "index"), call.Out(0), call.Error));
                return read.Follow(item => new Preset(item));
            }
        }

        internal static Setting CallGetSetting(int index)
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_get_setting(call.Int(index, "index"), call.Out(0), call.Error));
                return read.Follow(item => new Setting(item));
            }
        }

        internal static Setting CallGetCampaignSetting(int index)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_get_campaign_setting(call.Int(index, "index"), call.Out(0), call.Error));
                return read.Follow(item => new Setting(item));
            }
        }

        internal static FieldTerrainType CallGetFieldTerrainType(int index)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_get_field_terrain_type(call.Int(index, "index"), call.Out(0), call.Error));
                return read.Follow(item => new FieldTerrainType(item));
            }
        }

        internal static World CallGenerate(Recipe recipe)
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_generate(call.Hold(recipe?.handle, "recipe"), call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }
    }

    /// <summary>The art of one map. It never changes, copies are cheap, and any number of threads may read
    /// one.</summary>
    public sealed partial class TileArt : IDisposable
    {
        internal readonly Handle handle;

        internal TileArt(Handle owned)
        {
            handle = owned;
        }

        public Tileset GetTileset()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_tile_art_tileset(call.Hold(this.handle, "tile_art"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Tileset(item));
            }
        }

        /// <summary>Refuses an area that is empty or reaches off the map.</summary>
        public TileGrid GetTiles(Area area)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_tile_art_tiles(
                    call.Hold(this.handle, "tile_art"),
                    call.Pack("iiii", new object[] { call.Int(call.Given(area, "area").Corner.X, "x"),
                                                     call.Int(call.Given(area, "area").Corner.Y, "y"),
                                                     call.Int(call.Given(area, "area").Width, "width"),
                                                     call.Int(call.Given(area, "area").Height, "height") }),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new TileGrid(item));
            }
        }

        /// <summary>The same tiles as pixels, at from 0.05 to 128 pixels a tile.</summary>
        public Picture Draw(Area area, double scale)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_tile_art_draw(
                    call.Hold(this.handle, "tile_art"),
                    call.Pack("iiii", new object[] { call.Int(call.Given(area, "area").Corner.X, "x"),
                                                     call.Int(call.Given(area, "area").Corner.Y, "y"),
                                                     call.Int(call.Given(area, "area").Width, "width"),
                                                     call.Int(call.Given(area, "area").Height, "height") }),
                    call.Real(scale, "scale"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>Layers run row by row. A field's outermost cells are the same ground as its neighbour's, so stitch them
    /// with an overlap of one cell.</summary>
    public sealed partial class Battlefield : IDisposable
    {
        internal readonly Handle handle;

        internal Battlefield(Handle owned)
        {
            handle = owned;
            BattlefieldInfo info = CallGetInfo();
            Hash = info.Hash;
            Width = info.Width;
            Height = info.Height;
            Elevation =
                new Layer<ushort>(handle, new Point(info.Width, info.Height), info.Elevation, 2, cell => (ushort)cell);
            Terrain = new Layer<FieldTerrain>(handle, new Point(info.Width, info.Height), info.Terrain, 1,
                                              cell => (FieldTerrain)cell);
            Road =
                new Layer<RoadKind>(handle, new Point(info.Width, info.Height), info.Road, 1, cell => (RoadKind)cell);
            River = new Layer<bool>(handle, new Point(info.Width, info.Height), info.River, 1, cell => cell != 0);
            Attackers = info.Attackers;
            Defenders = info.Defenders;
            Tile = info.Tile;
            Biome = info.Biome;
            From = info.From;
            Engagement = info.Engagement;
            Structures = Call.Table(info.Structures, CallGetStructure);
            Livery = info.Livery;
            GroundColor = info.GroundColor;
            handle.Weigh((long)Elevation.SizeInBytes + (long)Terrain.SizeInBytes + (long)Road.SizeInBytes +
                         (long)River.SizeInBytes);
        }

        public ulong Hash { get; }
        public int Width { get; }
        public int Height { get; }
        /// <summary>On the world's scale.</summary>
        public Layer<ushort> Elevation { get; }
        public Layer<FieldTerrain> Terrain { get; }
        public Layer<RoadKind> Road { get; }
        /// <summary>1 where a river covers the cell.</summary>
        public Layer<bool> River { get; }
        /// <summary>Walkable cells, joined by a walkable way between edge neighbours. In an ambush the victim is the
        /// defender.</summary>
        public IReadOnlyList<Point> Attackers { get; }
        public IReadOnlyList<Point> Defenders { get; }
        public Point Tile { get; }
        /// <summary>The tile's terrain, or the base of the game's own type.</summary>
        public TerrainKind Biome { get; }
        public FieldSide From { get; }
        public Engagement Engagement { get; }
        public IReadOnlyList<Structure> Structures { get; }
        /// <summary>Of whoever holds the tile, for flags and roofs. The hash leaves it out.</summary>
        public int? Livery { get; }
        /// <summary>Of the tile's terrain, if it is the game's own type and has one. The hash leaves it out.</summary>
        public int? GroundColor { get; }

        internal BattlefieldInfo CallGetInfo()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_battlefield_get_info(call.Hold(this.handle, "battlefield"),
                                                                               call.Out(0), call.Error));
                return read.Follow(item => new BattlefieldInfo(item));
            }
        }

        internal Structure CallGetStructure(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_battlefield_get_structure(
                    call.Hold(this.handle, "battlefield"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Structure(item));
            }
        }

        /// <summary>The pixel art of the field, for a game that draws tiles itself.</summary>
        public TileArt MakeTileArt()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_battlefield_tile_art(call.Hold(this.handle, "battlefield"),
                                                                               call.Out(0), call.Error));
                return new TileArt(call.Adopt(read.Pointer(), Native.realmgen_tile_art_free));
            }
        }

        /// <summary>The files that `realmgen battle -o name` writes.</summary>
        public IReadOnlyList<NamedFile> Export(string name, ExportOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_battlefield_export(
                    call.Hold(this.handle, "battlefield"), call.Text(call.Given(name, "name"), "name"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new NamedFile(item.Text(), item.Bytes()));
            }
        }

        /// <summary>Walls stay closed, and a way joins the two sides.</summary>
        public HexMap MakeHexes(HexOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_battlefield_hexes(
                    call.Hold(this.handle, "battlefield"), options == null ? call.Nothing() : options.Write(call),
                    call.Out(0), call.Error));
                return new HexMap(call.Adopt(read.Pointer(), Native.realmgen_hex_map_free));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>A value: a copy goes its own way, and shares the world. Use each from one thread at a time.</summary>
    public sealed partial class Campaign : IDisposable
    {
        internal readonly Handle handle;

        internal Campaign(Handle owned)
        {
            handle = owned;
        }

        /// <summary>`settings` overrides campaign_settings(), by key. The world's nations and lieges must pass
        /// check_world().</summary>
        public static Campaign Start(World world, IEnumerable<KeyValuePair<string, string>> settings = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_start(
                    call.Hold(world?.handle, "world"), call.Keys(settings), call.Values(settings),
                    call.CountSettings(settings), call.Out(0), call.Error));
                return new Campaign(call.Adopt(read.Pointer(), Native.realmgen_campaign_free));
            }
        }

        /// <summary>Runs the clock. It stops early, and stays stopped, while a battle is pending.</summary>
        public IReadOnlyList<CampaignEvent> Step(int hours = 1)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_step(
                    call.Hold(this.handle, "campaign"), call.Int(hours, "hours"), call.Out(0), call.Error));
                return call.TakeEvents(read.Pointer(), item => new CampaignEvent(item));
            }
        }

        /// <summary>The same by the minute, which gives the same history. After this, a step of hours counts from the
        /// start of the hour.</summary>
        public IReadOnlyList<CampaignEvent> StepMinutes(int minutes = 1)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_step_minutes(
                    call.Hold(this.handle, "campaign"), call.Int(minutes, "minutes"), call.Out(0), call.Error));
                return call.TakeEvents(read.Pointer(), item => new CampaignEvent(item));
            }
        }

        /// <summary>Takes effect at once. A refusal says why and changes nothing. A new army's id is in the first
        /// event.</summary>
        public IReadOnlyList<CampaignEvent> Order(Order order)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_order(
                    call.Hold(this.handle, "campaign"),
                    call.Given(order, "order") == null ? call.Nothing() : call.Given(order, "order").Write(call),
                    call.Out(0), call.Error));
                return call.TakeEvents(read.Pointer(), item => new CampaignEvent(item));
            }
        }

        /// <summary>Changes the world, as an Editor does, and moves or reroutes the armies that this concerns. To undo
        /// it, keep a copy of the campaign. A refusal says why and changes nothing.</summary>
        public EditReport Edit(Edit edit)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_edit(
                    call.Hold(this.handle, "campaign"),
                    call.Given(edit, "edit") == null ? call.Nothing() : call.Given(edit, "edit").Write(call),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new EditReport(item));
            }
        }

        /// <summary>The land and its places as they stand, with the owners that they began with. An edit replaces it,
        /// and so does a step in which nations build or raze. So look settlements up here, and keep no span across a
        /// step.</summary>
        public World CopyWorld()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_world(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }

        /// <summary>It rises whenever world() is replaced.</summary>
        public int WorldRevision
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(Native.realmgen_campaign_world_revision(
                        call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        /// <summary>Of the hour, from 0 to 59.</summary>
        public int Minute
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(
                        Native.realmgen_campaign_minute(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        /// <summary>Such as "Spring, year 1". Day 0 is the first of spring, and winter lasts as the settings
        /// say.</summary>
        public string GetSeason(int day)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_season(
                    call.Hold(this.handle, "campaign"), call.Int(day, "day"), call.Out(0), call.Error));
                call.Own();
                return read.Text();
            }
        }

        /// <summary>Covers the world and the whole state, but not the history, which has no bearing on what happens
        /// next.</summary>
        public ulong ComputeHash()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_hash(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                return read.Hash();
            }
        }

        /// <summary>By HouseId. Those that have died out stay in the list.</summary>
        public IReadOnlyList<House> GetHouses()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_houses(call.Hold(this.handle, "campaign"),
                                                                          call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new House(item2)));
            }
        }

        /// <summary>By GoodId. Empty if trade is switched off.</summary>
        public IReadOnlyList<Good> GetGoods()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_goods(call.Hold(this.handle, "campaign"),
                                                                         call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new Good(item2)));
            }
        }

        /// <summary>Plain foot, archers and horse come first.</summary>
        public IReadOnlyList<TroopType> GetTroopTypes()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_troop_types(call.Hold(this.handle, "campaign"),
                                                                               call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new TroopType(item2)));
            }
        }

        /// <summary>The busiest first.</summary>
        public IReadOnlyList<TradeRoute> GetTradeRoutes()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_trade_routes(call.Hold(this.handle, "campaign"),
                                                                                call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new TradeRoute(item2)));
            }
        }

        /// <summary>The nation that holds the tile now, if any.</summary>
        public int? GetOwner(Point at)
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_campaign_owner(call.Hold(this.handle, "campaign"), call.Int(at.X, "x"),
                                                               call.Int(at.Y, "y"), call.Out(0), call.Error));
                return read.Maybe(item => item.Int());
            }
        }

        /// <summary>The tiles that the army means to march over, the next one first. Empty if it stands still or is no
        /// more.</summary>
        public IReadOnlyList<Point> GetArmyPath(int army)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_army_path(
                    call.Hold(this.handle, "campaign"), call.Int(army, "army"), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new Point(item.Int(), item.Int()));
            }
        }

        /// <summary>In gold, for OrderKind::raise_army. Nothing if there is no such nation, or no army can have those
        /// troops.</summary>
        public long? GetCostToRaise(int nation, Troops troops)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_cost_to_raise(
                    call.Hold(this.handle, "campaign"), call.Int(nation, "nation"),
                    call.Pack("iii", new object[] { call.Int(call.Given(troops, "troops").Foot, "foot"),
                                                    call.Int(call.Given(troops, "troops").Archers, "archers"),
                                                    call.Int(call.Given(troops, "troops").Horse, "horse") }),
                    call.Out(0), call.Error));
                return read.MaybeLong();
            }
        }

        /// <summary>Nothing unless the army is a party.</summary>
        public Party GetParty(int army)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_party(
                    call.Hold(this.handle, "campaign"), call.Int(army, "army"), call.Out(0), call.Error));
                call.Own();
                return read.FollowOrNone(item => new Party(item));
            }
        }

        /// <summary>It can be asked from anywhere.</summary>
        public Services GetServices(int party, int settlement)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_services(call.Hold(this.handle, "campaign"), call.Int(party, "party"),
                                                      call.Int(settlement, "settlement"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Services(item));
            }
        }

        /// <summary>On offer or taken, in order of id.</summary>
        public IReadOnlyList<Contract> GetContracts()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_contracts(call.Hold(this.handle, "campaign"),
                                                                             call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new Contract(item2)));
            }
        }

        /// <summary>Those on offer within so many days' march on foot, the nearest first.</summary>
        public IReadOnlyList<Contract> GetContractsNear(Point at, int days = 7)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_contracts_near(
                    call.Hold(this.handle, "campaign"), call.Int(at.X, "x"), call.Int(at.Y, "y"),
                    call.Int(days, "days"), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new Contract(item2)));
            }
        }

        public Encounter GetEncounter(int army, int other)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_encounter(call.Hold(this.handle, "campaign"), call.Int(army, "army"),
                                                       call.Int(other, "other"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Encounter(item));
            }
        }

        /// <summary>The battle, with its odds, if the army stormed that seat now.</summary>
        public Battle ForecastAssault(int army, int seat)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_forecast_assault(
                    call.Hold(this.handle, "campaign"), call.Int(army, "army"), call.Int(seat, "seat"), call.Out(0),
                    call.Error));
                call.Own();
                return read.Follow(item => new Battle(item));
            }
        }

        /// <summary>For fog of war, over any part of the map or all of it.</summary>
        public Sight GetPartySight(int party, Area? area = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_party_sight(
                    call.Hold(this.handle, "campaign"), call.Int(party, "party"),
                    area == null ? call.Nothing()
                                 : call.Pack("iiii", new object[] { call.Int(area.Value.Corner.X, "x"),
                                                                    call.Int(area.Value.Corner.Y, "y"),
                                                                    call.Int(area.Value.Width, "width"),
                                                                    call.Int(area.Value.Height, "height") }),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Sight(item));
            }
        }

        /// <summary>It has explored its own land, what it sees, and where its armies have been while the host
        /// controlled it.</summary>
        public Sight GetNationSight(int nation, Area? area = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_nation_sight(
                    call.Hold(this.handle, "campaign"), call.Int(nation, "nation"),
                    area == null ? call.Nothing()
                                 : call.Pack("iiii", new object[] { call.Int(area.Value.Corner.X, "x"),
                                                                    call.Int(area.Value.Corner.Y, "y"),
                                                                    call.Int(area.Value.Width, "width"),
                                                                    call.Int(area.Value.Height, "height") }),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Sight(item));
            }
        }

        /// <summary>A copy, so keep it rather than ask every frame.</summary>
        public CampaignHistory GetHistory()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_history(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new CampaignHistory(item));
            }
        }

        /// <summary>By SettlementId: who held it at the end of that day, or as the history began if that was later.
        /// Places that were founded since are left out.</summary>
        public IReadOnlyList<int> GetOwnersOn(int day)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_owners_on(
                    call.Hold(this.handle, "campaign"), call.Int(day, "day"), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Int());
            }
        }

        /// <summary>What world() was at the end of that day. A negative day gives the world that the campaign began
        /// on.</summary>
        public World CopyWorldOn(int day)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_world_on(
                    call.Hold(this.handle, "campaign"), call.Int(day, "day"), call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }

        /// <summary>The pixel art of the map, with the owners as they are now.</summary>
        public TileArt MakeTileArt()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_tile_art(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                return new TileArt(call.Adopt(read.Pointer(), Native.realmgen_tile_art_free));
            }
        }

        /// <summary>A house's arms on a shield, from 8 to 1024 pixels high. The corners are transparent.</summary>
        public Picture DrawArms(int house, int height)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_draw_arms(call.Hold(this.handle, "campaign"), call.Int(house, "house"),
                                                       call.Int(height, "height"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        /// <summary>Every name of the map, with the nations and capitals as they are now. The highest priority comes
        /// first. With `day`, the places are those of that day, and the nations are named on the land that they held
        /// then.</summary>
        public IReadOnlyList<MapLabel> GetLabels(int? day = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_labels(
                    call.Hold(this.handle, "campaign"), day == null ? -1 : call.Some(call.Int(day.Value, "day"), "day"),
                    call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new MapLabel(item2)));
            }
        }

        /// <summary>The files that `-o name` writes on the command line, of the campaign as it stands.</summary>
        public IReadOnlyList<NamedFile> Export(string name, ExportOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_export(
                    call.Hold(this.handle, "campaign"), call.Text(call.Given(name, "name"), "name"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new NamedFile(item.Text(), item.Bytes()));
            }
        }

        /// <summary>With the nations, capitals and owners as they are now.</summary>
        public HexMap MakeHexes(HexOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_hexes(
                    call.Hold(this.handle, "campaign"), options == null ? call.Nothing() : options.Write(call),
                    call.Out(0), call.Error));
                return new HexMap(call.Adopt(read.Pointer(), Native.realmgen_hex_map_free));
            }
        }

        /// <summary>The same, for a campaign, which goes on where it left off. Refuses a save that holds only a
        /// world.</summary>
        public static Campaign Load(byte[] bytes)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_load(call.Bytes(call.Given(bytes, "bytes"), "bytes"),
                                                                        call.Count(call.Given(bytes, "bytes")),
                                                                        call.Out(0), call.Error));
                return new Campaign(call.Adopt(read.Pointer(), Native.realmgen_campaign_free));
            }
        }

        /// <summary>The campaign that `world` was saved with, where it left off.</summary>
        public static Campaign Resume(World world)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_resume(call.Hold(world?.handle, "world"), call.Out(0), call.Error));
                return new Campaign(call.Adopt(read.Pointer(), Native.realmgen_campaign_free));
            }
        }

        /// <summary>The copy goes its own way, and shares the world.</summary>
        public Campaign Copy()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_copy(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                return new Campaign(call.Adopt(read.Pointer(), Native.realmgen_campaign_free));
            }
        }

        /// <summary>The field of the pending battle, with from 32 to 256 cells a side.</summary>
        public Battlefield MakeBattlefield(int? size = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_battlefield(
                    call.Hold(this.handle, "campaign"),
                    size == null ? -1 : call.Some(call.Int(size.Value, "size"), "size"), call.Out(0), call.Error));
                return new Battlefield(call.Adopt(read.Pointer(), Native.realmgen_battlefield_free));
            }
        }

        /// <summary>The field of any tile, in the livery of whoever holds it now.</summary>
        internal Battlefield CallBattlefieldAt(Point tile, BattlefieldOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_battlefield_at(
                    call.Hold(this.handle, "campaign"), call.Int(tile.X, "x"), call.Int(tile.Y, "y"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Error));
                return new Battlefield(call.Adopt(read.Pointer(), Native.realmgen_battlefield_free));
            }
        }

        /// <summary>It holds the world too. Without `host_data`, what the world was loaded with is kept.</summary>
        public byte[] Save(byte[] hostData = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_save(call.Hold(this.handle, "campaign"),
                                                                        call.Bytes(hostData, "host_data"),
                                                                        call.Count(hostData), call.Out(0), call.Error));
                return call.TakeBytes(read.Pointer());
            }
        }

        internal CampaignInfo CallGetInfo()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_get_info(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                return read.Follow(item => new CampaignInfo(item));
            }
        }

        /// <summary>Those born later follow the world's nations, and the fallen stay.</summary>
        public Realm GetRealm(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_get_realm(
                    call.Hold(this.handle, "campaign"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Realm(item));
            }
        }

        public Holding GetHolding(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_get_holding(
                    call.Hold(this.handle, "campaign"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Holding(item));
            }
        }

        /// <summary>The dead stay.</summary>
        public Commander GetCommander(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_get_commander(
                    call.Hold(this.handle, "campaign"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Commander(item));
            }
        }

        /// <summary>By index, in order of id.</summary>
        internal Army CallGetArmy(int index)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_get_army(
                    call.Hold(this.handle, "campaign"), call.Int(index, "index"), call.Out(0), call.Error));
                return read.Follow(item => new Army(item));
            }
        }

        /// <summary>By id. Gives none, and no error, for an army that is no more.</summary>
        public Army FindArmy(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_find_army(
                    call.Hold(this.handle, "campaign"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.FollowOrNone(item => new Army(item));
            }
        }

        public Relation GetRelation(int nation, int otherNation)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_get_relation(
                    call.Hold(this.handle, "campaign"), call.Int(nation, "nation"),
                    call.Int(otherNation, "other_nation"), call.Out(0), call.Error));
                return read.Follow(item => new Relation(item));
            }
        }

        /// <summary>For fog of war: one of the armies that a nation has lately seen.</summary>
        internal Sighting CallGetSighting(int nation, int index)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_get_sighting(
                    call.Hold(this.handle, "campaign"), call.Int(nation, "nation"), call.Int(index, "index"),
                    call.Out(0), call.Error));
                return read.Follow(item => new Sighting(item));
            }
        }

        /// <summary>As `realmgen simulate --json` prints it.</summary>
        public string GetStateJson()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_campaign_state_json(call.Hold(this.handle, "campaign"), call.Out(0), call.Error));
                call.Own();
                return read.Text();
            }
        }

        /// <summary>One line of an orders file, without its day. It may give names for ids.</summary>
        public IReadOnlyList<CampaignEvent> OrderJson(string json)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_order_json(
                    call.Hold(this.handle, "campaign"), call.Text(call.Given(json, "json"), "json"), call.Out(0),
                    call.Error));
                return call.TakeEvents(read.Pointer(), item => new CampaignEvent(item));
            }
        }

        /// <summary>One line of an edits file. It may give names for ids and tiles.</summary>
        public EditReport EditJson(string json)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_edit_json(
                    call.Hold(this.handle, "campaign"), call.Text(call.Given(json, "json"), "json"), call.Out(0),
                    call.Error));
                call.Own();
                return read.Follow(item => new EditReport(item));
            }
        }

        /// <summary>Any part of the map as pixels, with the owners as they are now.</summary>
        public Picture Draw(DrawOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_campaign_draw(
                    call.Hold(this.handle, "campaign"), options == null ? call.Nothing() : options.Write(call),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>A world, with the edits that can be undone. Use each from one thread at a time.</summary>
    public sealed partial class WorldEditor : IDisposable
    {
        internal readonly Handle handle;

        internal WorldEditor(Handle owned)
        {
            handle = owned;
        }

        /// <summary>Any other copy of `world` stays as it is.</summary>
        public WorldEditor(World world)
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_editor_new(call.Hold(world?.handle, "world"), call.Out(0), call.Error));
                handle = call.Adopt(read.Pointer(), Native.realmgen_editor_free);
            }
        }

        /// <summary>Does what is asked, and repairs what that breaks. A refusal says why and changes nothing.</summary>
        public EditReport Apply(Edit edit)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_editor_apply(
                    call.Hold(this.handle, "editor"),
                    call.Given(edit, "edit") == null ? call.Nothing() : call.Given(edit, "edit").Write(call),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new EditReport(item));
            }
        }

        /// <summary>Takes back the last edit. Fails if there is none.</summary>
        public EditReport Undo()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_editor_undo(call.Hold(this.handle, "editor"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new EditReport(item));
            }
        }

        /// <summary>Brings back the edit that was last undone. Fails if there is none, or if another has been made
        /// since.</summary>
        public EditReport Redo()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_editor_redo(call.Hold(this.handle, "editor"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new EditReport(item));
            }
        }

        public int UndoSteps
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(
                        Native.realmgen_editor_undo_steps(call.Hold(this.handle, "editor"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        public int RedoSteps
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(
                        Native.realmgen_editor_redo_steps(call.Hold(this.handle, "editor"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        /// <summary>As it stands. A copy never changes, so while one is kept, the next edit first copies every
        /// layer.</summary>
        public World CopyWorld()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_editor_world(call.Hold(this.handle, "editor"), call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }

        /// <summary>One line of an edits file. It may give names for ids and tiles.</summary>
        public EditReport ApplyJson(string json)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_editor_apply_json(call.Hold(this.handle, "editor"),
                                                                            call.Text(call.Given(json, "json"), "json"),
                                                                            call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new EditReport(item));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>A film of a campaign. It keeps a bounded number of days, evenly spaced, however long the run
    /// is.</summary>
    public sealed partial class TimeLapse : IDisposable
    {
        internal readonly Handle handle;

        internal TimeLapse(Handle owned)
        {
            handle = owned;
        }

        public TimeLapse(Campaign campaign)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_time_lapse_new(call.Hold(campaign?.handle, "campaign"), call.Out(0), call.Error));
                handle = call.Adopt(read.Pointer(), Native.realmgen_time_lapse_free);
            }
        }

        /// <summary>Call it once a day.</summary>
        public void Watch(Campaign campaign)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_time_lapse_watch(call.Hold(this.handle, "time_lapse"),
                                                             call.Hold(campaign?.handle, "campaign"), call.Error));
            }
        }

        /// <summary>The bytes of a .gif, whose last frame shows `campaign`.</summary>
        public byte[] Film(Campaign campaign, ExportOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_time_lapse_film(
                    call.Hold(this.handle, "time_lapse"), call.Hold(campaign?.handle, "campaign"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.Bytes();
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>Generation that the host drives, such as one stage a frame. To cancel, destroy it.</summary>
    public sealed partial class Generator : IDisposable
    {
        internal readonly Handle handle;

        internal Generator(Handle owned)
        {
            handle = owned;
        }

        /// <summary>Runs the next stage, if there is one. After a stage has failed, every call returns that
        /// failure.</summary>
        internal void CallStep()
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_generator_step(call.Hold(this.handle, "generator"), call.Error));
            }
        }

        /// <summary>Runs the stages that are left.</summary>
        public World Finish()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_generator_finish(call.Hold(this.handle, "generator"), call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }

        /// <summary>To cancel, free it.</summary>
        internal static Generator CallNew(Recipe recipe)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_generator_new(call.Hold(recipe?.handle, "recipe"), call.Out(0), call.Error));
                return new Generator(call.Adopt(read.Pointer(), Native.realmgen_generator_free));
            }
        }

        /// <summary>The record is kept up to date, so one call will do.</summary>
        internal GenerationProgress CallGetProgress()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_generator_get_progress(call.Hold(this.handle, "generator"),
                                                                                 call.Out(0), call.Error));
                return read.Follow(item => new GenerationProgress(item));
            }
        }

        /// <summary>Has the world keep what each stage did, as its recording. Call it before the first step.</summary>
        public void Record()
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_generator_record(call.Hold(this.handle, "generator"), call.Error));
            }
        }

        /// <summary>Shares the later stages among 1 to 256 threads. Without this, all runs on the calling thread. The
        /// world is the same.</summary>
        internal void CallUseThreads(int threads)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_generator_use_threads(call.Hold(this.handle, "generator"),
                                                                  call.Int(threads, "threads"), call.Error));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>An immutable value. Copies are cheap, and any number of threads may read one. Its points count hexes,
    /// unless they are called tiles.</summary>
    public sealed partial class HexMap : IDisposable
    {
        internal readonly Handle handle;

        internal HexMap(Handle owned)
        {
            handle = owned;
        }

        public int Width
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(
                        Native.realmgen_hex_map_width(call.Hold(this.handle, "hex_map"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        public int Height
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(
                        Native.realmgen_hex_map_height(call.Hold(this.handle, "hex_map"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        /// <summary>Covers the layers and the places.</summary>
        public ulong ComputeHash()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_hex_map_hash(call.Hold(this.handle, "hex_map"), call.Out(0), call.Error));
                return read.Hash();
            }
        }

        /// <summary>A copy.</summary>
        public HexLayers GetLayers()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_hex_map_layers(call.Hold(this.handle, "hex_map"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new HexLayers(item));
            }
        }

        public IReadOnlyList<TerrainType> GetTerrainTypes()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_terrain_types(call.Hold(this.handle, "hex_map"),
                                                                                call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new TerrainType(item2)));
            }
        }

        /// <summary>The hex of each, by the world's ids.</summary>
        public IReadOnlyList<Point> GetSettlementHexes()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_settlement_hexes(
                    call.Hold(this.handle, "hex_map"), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new Point(item.Int(), item.Int()));
            }
        }

        public IReadOnlyList<Point> GetSiteHexes()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_site_hexes(call.Hold(this.handle, "hex_map"),
                                                                             call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new Point(item.Int(), item.Int()));
            }
        }

        /// <summary>Of a battlefield: where each side deploys.</summary>
        public IReadOnlyList<Point> GetAttackers()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_attackers(call.Hold(this.handle, "hex_map"),
                                                                            call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new Point(item.Int(), item.Int()));
            }
        }

        public IReadOnlyList<Point> GetDefenders()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_defenders(call.Hold(this.handle, "hex_map"),
                                                                            call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new Point(item.Int(), item.Int()));
            }
        }

        public Hex GetHex(Point at)
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_hex_map_hex(call.Hold(this.handle, "hex_map"), call.Int(at.X, "x"),
                                                            call.Int(at.Y, "y"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Hex(item));
            }
        }

        /// <summary>Those that are on the map, in the order of a mask's bits.</summary>
        public IReadOnlyList<Point> GetNeighbors(Point at)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_neighbors(call.Hold(this.handle, "hex_map"),
                                                                            call.Int(at.X, "x"), call.Int(at.Y, "y"),
                                                                            call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new Point(item.Int(), item.Int()));
            }
        }

        /// <summary>In steps, whatever lies between.</summary>
        public int GetDistance(Point from, Point to)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_distance(
                    call.Hold(this.handle, "hex_map"), call.Int(from.X, "x"), call.Int(from.Y, "y"),
                    call.Int(to.X, "x"), call.Int(to.Y, "y"), call.Out(0), call.Error));
                return read.Int();
            }
        }

        /// <summary>The cheapest way, whose `tiles` are hexes. Fails if an end is not walkable, or if no way joins
        /// them.</summary>
        public Footpath FindPath(Point from, Point to)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_hex_map_find_path(
                    call.Hold(this.handle, "hex_map"), call.Int(from.X, "x"), call.Int(from.Y, "y"),
                    call.Int(to.X, "x"), call.Int(to.Y, "y"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Footpath(item));
            }
        }

        /// <summary>Where to show what stands on a tile: the hex of any place there, or else the hex over it. If only
        /// the tile is walkable, it is the nearest walkable neighbour of that.</summary>
        public Point GetHexOfTile(Point tile)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_hex_map_hex_of_tile(call.Hold(this.handle, "hex_map"), call.Int(tile.X, "x"),
                                                        call.Int(tile.Y, "y"), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Point(item.Int(), item.Int()));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>Learns the map as it searches, so keep one for many searches. That changes no result. Use one for each
    /// thread.</summary>
    public sealed partial class Pathfinder : IDisposable
    {
        internal readonly Handle handle;

        internal Pathfinder(Handle owned)
        {
            handle = owned;
        }

        public Pathfinder(World world)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_pathfinder_new(call.Hold(world?.handle, "world"), call.Out(0), call.Error));
                handle = call.Adopt(read.Pointer(), Native.realmgen_pathfinder_free);
            }
        }

        /// <summary>Fails if an end is off the map or not walkable, or if no way joins them. The path lasts until
        /// another is found.</summary>
        public Footpath Find(Point from, Point to)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_pathfinder_find(
                    call.Hold(this.handle, "pathfinder"), call.Int(from.X, "x"), call.Int(from.Y, "y"),
                    call.Int(to.X, "x"), call.Int(to.Y, "y"), call.Out(0), call.Error));
                return read.Follow(item => new Footpath(item));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>Draws maps. Crops of one scale fit together, so a map can be drawn in pieces. It keeps what the pieces
    /// of its last map share, so keep one for many pictures. Use one for each thread.</summary>
    public sealed partial class Painter : IDisposable
    {
        internal readonly Handle handle;

        internal Painter(Handle owned)
        {
            handle = owned;
        }

        public Painter()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_painter_new(call.Out(0), call.Error));
                handle = call.Adopt(read.Pointer(), Native.realmgen_painter_free);
            }
        }

        public Picture Draw(World world, DrawOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_painter_draw_world(
                    call.Hold(this.handle, "painter"), call.Hold(world?.handle, "world"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        /// <summary>With the owners as they are now.</summary>
        public Picture Draw(Campaign campaign, DrawOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_painter_draw_campaign(
                    call.Hold(this.handle, "painter"), call.Hold(campaign?.handle, "campaign"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>Fill in the fields directly and let generate() report mistakes, or use set() to hear of each at
    /// once.</summary>
    public sealed partial class Recipe : IDisposable
    {
        internal readonly Handle handle;

        internal Recipe(Handle owned)
        {
            handle = owned;
        }

        /// <summary>Sets "edition", "preset", "seed" or a setting, in its standard spelling. A refusal changes
        /// nothing.</summary>
        internal void CallSet(string key, string value)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_set(call.Hold(this.handle, "recipe"),
                                                       call.Text(call.Given(key, "key"), "key"),
                                                       call.Text(call.Given(value, "value"), "value"), call.Error));
            }
        }

        /// <summary>The value in force. It lasts until the next call of this function on the recipe.</summary>
        internal string CallGet(string key)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_recipe_get(call.Hold(this.handle, "recipe"),
                                                                     call.Text(call.Given(key, "key"), "key"),
                                                                     call.Out(0), call.Error));
                return read.Text();
            }
        }

        /// <summary>Why that setting has no effect with the recipe's methods, such as "biomes.method is noise". Empty
        /// if it has one.</summary>
        public string WhyUnused(string key)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_recipe_why_unused(call.Hold(this.handle, "recipe"),
                                                                            call.Text(call.Given(key, "key"), "key"),
                                                                            call.Out(0), call.Error));
                call.Own();
                return read.Text();
            }
        }

        /// <summary>Makes a recipe ready as the command line does. `heightmap` is the bytes of a PNG, a JPEG or a raw
        /// file: that which the recipe names, or one called `name`. A side of the map that was not set is the image's.
        /// Then it finds what validating does, and names that differ only in their letter case or Unicode
        /// form.</summary>
        public Recipe Complete(byte[] heightmap = null, string name = "")
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_recipe_complete(
                    call.Hold(this.handle, "recipe"), call.Bytes(heightmap, "heightmap"), call.Count(heightmap),
                    call.Text(name, "name"), call.Out(0), call.Error));
                return new Recipe(call.Adopt(read.Pointer(), Native.realmgen_recipe_free));
            }
        }

        /// <summary>Finds every mistake that can be found without generating.</summary>
        public void Validate()
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_validate(call.Hold(this.handle, "recipe"), call.Error));
            }
        }

        /// <summary>As a world's JSON has it.</summary>
        public string ToJson()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_recipe_json(call.Hold(this.handle, "recipe"), call.Out(0), call.Error));
                call.Own();
                return read.Text();
            }
        }

        /// <summary>From that JSON, any part of which may be left out. Its text is taken byte for byte.</summary>
        public static Recipe FromJson(string json)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_recipe_from_json(call.Text(call.Given(json, "json"), "json"),
                                                                           call.Out(0), call.Error));
                return new Recipe(call.Adopt(read.Pointer(), Native.realmgen_recipe_free));
            }
        }

        /// <summary>The newest edition, preset "continent", seed "0". A game that stores a seed must store the edition
        /// with it.</summary>
        internal static Recipe CallNew()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_recipe_new(call.Out(0), call.Error));
                return new Recipe(call.Adopt(read.Pointer(), Native.realmgen_recipe_free));
            }
        }

        public Recipe Copy()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_recipe_copy(call.Hold(this.handle, "recipe"), call.Out(0), call.Error));
                return new Recipe(call.Adopt(read.Pointer(), Native.realmgen_recipe_free));
            }
        }

        /// <summary>The first describes nation 0, and so on.</summary>
        internal void CallAddNation(NationRule rule)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_add_nation(
                    call.Hold(this.handle, "recipe"),
                    call.Given(rule, "rule") == null ? call.Nothing() : call.Given(rule, "rule").Write(call),
                    call.Error));
            }
        }

        internal void CallAddSettlement(SettlementRule rule)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_add_settlement(
                    call.Hold(this.handle, "recipe"),
                    call.Given(rule, "rule") == null ? call.Nothing() : call.Given(rule, "rule").Write(call),
                    call.Error));
            }
        }

        internal void CallAddSite(SiteRule rule)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_add_site(
                    call.Hold(this.handle, "recipe"),
                    call.Given(rule, "rule") == null ? call.Nothing() : call.Given(rule, "rule").Write(call),
                    call.Error));
            }
        }

        /// <summary>One of the game's own terrain types. The first gets the index 10.</summary>
        internal void CallAddTerrainType(TerrainTypeRule rule)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_add_terrain_type(
                    call.Hold(this.handle, "recipe"),
                    call.Given(rule, "rule") == null ? call.Nothing() : call.Given(rule, "rule").Write(call),
                    call.Error));
            }
        }

        /// <summary>It is made once the world is generated, after those that are there. The recipe forgets the hash
        /// that those gave.</summary>
        public void AddEdit(Edit edit)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_add_edit(
                    call.Hold(this.handle, "recipe"),
                    call.Given(edit, "edit") == null ? call.Nothing() : call.Given(edit, "edit").Write(call),
                    call.Error));
            }
        }

        /// <summary>The recipe then gives the world as it was before any edit.</summary>
        public void ClearEdits()
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_clear_edits(call.Hold(this.handle, "recipe"), call.Error));
            }
        }

        /// <summary>The hash that its edits gave, as sixteen hex digits, or an empty text.</summary>
        public string GetEditedHash()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_recipe_edited_hash(call.Hold(this.handle, "recipe"), call.Out(0), call.Error));
                call.Own();
                return read.Text();
            }
        }

        /// <summary>A word for settlements' names: those of a nation that has a rule already or, with none, those of
        /// all.</summary>
        internal void CallAddWord(int? nation, WordList list, string word)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_add_word(
                    call.Hold(this.handle, "recipe"),
                    nation == null ? -1 : call.Some(call.Int(nation.Value, "nation"), "nation"), (int)list,
                    call.Text(call.Given(word, "word"), "word"), call.Error));
            }
        }

        /// <summary>Your own land: width * height elevations, row by row. They are resampled to the map's size, which
        /// stays as it is.</summary>
        public void SetHeightmap(int width, int height, ushort[] samples)
        {
            using (var call = new Call())
            {
                call.Finish(Native.realmgen_recipe_set_heightmap(
                    call.Hold(this.handle, "recipe"), call.Int(width, "width"), call.Int(height, "height"),
                    call.Shorts(call.Given(samples, "samples"), "samples"), call.Count(call.Given(samples, "samples")),
                    call.Error));
            }
        }

        /// <summary>The file that a recipe names as its heightmap, or an empty text.</summary>
        public string GetHeightmapFile()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_recipe_heightmap_file(call.Hold(this.handle, "recipe"), call.Out(0), call.Error));
                call.Own();
                return read.Text();
            }
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>An immutable value. Copies are cheap and share their data, and any number of threads may read one. The
    /// spans stay valid for as long as any copy lives.</summary>
    public sealed partial class World : IDisposable
    {
        internal readonly Handle handle;

        internal World(Handle owned)
        {
            handle = owned;
            WorldInfo info = CallGetInfo();
            Width = info.Width;
            Height = info.Height;
            Elevation =
                new Layer<ushort>(handle, new Point(info.Width, info.Height), info.Elevation, 2, cell => (ushort)cell);
            Terrain = new Layer<TerrainKind>(handle, new Point(info.Width, info.Height), info.Terrain, 1,
                                             cell => (TerrainKind)cell);
            Road = new Layer<Links>(handle, new Point(info.Width, info.Height), info.Road, 1, cell => (Links)cell);
            RoadKind = new Layer<RoadKind>(handle, new Point(info.Width, info.Height), info.RoadKind, 1,
                                           cell => (RoadKind)cell);
            River = new Layer<Links>(handle, new Point(info.Width, info.Height), info.River, 1, cell => (Links)cell);
            RiverWidth =
                new Layer<byte>(handle, new Point(info.Width, info.Height), info.RiverWidth, 1, cell => (byte)cell);
            Moisture =
                new Layer<byte>(handle, new Point(info.Width, info.Height), info.Moisture, 1, cell => (byte)cell);
            Region =
                new Layer<ushort>(handle, new Point(info.Width, info.Height), info.Region, 2, cell => (ushort)cell);
            TerrainTypes = Call.Table(info.TerrainTypes, CallGetTerrainType);
            Nations = Call.Table(info.Nations, CallGetNation);
            Settlements = Call.Table(info.Settlements, CallGetSettlement);
            Sites = Call.Table(info.Sites, CallGetSite);
            Regions = Call.Table(info.Regions, CallGetRegion);
            Routes = Call.Table(info.Routes, CallGetRoute);
            Rivers = Call.Table(info.Rivers, CallGetRiver);
            Features = Call.Table(info.Features, CallGetFeature);
            Carved = Call.Table(info.Carved, CallGetCarvedTile);
            Concessions = Call.Table(info.Concessions, CallGetConcession);
            TrailCost = info.TrailCost;
            FordCost = info.FordCost;
            CapitalSpacing = info.CapitalSpacing;
            CastleSpacing = info.CastleSpacing;
            VillageSpacing = info.VillageSpacing;
            HoldsCampaign = info.HoldsCampaign;
            HostData = info.HostData;
            Recording = Call.Table(info.Recording, CallGetRecordedStep);
            handle.Weigh((long)Elevation.SizeInBytes + (long)Terrain.SizeInBytes + (long)Road.SizeInBytes +
                         (long)RoadKind.SizeInBytes + (long)River.SizeInBytes + (long)RiverWidth.SizeInBytes +
                         (long)Moisture.SizeInBytes + (long)Region.SizeInBytes);
        }

        public int Width { get; }
        public int Height { get; }
        /// <summary>Row by row: the tile (x, y) is at y * width() + x.</summary>
        public Layer<ushort> Elevation { get; }
        public Layer<TerrainKind> Terrain { get; }
        public Layer<Links> Road { get; }
        public Layer<RoadKind> RoadKind { get; }
        public Layer<Links> River { get; }
        public Layer<byte> RiverWidth { get; }
        public Layer<byte> Moisture { get; }
        public Layer<ushort> Region { get; }
        public IReadOnlyList<TerrainType> TerrainTypes { get; }
        public IReadOnlyList<Nation> Nations { get; }
        /// <summary>Capitals first, then castles, then villages, and then those that edits have founded.</summary>
        public IReadOnlyList<Settlement> Settlements { get; }
        public IReadOnlyList<Site> Sites { get; }
        public IReadOnlyList<Region> Regions { get; }
        public IReadOnlyList<Route> Routes { get; }
        public IReadOnlyList<River> Rivers { get; }
        public IReadOnlyList<Feature> Features { get; }
        public IReadOnlyList<CarvedTile> Carved { get; }
        public IReadOnlyList<Concession> Concessions { get; }
        /// <summary>Added to a terrain's road cost, on a trail.</summary>
        public int TrailCost { get; }
        /// <summary>Added to a terrain's cost, on a river with no road.</summary>
        public int FordCost { get; }
        /// <summary>The least distance that is really kept from a capital to another.</summary>
        public int CapitalSpacing { get; }
        /// <summary>From a castle to a castle or capital.</summary>
        public int CastleSpacing { get; }
        /// <summary>From a village to any settlement.</summary>
        public int VillageSpacing { get; }
        /// <summary>It was loaded from a campaign's save.</summary>
        public bool HoldsCampaign { get; }
        /// <summary>The game's own data that it was loaded with.</summary>
        internal byte[] HostData { get; }
        /// <summary>What each stage did, if the world was generated with a recording. A save does not keep
        /// it.</summary>
        public IReadOnlyList<RecordedStep> Recording { get; }

        public Recipe CopyRecipe()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_world_recipe(call.Hold(this.handle, "world"), call.Out(0), call.Error));
                return new Recipe(call.Adopt(read.Pointer(), Native.realmgen_recipe_free));
            }
        }

        /// <summary>Covers the layers and tables, but not the recipe. It reads every tile, so keep the
        /// result.</summary>
        public ulong ComputeHash()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_world_hash(call.Hold(this.handle, "world"), call.Out(0), call.Error));
                return read.Hash();
            }
        }

        /// <summary>The elevation below which the sea lies, as for a water plane; 0 with no sea. A few tiles of the
        /// coast can be on the wrong side of it. It reads every tile, so keep the result.</summary>
        public int SeaLevel
        {
            get {
                using (var call = new Call())
                {
                    Reader read = call.Finish(
                        Native.realmgen_world_sea_level(call.Hold(this.handle, "world"), call.Out(0), call.Error));
                    return read.Int();
                }
            }
        }

        public TileInfo GetTile(Point at)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_tile(call.Hold(this.handle, "world"),
                                                                     call.Int(at.X, "x"), call.Int(at.Y, "y"),
                                                                     call.Filling("iiiiiiiiiiii"), call.Error));
                return new TileInfo(read);
            }
        }

        /// <summary>By straight line; ties go to the lower id.</summary>
        public int? FindNearestSettlement(Point at)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_world_nearest_settlement(call.Hold(this.handle, "world"), call.Int(at.X, "x"),
                                                             call.Int(at.Y, "y"), call.Out(0), call.Error));
                return read.Maybe(item => item.Int());
            }
        }

        internal WorldInfo CallGetInfo()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_world_get_info(call.Hold(this.handle, "world"), call.Out(0), call.Error));
                return read.Follow(item => new WorldInfo(item));
            }
        }

        internal TerrainType CallGetTerrainType(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_terrain_type(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new TerrainType(item));
            }
        }

        internal Nation CallGetNation(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_nation(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Nation(item));
            }
        }

        /// <summary>Capitals first, then castles, then villages, and then those that edits have founded.</summary>
        internal Settlement CallGetSettlement(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_settlement(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Settlement(item));
            }
        }

        internal Site CallGetSite(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_site(call.Hold(this.handle, "world"),
                                                                         call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Site(item));
            }
        }

        internal Region CallGetRegion(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_region(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Region(item));
            }
        }

        internal Route CallGetRoute(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_route(call.Hold(this.handle, "world"),
                                                                          call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Route(item));
            }
        }

        internal River CallGetRiver(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_river(call.Hold(this.handle, "world"),
                                                                          call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new River(item));
            }
        }

        internal Feature CallGetFeature(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_feature(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Feature(item));
            }
        }

        internal CarvedTile CallGetCarvedTile(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_carved_tile(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new CarvedTile(item));
            }
        }

        internal Concession CallGetConcession(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_concession(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new Concession(item));
            }
        }

        /// <summary>What each stage did, if the world was generated with a recording. A save does not keep
        /// it.</summary>
        internal RecordedStep CallGetRecordedStep(int id)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_get_recorded_step(
                    call.Hold(this.handle, "world"), call.Int(id, "id"), call.Out(0), call.Error));
                return read.Follow(item => new RecordedStep(item));
            }
        }

        /// <summary>The pixel art of the map, for a game that draws tiles itself.</summary>
        public TileArt MakeTileArt()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(
                    Native.realmgen_world_tile_art(call.Hold(this.handle, "world"), call.Out(0), call.Error));
                return new TileArt(call.Adopt(read.Pointer(), Native.realmgen_tile_art_free));
            }
        }

        /// <summary>Every name of the map, the highest priority first.</summary>
        public IReadOnlyList<MapLabel> GetLabels()
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_labels(call.Hold(this.handle, "world"), call.Out(0),
                                                                       call.Out(1), call.Error));
                call.Own();
                return read.List(item => item.Follow(item2 => new MapLabel(item2)));
            }
        }

        /// <summary>Refuses a tile off the map, or in open water with no road.</summary>
        internal Battlefield CallBattlefield(Point tile, BattlefieldOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_battlefield(
                    call.Hold(this.handle, "world"), call.Int(tile.X, "x"), call.Int(tile.Y, "y"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Error));
                return new Battlefield(call.Adopt(read.Pointer(), Native.realmgen_battlefield_free));
            }
        }

        /// <summary>The files that `-o name` writes on the command line. The ending picks the format, and Tiled maps
        /// are two files.</summary>
        public IReadOnlyList<NamedFile> Export(string name, ExportOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_export(
                    call.Hold(this.handle, "world"), call.Text(call.Given(name, "name"), "name"),
                    options == null ? call.Nothing() : options.Write(call), call.Out(0), call.Out(1), call.Error));
                call.Own();
                return read.List(item => new NamedFile(item.Text(), item.Bytes()));
            }
        }

        /// <summary>A size that is too coarse to keep the guarantees is refused, with one that would do.</summary>
        public HexMap MakeHexes(HexOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_hexes(
                    call.Hold(this.handle, "world"), options == null ? call.Nothing() : options.Write(call),
                    call.Out(0), call.Error));
                return new HexMap(call.Adopt(read.Pointer(), Native.realmgen_hex_map_free));
            }
        }

        /// <summary>Refuses bytes that are damaged, cut short, or in a newer format.</summary>
        public static World Load(byte[] bytes)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_load(call.Bytes(call.Given(bytes, "bytes"), "bytes"),
                                                                     call.Count(call.Given(bytes, "bytes")),
                                                                     call.Out(0), call.Error));
                return new World(call.Adopt(read.Pointer(), Native.realmgen_world_free));
            }
        }

        /// <summary>Any part of the map as pixels. For many pieces of one map, a painter is quicker.</summary>
        public Picture Draw(DrawOptions options = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_draw(
                    call.Hold(this.handle, "world"), options == null ? call.Nothing() : options.Write(call),
                    call.Out(0), call.Error));
                call.Own();
                return read.Follow(item => new Picture(item));
            }
        }

        /// <summary>An audit against every guarantee. A sound world has no faults. At most 20 are listed for each
        /// rule.</summary>
        public IReadOnlyList<Fault> Check()
        {
            using (var call = new Call())
            {
                Reader read =
                    call.Finish(Native.realmgen_world_check(call.Hold(this.handle, "world"), call.Out(0), call.Error));
                return call.TakeFaults(read.Pointer(), item => new Fault(item));
            }
        }

        /// <summary>`host_data` is the game's own, and is stored as it is. Without it, what the world was loaded with
        /// is kept.</summary>
        public byte[] Save(byte[] hostData = null)
        {
            using (var call = new Call())
            {
                Reader read = call.Finish(Native.realmgen_world_save(call.Hold(this.handle, "world"),
                                                                     call.Bytes(hostData, "host_data"),
                                                                     call.Count(hostData), call.Out(0), call.Error));
                return call.TakeBytes(read.Pointer());
            }
        }

        public void Dispose() => handle.Dispose();
    }
}
