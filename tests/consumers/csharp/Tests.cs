// How the package behaves. usage: Tests NAME, or no name for all.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;
using Realmgen;

static class Tests
{
    public static void Errors()
    {
        var recipe = new Recipe();
        RealmgenException error = Throws<RealmgenException>(() => recipe["map.widht"] = "64");
        Expect(error.Kind == ErrorKind.BadInput && error.Message.Contains("map.width"));
        Throws<ArgumentNullException>(() => recipe["seed"] = null);
        Throws<ArgumentNullException>(() => World.Generate(null));
        Throws<ArgumentOutOfRangeException>(() => recipe.AddNation(at: new Point(-1, -1)));
        Throws<RealmgenException>(() => recipe.SetHeightmap(3, 3, new ushort[8]));
        Throws<RealmgenException>(() => World.Load(new byte[0]));
        recipe.AddSite("ruin", at: new Point(999, 0));
        Throws<RealmgenException>(recipe.Validate);

        World world = Small();
        Throws<RealmgenException>(() => world.GetTile(new Point(64, 0)));
        Throws<ArgumentOutOfRangeException>(() => world.Elevation[64, 0].ToString());
        Throws<ArgumentOutOfRangeException>(() => world.Elevation[0, -1].ToString());
        Expect(Throws<RealmgenException>(() => world.MakeBattlefield(new Point(0, 0))).Kind == ErrorKind.Impossible);
        Campaign campaign = Campaign.Start(world);
        Throws<RealmgenException>(() => campaign.Order(new Order((OrderKind)99)));
        Throws<RealmgenException>(() => campaign.GetSightings(99));
        Throws<ArgumentOutOfRangeException>(() => campaign.Order(new Order(OrderKind.ClaimBattles) { Army = -1 }));
    }

    public static void Text()
    {
        const string text = "Þór \"<&>\"\n世界 😀";
        var recipe = new Recipe(text);
        Expect(recipe["seed"] == text && Small(text).CopyRecipe()["seed"] == text);
        Expect(Throws<RealmgenException>(() => recipe["preset"] = text).Message.Contains(text));
        Throws<ArgumentException>(() => recipe["seed"] = "cut\0short");
        Throws<ArgumentException>(() => recipe["seed"] = "half " + text[text.Length - 1]);
        Expect(recipe["seed"] == text);
    }

    public static void Stepping()
    {
        World whole = Small();
        var generator = new Generator(whole.CopyRecipe());
        int steps = 1;
        for (; generator.Step(); ++steps) Expect(generator.Progress.StagesDone == steps);
        Expect(steps == generator.Progress.StageCount && generator.Finish().ComputeHash() == whole.ComputeHash());
        Expect(Library.GetPresets().Any(preset => preset.Name == "classic") && Library.LatestEdition >= 1);
    }

    public static void Edits()
    {
        Recipe recipe = Small().CopyRecipe();
        recipe.AddTerrainType("blight", TerrainKind.Swamp, cost: 40, color: 0x553366);
        World start = World.Generate(recipe);
        Point home = start.Settlements[0].At;
        var notes = new Dictionary<string, string> { ["quest"] = "Find\nthe 👑", ["level"] = "3" };
        var edits = new[] {
            new Edit(EditAction.SetProperties) { Settlement = 0, Properties = notes },
            new Edit(EditAction.Paint) { Terrain = "blight", Radius = 4,
                                         Path = new[] { home, new Point(home.X + 2, home.Y) } },
        };
        var editor = new WorldEditor(start);
        Campaign campaign = Campaign.Start(start);
        foreach (Edit edit in edits)
        {
            Expect(editor.Apply(edit).Changes[0].Text == campaign.Edit(edit).Changes[0].Text);
            recipe.AddEdit(edit);
        }
        World world = editor.CopyWorld();
        Expect(world.Settlements[0].Properties["quest"] == notes["quest"] && world.Nations[0].Properties.Count == 0);
        int painted = Array.IndexOf(world.Terrain.ToBytes(), (byte)10);
        TerrainType type = world.TerrainTypes[(int)world.GetTile(new Point(painted % 64, painted / 64)).Terrain];
        Expect(type.Name == "blight" && type.Base == TerrainKind.Swamp && type.Color == 0x553366);
        Expect(World.Generate(recipe).ComputeHash() == world.ComputeHash());
        Expect(world.CopyRecipe().GetEditedHash() == $"{world.ComputeHash():x16}");

        Expect(editor.Undo().Area.Width > 0 && editor.UndoSteps == 1 && editor.RedoSteps == 1);
        editor.Redo();
        Expect(Throws<RealmgenException>(() => editor.Redo()).Kind == ErrorKind.Impossible);
        Throws<RealmgenException>(() => editor.ApplyJson("{\"edit\": \"raze\", \"settlement\": \"Nowhere\"}"));
        Throws<ArgumentNullException>(() => editor.Apply(null));
        Expect(editor.CopyWorld().ComputeHash() == world.ComputeHash());
    }

    public static void Queries()
    {
        World world = Small();
        for (int index = 0; index < 64 * 64; ++index)
        {
            var at = new Point(index % 64, index / 64);
            TileInfo tile = world.GetTile(at);
            Expect(tile.Elevation == world.Elevation[at] && tile.Terrain == world.Terrain[at]);
            Expect(tile.Road == world.Road[at] && tile.RoadKind == world.RoadKind[at]);
            Expect(tile.River == world.River[at] && tile.RiverWidth == world.RiverWidth[at]);
            Expect(tile.Moisture == world.Moisture[at] && (tile.Region ?? World.NoRegion) == world.Region[at]);
            Expect(tile.Walkable == (world.TerrainTypes[(int)tile.Terrain].Passable || tile.Road != Links.None));
        }
        Settlement village = world.Settlements.Last();
        TileInfo under = world.GetTile(village.At);
        Expect(under.Settlement == world.Settlements.Count - 1 && under.Owner == village.Nation);
        Expect(world.FindNearestSettlement(village.At) == under.Settlement && world.Check().Count == 0);
        Footpath path = new Pathfinder(world).Find(world.Settlements[0].At, village.At);
        Expect(path.Tiles.Last() == village.At && path.Cost == path.Tiles.Skip(1).Sum(at => world.GetTile(at).Cost));
    }

    public static void Standing()
    {
        World world = Small();
        Campaign campaign = Campaign.Start(world);
        Holding held = campaign.GetHoldings().Last();
        Settlement village = world.Settlements.Last();
        Expect(held.Nation == village.Nation && held.Liege == village.Liege && held.Prosperity == 100);
        Expect(held.Besieger == null && campaign.GetOwner(village.At) == village.Nation);
        campaign.Step(48);
        campaign.Order(new Order(OrderKind.DeclareWar) { Nation = 0, TargetNation = 1 });
        Relation war = campaign.GetRelation(1, 0);
        Expect(war.Stance == Stance.War && war.Since == 2 && campaign.Day == 2 && campaign.ElapsedHours == 48);

        int id = Gather(campaign, OrderKind.FoundWarband, 0, 200);
        Army army = campaign.FindArmy(id);
        Expect(army.Purse == 500 && army.Controlled && !army.Bandits && army.Nation == null && !army.Hidden);
        Commander leader = campaign.GetCommanders()[army.Commander];
        Expect(leader.Name == "Åsa" && leader.Status == CommanderStatus.Leading && leader.Captor == null);
        campaign.Order(new Order(OrderKind.March) { Army = id, Settlement = 1 });
        campaign.Step(24);
        Sighting seen = campaign.GetSightings(0).Single(each => each.Army == id);
        Expect(seen.Troops == 200 && seen.LastSeen >= 48 && world.Contains(seen.At));
        army = campaign.FindArmy(id);
        Expect(army.Mission == Mission.March &&
               Math.Abs(army.At.X - army.Next.X) + Math.Abs(army.At.Y - army.Next.Y) == 1);
    }

    public static void Battles()
    {
        World world = Small();
        Campaign campaign = Campaign.Start(world);
        int village = world.Settlements.Count - 1;
        int player = Gather(campaign, OrderKind.FoundWarband, village, 200);
        int bandits = Gather(campaign, OrderKind.SpawnBandits, village, 20);
        campaign.Order(new Order(OrderKind.ClaimBattles) { Army = player });
        campaign.Order(new Order(OrderKind.Attack) { Army = player, TargetArmy = bandits });
        campaign.Step(30 * 24);
        Battle battle = campaign.PendingBattle;
        Expect(battle.Attackers.Armies[0] == player && campaign.MakeBattlefield(32).Tile == battle.At);
        var verdict = new Order(OrderKind.ResolveBattle) { AttackersWon = true };
        verdict.AttackerLosses = new Troops(horse: 7);
        verdict.DefenderLosses = battle.Defenders.Troops;
        campaign.Order(verdict);
        Expect(campaign.PendingBattle == null && campaign.FindArmy(bandits) == null);
        Expect(campaign.FindArmy(player).Troops.Total == battle.Attackers.Troops.Total - 7);
    }

    public static void Saves()
    {
        Campaign campaign = Campaign.Start(Small());
        campaign.Step(100);
        byte[] own = { 0, 255, 7 };
        World loaded = World.Load(campaign.Save(own));
        Expect(loaded.HoldsCampaign && loaded.GetHostData().SequenceEqual(own));
        Expect(World.Load(loaded.Save()).GetHostData().SequenceEqual(own));
        Expect(World.Load(loaded.Save(new byte[0])).GetHostData().Length == 0);
        Campaign resumed = Campaign.Resume(loaded);
        Campaign copy = campaign.Copy();
        campaign.Step(100);
        Expect(copy.ElapsedHours == 100 && copy.ComputeHash() == resumed.ComputeHash());
        resumed.Step(100);
        Expect(campaign.ComputeHash() == resumed.ComputeHash());
    }

    public static void Art()
    {
        World world = Small();
        var area = new Area(world.Settlements[0].At, 3, 2);
        TileArt art = world.MakeTileArt();
        Tileset tileset = art.GetTileset();
        TileGrid grid = art.GetTiles(area);
        Expect(tileset.Picture.Pixels.Length == 4 * tileset.Columns * tileset.TileSize * tileset.Picture.Height);
        Expect(grid.Tiles.Length == grid.Layers.Count * 6 && grid.Tiles[grid.Tiles.Length - 6] != 0);
        var options = new DrawOptions { Look = Look.Tiles, Crop = area, Scale = 16 };
        Expect(art.Draw(area, 16).Pixels.SequenceEqual(new Painter().Draw(world, options).Pixels));
        var bare = new DrawOptions { Scale = 4 };
        bare.Show.Roads = false;
        Expect(!world.Draw(bare).Pixels.SequenceEqual(world.Draw(new DrawOptions { Scale = 4 }).Pixels));
        byte[] style = System.Text.Encoding.UTF8.GetBytes("base = 'ink'\ntitle = 'Ours'");
        var styled = new ExportOptions { Style = "s.toml", Scale = 4 };
        styled.Inputs = new[] { new NamedFile("s.toml", style) };
        Expect(System.Text.Encoding.UTF8.GetString(world.Export("a.html", styled)[0].Bytes).Contains("<h1>Ours</h1>"));
        MapLabel first = world.GetLabels()[0];
        Expect(first.Kind == LabelKind.Capital && first.Text == world.Settlements[0].Name && first.At == area.Corner);
    }

    public static void Formats()
    {
        byte[] toml = System.Text.Encoding.UTF8.GetBytes("seed = 'Hiwa'\n[map]\nwidth = 64\nheight = 64");
        var generator = new Generator(Library.ReadRecipe(toml));
        generator.Record();
        World world = generator.Finish();
        Expect(world.ComputeHash() == Small().ComputeHash() && Small().Recording.Count == 0);
        Expect(world.Recording.Count(step => step.Kind == StepKind.Settlement) == world.Settlements.Count);
        foreach (FileFormat format in Library.GetFileFormats().Where(each => each.WorldHelp != ""))
            Expect(world.Export("x" + format.Ending)[0].Bytes.Length > 0);
        NamedFile json = world.Export("x.json").Single();
        Expect(Library.ReadWorld(json.Bytes, json.Name).ComputeHash() == world.ComputeHash());
        var resampled = new ExportOptions { HeightSize = new Dimensions(33, 17) };
        Expect(world.Export("x.r16", resampled)[0].Bytes.Length == 2 * 33 * 17);
        var own = new ExportOptions { Tileset = "a.toml", Inputs = new[] { new NamedFile("a.toml", toml) } };
        Expect(Throws<RealmgenException>(() => world.Export("x.tmx", own)).Message.Contains("a.toml:"));
    }

    public static void Disposal()
    {
        World world = Small();
        Campaign campaign = Campaign.Start(world);
        var pathfinder = new Pathfinder(world);
        Point home = world.Settlements[0].At;
        Battlefield field = world.MakeBattlefield(home);
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(() => world.GetTile(home));
        Throws<ObjectDisposedException>(() => world.Terrain[home].ToString());
        Throws<ObjectDisposedException>(() => world.Terrain.Pointer.ToString());
        Throws<ObjectDisposedException>(() => Campaign.Start(world));

        // All three outlive the world that they came from.
        campaign.Step(24);
        Expect(campaign.Day == 1 && pathfinder.Find(home, world.Settlements[1].At).Cost > 0);
        Expect(Library.GetFieldTerrainTypes()[(int)field.Terrain[field.Attackers[0]]].Passable);
        campaign.Dispose();
        pathfinder.Dispose();
        field.Dispose();
        Throws<ObjectDisposedException>(() => campaign.Day.ToString());
        Throws<ObjectDisposedException>(() => pathfinder.Find(home, home));
        Throws<ObjectDisposedException>(() => field.Terrain.ToBytes());
    }

    public static void Collection()
    {
        byte[] saved = Small().Save();
        Layer<ushort> orphan = Task.Run(() => World.Load(saved).Elevation).Result;
        byte[] expected = orphan.ToBytes();
        var done = new ManualResetEvent(false);
        Task collector = Task.Run(() => CollectUntil(done));
        var dropped = new WeakReference[100];
        Parallel.For(0, dropped.Length, index => dropped[index] = ReadAndDrop(saved, expected));
        done.Set();
        collector.Wait();
        CollectUntil(done);
        Expect(orphan.ToBytes().SequenceEqual(expected));
        // Mono scans stacks conservatively, so a few may linger.
        Expect(dropped.Count(handle => handle.IsAlive) < dropped.Length / 5);
    }

    static void CollectUntil(WaitHandle done)
    {
        do
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            GC.Collect();
        } while (!done.WaitOne(10));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference ReadAndDrop(byte[] saved, byte[] expected)
    {
        Expect(World.Load(saved).Elevation.ToBytes().SequenceEqual(expected));
        string key = "key" + Environment.CurrentManagedThreadId;
        Expect(Throws<RealmgenException>(() => new Recipe()[key] = "1").Message.Contains(key));
        FieldInfo handle = typeof(World).GetField("handle", BindingFlags.NonPublic | BindingFlags.Instance);
        return new WeakReference(handle.GetValue(World.Load(saved)), trackResurrection: true);
    }

    static World Small(string seed = "Hiwa")
    {
        using (var recipe = new Recipe(seed))
        {
            recipe["map.width"] = recipe["map.height"] = "64";
            return World.Generate(recipe);
        }
    }

    static int Gather(Campaign campaign, OrderKind kind, int settlement, int horse)
    {
        var order = new Order(kind) { Name = "Åsa", Settlement = settlement, Gold = 500 };
        order.Troops = new Troops(horse: horse);
        return campaign.Order(order)[0].Army.Value;
    }

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"The claim on line {line} is false.");
    }

    static T Throws<T>(Action action, [CallerLineNumber] int line = 0)
        where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            return error;
        }
        throw new Exception($"Line {line} threw nothing.");
    }

    static void Main(string[] args)
    {
        foreach (MethodInfo test in typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            if (args.Length > 0 && args[0] != test.Name) continue;
            test.Invoke(null, null);
            Console.WriteLine(test.Name + " passed");
        }
    }
}
