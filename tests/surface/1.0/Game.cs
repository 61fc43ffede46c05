// A game that was written against realmgen 1.0, and uses all of its C# package. Every later release must run it
// unedited.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Realmgen;

static class Game
{
    const int Side = 128, Home = 0, Foe = 2, Blue = 0x2f5fa8;
    static readonly Point Crown = new Point(64, 64);

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"The claim on line {line} is false.");
    }

    static RealmgenException Refusal(Action action)
    {
        try
        {
            action();
        }
        catch (RealmgenException error)
        {
            return error;
        }
        throw new Exception("It was not refused.");
    }

    static bool SomeAndAll<T>(IReadOnlyList<T> records, Func<T, bool> claim) => records.Count > 0 && records.All(claim);

    /// <summary>A game indexes its sprites by these values.</summary>
    static bool CountFromZero<T>(params T[] values) =>
        values.Select(value => Convert.ToInt32(value)).SequenceEqual(Enumerable.Range(0, values.Length));

    static void Constants()
    {
        Expect(CountFromZero(TerrainKind.Grassland, TerrainKind.Forest, TerrainKind.Mountain, TerrainKind.Lake,
                             TerrainKind.Sea, TerrainKind.Hills, TerrainKind.Steppe, TerrainKind.Desert,
                             TerrainKind.Swamp, TerrainKind.Snow));
        Expect(CountFromZero(FieldTerrain.Grass, FieldTerrain.Steppe, FieldTerrain.Sand, FieldTerrain.Dune,
                             FieldTerrain.Snow, FieldTerrain.Marsh, FieldTerrain.Scree, FieldTerrain.Scrub,
                             FieldTerrain.Woods, FieldTerrain.Rocks, FieldTerrain.Cliff, FieldTerrain.Shallows,
                             FieldTerrain.DeepWater, FieldTerrain.Ford, FieldTerrain.Road, FieldTerrain.Bridge,
                             FieldTerrain.Deck, FieldTerrain.Crops, FieldTerrain.Yard, FieldTerrain.House,
                             FieldTerrain.Tent, FieldTerrain.Wall, FieldTerrain.Tower, FieldTerrain.Keep,
                             FieldTerrain.Gate, FieldTerrain.Palisade));
        Expect(CountFromZero(SettlementKind.Capital, SettlementKind.Castle, SettlementKind.Village));
        Expect(CountFromZero(RoadKind.None, RoadKind.Trail, RoadKind.Highway, RoadKind.Ferry));
        Expect(CountFromZero(FeatureKind.Sea, FeatureKind.Bay, FeatureKind.Lake, FeatureKind.Range, FeatureKind.Island,
                             FeatureKind.Forest, FeatureKind.Desert));
        Expect(CountFromZero(SettingType.Number, SettingType.NumberOrAuto, SettingType.Choice, SettingType.Seed));
        Expect(CountFromZero(FieldSide.North, FieldSide.East, FieldSide.South, FieldSide.West));
        Expect(CountFromZero(Engagement.Open, Engagement.Ambush, Engagement.Siege, Engagement.Boarding));
        Expect(CountFromZero(Trait.Bold, Trait.Cautious, Trait.Cunning, Trait.Greedy, Trait.Engineer, Trait.Swift,
                             Trait.Inspiring));
        Expect(CountFromZero(CommanderStatus.Leading, CommanderStatus.Waiting, CommanderStatus.Captive,
                             CommanderStatus.Dead));
        Expect(CountFromZero(Stance.Peace, Stance.War, Stance.Alliance));
        Expect(CountFromZero(BattleKind.Field, BattleKind.Ambush, BattleKind.Assault, BattleKind.Sally));
        Links[] links = { Links.None, Links.North, Links.East, Links.South, Links.West };
        Expect(links.Select(link => (int)link).SequenceEqual(new[] { 0, 1, 2, 4, 8 }));
    }

    static void Values()
    {
        var at = new Point(x: 3, y: 4);
        Expect(at.X == 3 && at.Y == 4 && at != Crown && at.Equals(new Point(3, 4)) && $"{at}" == "(3, 4)");
        var troops = new Troops(foot: 3, archers: 2, horse: 1);
        Expect(troops.Foot == 3 && troops.Archers == 2 && troops.Horse == 1 && troops.Total == 6);
        Expect(troops + troops - troops == troops && troops != new Troops() && troops.Equals(new Troops(3, 2, 1)));
    }

    static void OptionsScreen()
    {
        Expect(new Version(Library.Version) >= new Version(1, 0) && Library.LatestEdition >= 1);
        Setting width = Library.GetSettings().Single(setting => setting.Key == "map.width");
        Expect(width.Type == SettingType.Number && width.Minimum <= 16 && width.Maximum >= 8192);
        Expect(width.DefaultValue == "256" && width.Unit != "" && width.Help != "" && !width.Advanced);
        Expect(Library.GetSettings().Single(setting => setting.Key == "roads.connect").Choices[0] == "capitals");
        Expect(Library.GetCampaignSettings().Any(setting => setting.Key == "battle.luck"));
        using (var recipe = new Recipe())
        {
            Expect(recipe["seed"] == "0" && recipe["preset"] == "continent");
            foreach (Preset preset in Library.GetPresets())
            {
                recipe["preset"] = preset.Name;
                Expect(recipe["preset"] == preset.Name && preset.Help != "");
            }
            RealmgenException error = Refusal(() => recipe["map.widht"] = "64");
            Expect(error.Kind == ErrorKind.BadInput && error.Message.Contains("map.width"));
        }
    }

    static Recipe RecipeOf(string preset, int side)
    {
        var recipe = new Recipe(seed: "Hiwa", preset: preset);
        recipe["map.width"] = recipe["map.height"] = side.ToString();
        return recipe;
    }

    static Recipe Story()
    {
        Recipe recipe = RecipeOf("continent", Side);
        recipe.AddNation(name: "Aldermark", capital: "Highcrown", at: Crown, color: Blue, culture: "fjord");
        recipe.AddNation(nomadic: true);
        recipe.AddWord(WordList.Prefixes, "Ash", nation: Home);
        recipe.AddWord(WordList.Suffixes, "fell", nation: Home);
        recipe.AddWord(WordList.Names, "Москва");
        // A foreign castle at the capital's gate, so that a rule must give way.
        recipe.AddSettlement(SettlementKind.Castle, name: "Last Watch", at: new Point(68, 64), nation: 3);
        recipe.AddSite("lair", count: 2, spacing: 6, terrain: new[] { TerrainKind.Forest });
        recipe.AddSite("tomb", name: "Barrow", at: new Point(60, 60));
        recipe.Validate();
        return recipe;
    }

    static void OtherLands()
    {
        IEnumerable<int> span = Enumerable.Range(-16, 32);
        Recipe recipe = RecipeOf("continent", 64);
        recipe.SetHeightmap(32, 32,
                            span.SelectMany(y => span.Select(x => (ushort)(60000 - 100 * (x * x + y * y)))).ToArray());
        using (World hill = World.Generate(recipe)) Expect(hill.Elevation[32, 32] > hill.Elevation[8, 32]);
        recipe.Dispose();
        recipe = RecipeOf("classic", Side);
        recipe["terrain.mountain_percent"] = "55";
        World rugged = World.Generate(recipe);
        Expect(SomeAndAll(rugged.Carved, (CarvedTile tile) => rugged.Terrain[tile.At] != tile.Former));
        rugged.Dispose();
    }

    static World LoadingScreen(Recipe recipe)
    {
        var generator = new Generator(recipe, threads: 2);
        for (int steps = 1; generator.Step(); ++steps)
        {
            GenerationProgress progress = generator.Progress;
            Expect(progress.StagesDone == steps && steps < progress.StageCount && progress.NextStage != "" &&
                   !progress.Done);
        }
        World world = generator.Finish();
        generator.Dispose();
        Expect(World.Generate(world.CopyRecipe()).ComputeHash() == world.ComputeHash());
        return world;
    }

    static void Tiles(World world)
    {
        Expect(world.Width == Side && world.Height == Side && !world.Contains(new Point(Side, 0)));
        Layer<TerrainKind> terrain = world.Terrain;
        Expect(terrain.SizeInBytes == terrain.Width * terrain.Height &&
               terrain.ToBytes()[0] == Marshal.ReadByte(terrain.Pointer));
        for (int index = 0; index < Side * Side; ++index)
        {
            var at = new Point(index % Side, index / Side);
            TileInfo tile = world.GetTile(at);
            Expect(tile.Elevation == world.Elevation[at] && tile.Terrain == terrain[at]);
            Expect(tile.Road == world.Road[at] && tile.RoadKind == world.RoadKind[at]);
            Expect(tile.River == world.River[at] && tile.RiverWidth == world.RiverWidth[at]);
            Expect(tile.Moisture == world.Moisture[at] &&
                   world.Region[at] == (tile.Owner == null ? World.NoRegion : tile.Region));
            TerrainType type = world.TerrainTypes[(int)tile.Terrain];
            bool road = tile.Road != Links.None;
            Expect(tile.Walkable == (type.Passable || road) &&
                   (type.Name == "sea") == (tile.Terrain == TerrainKind.Sea));
            if (tile.Settlement != null) continue;
            if (road) Expect(tile.Cost == type.RoadCost + (tile.RoadKind == RoadKind.Trail ? world.TrailCost : 0));
            if (!road && type.Passable)
                Expect(tile.Cost == type.Cost + (tile.River != Links.None ? world.FordCost : 0));
        }
    }

    static void Tables(World world)
    {
        IReadOnlyList<Settlement> places = world.Settlements;
        Nation nation = world.Nations[Home];
        Expect(nation.Name == "Aldermark" && nation.Culture == "fjord" && nation.Color == Blue &&
               world.Nations[1].Nomadic);
        Expect(places[nation.Capital].Name == "Highcrown" && places[nation.Capital].At == Crown);
        Settlement castle = places.Single(place => place.Name == "Last Watch");
        Expect(castle.Kind == SettlementKind.Castle && castle.Nation == 3 && castle.Liege == 3 && castle.Pinned);
        Expect(places.Count(place => place.Name == "Ashfell" || place.Name == "Москва") == 2);
        Expect(world.FindNearestSettlement(new Point(64, 65)) == nation.Capital);
        Expect(world.CapitalSpacing > world.CastleSpacing && world.CastleSpacing > world.VillageSpacing);
        Expect(SomeAndAll(world.Sites, (Site site) => site.Kind == "lair" ? world.Terrain[site.At] == TerrainKind.Forest
                                                                          : site.Name == "Barrow" && site.Pinned));
        Expect(SomeAndAll(world.Regions,
                          (Region region) => region.Name != "" && world.Region[places[region.Seat].At] == region.Seat));
        Expect(SomeAndAll(world.Routes, (Route route) => route.Path[0] == places[route.From].At &&
                                                         route.Path.Last() == places[route.To].At));
        Expect(SomeAndAll(world.Rivers, (River river) => river.Name != "" && world.River[river.Path[0]] != Links.None));
        Expect(SomeAndAll(world.Features, (Feature each) => each.Name != "" && each.Area > 0));
        Expect(world.Features.All(each => each.Kind != FeatureKind.Sea || world.Terrain[each.At] == TerrainKind.Sea));
        Expect(SomeAndAll(world.Concessions, (Concession each) => each.Rule != "" && each.Reason != ""));
        foreach (Fault fault in world.Check()) throw new Exception($"{fault.Rule} at {fault.At}: {fault.Message}");
    }

    static void Walk(World world)
    {
        var pathfinder = new Pathfinder(world);
        Footpath path = pathfinder.Find(Crown, world.Settlements[Foe].At);
        Expect(path.Cost > 0 && path.Cost == path.Tiles.Skip(1).Sum(at => world.GetTile(at).Cost));
        Expect(Refusal(() => pathfinder.Find(Crown, new Point(0, 0))).Kind == ErrorKind.Impossible);
        pathfinder.Dispose();
    }

    static void TacticalMap(World world)
    {
        Battlefield field = world.MakeBattlefield(Crown, from: FieldSide.West, size: 48);
        Expect(field.Width == 48 && field.Height == 48 && field.Tile == Crown && field.From == FieldSide.West);
        Expect(field.Biome == world.Terrain[Crown] && field.Engagement == Engagement.Siege);
        Expect(Math.Abs(field.Elevation[24, 24] - world.Elevation[Crown]) < 4000);
        Expect(field.Road.ToBytes().Contains((byte)RoadKind.Highway));
        Expect(field.River.ToBytes().Contains((byte)1) == (world.River[Crown] != Links.None));
        IReadOnlyList<FieldTerrainType> types = Library.GetFieldTerrainTypes();
        Func<Point, bool> canStand = cell => types[(int)field.Terrain[cell]].Passable;
        Expect(SomeAndAll(field.Attackers, canStand) && SomeAndAll(field.Defenders, canStand));
        Expect(SomeAndAll(field.Structures, (Structure each) => each.Kind != FieldTerrain.Grass &&
                                                                each.Corner.X + each.Width <= 48 &&
                                                                each.Corner.Y + each.Height <= 48));
        FieldTerrainType woods = types[(int)FieldTerrain.Woods];
        Expect(woods.Name == "woods" && woods.Cost > 10 && woods.Cover > 0);
        Battlefield trap = world.MakeBattlefield(world.Sites[0].At, ambush: true);
        Expect(trap.Engagement == Engagement.Ambush && trap.Hash != field.Hash);
        field.Dispose();
    }

    static CampaignEvent Give(Campaign campaign, Order order,
                              string type) => campaign.Order(order).First(each => each.Type == type);

    static int VillageOf(Campaign campaign,
                         int nation) => campaign.GetHoldings().ToList().FindLastIndex(held => held.Nation == nation);

    static int Hire(Campaign campaign, int nation, int place)
    {
        var order = new Order(OrderKind.FoundWarband) { Settlement = place, Gold = 90000, Name = "Åsa" };
        order.Troops = new Troops(3000, 200, 100);
        CampaignEvent founding = Give(campaign, order, "warband_founded");
        Army army = campaign.GetArmies().Last();
        Expect(army.Id == founding.Army && army.Nation == null && army.Controlled && !army.Bandits && !army.Hidden);
        Expect(army.Troops == order.Troops && army.Purse == order.Gold && army.Morale > 0 && army.Supplies > 0);
        Commander leader = campaign.GetCommander(army.Commander);
        Expect(army.At == founding.At && army.Commander == founding.Commander && leader.Name == order.Name);
        Expect(leader.Status == CommanderStatus.Leading && leader.Captor == null && leader.Traits.Count > 0 &&
               leader.Skill >= 1);
        Give(campaign, new Order(OrderKind.JoinNation) { Nation = nation, Army = army.Id }, "army_joined");
        Expect(campaign.GetCommanders()[army.Commander].Nation == nation);
        return army.Id;
    }

    /// <summary>With every nation in the game's hands, a change of the AI cannot change what follows.</summary>
    static Campaign GoToWar(World world)
    {
        var settings = new Dictionary<string, string>();
        settings["diplomacy.truce_days"] = "100";
        Campaign campaign = Campaign.Start(world, settings);
        for (int id = 0; id < campaign.GetRealms().Count; ++id)
            campaign.Order(new Order(OrderKind.TakeControl) { Nation = id });
        Realm realm = campaign.GetRealm(Home);
        Expect(realm.Name == "Aldermark" && realm.Color == Blue && !realm.Nomadic && realm.Alive && realm.Controlled);
        Expect(realm.Capital == 0 && realm.Settlements > realm.Seats && realm.Troops > 0);
        campaign.Order(new Order(OrderKind.Grant) { Nation = Home, Gold = 500 });
        Expect(campaign.GetRealm(Home).Treasury == realm.Treasury + 500);
        campaign.Step(hours: 48);
        Expect(campaign.Day == 2 && campaign.ElapsedHours == 48 &&
               campaign.CopyWorld().ComputeHash() == world.ComputeHash());
        var order = new Order(OrderKind.DeclareWar) { Nation = Home, TargetNation = Foe };
        CampaignEvent war = Give(campaign, order, "war_declared");
        Expect(war.Day == 2 && war.Notable && war.Actor == Home && war.Target == Foe && war.Text.Contains("Aldermark"));
        Relation relation = campaign.GetRelation(Foe, Home);
        Expect(relation.Stance == Stance.War && relation.Since == 2 && relation.Reason == war.Reason);
        Expect(SomeAndAll(war.Terms, term => term.Key != ""));
        return campaign;
    }

    static void Missions(Campaign campaign, World world)
    {
        int army = Hire(campaign, Home, 0);
        int own = VillageOf(campaign, Home);
        Func<Order, Mission, Army> send = (order, mission) =>
        {
            order.Army = army;
            Expect(Give(campaign, order, "mission_started").Mission == mission && $"{order.Kind}" == $"{mission}");
            return campaign.FindArmy(army);
        };
        Expect(campaign.FindArmy(army).Mission == Mission.None);
        Expect(send(new Order(OrderKind.Defend) { Settlement = own }, Mission.Defend).TargetSettlement == own);
        send(new Order(OrderKind.Patrol) { Settlement = 0 }, Mission.Patrol);
        send(new Order(OrderKind.Regroup) { Settlement = own }, Mission.Regroup);
        send(new Order(OrderKind.Raid) { Settlement = VillageOf(campaign, Foe) }, Mission.Raid);
        send(new Order(OrderKind.Ambush) { At = world.Sites[0].At }, Mission.Ambush);
        var few = new Troops(foot: 5);
        int? ward = Give(campaign, new Order(OrderKind.RaiseArmy) { Nation = Home, Troops = few }, "army_raised").Army;
        Expect(send(new Order(OrderKind.Escort) { TargetArmy = ward }, Mission.Escort).TargetArmy == ward);
        send(new Order(OrderKind.March) { Settlement = own }, Mission.March);
        campaign.Step();
        Army marching = campaign.FindArmy(army);
        Expect(marching.Next != marching.At && marching.Progress >= 0 && marching.Progress < 1000);
        var spawn = new Order(OrderKind.SpawnBandits) { At = marching.At, Troops = few };
        send(new Order(OrderKind.Attack) { TargetArmy = Give(campaign, spawn, "bandits_appeared").Army },
             Mission.Attack);
        Give(campaign, new Order(OrderKind.LeaveNation) { Army = army }, "army_left");
        campaign.Dispose();
    }

    static int LaySiege(Campaign campaign)
    {
        int army = Hire(campaign, Home, Foe);
        campaign.Order(new Order(OrderKind.Besiege) { Army = army, Settlement = Foe });
        Expect(campaign.FindArmy(army).Mission == Mission.Besiege);
        while (campaign.GetHolding(Foe).Besieger != army && campaign.Day < 30) campaign.Step(24);
        Holding held = campaign.GetHolding(Foe);
        Expect(held.Besieger == army && held.Liege == null && held.Stores > 0 && held.Prosperity > 0);
        Sighting seen = campaign.GetSightings(Foe).Single(each => each.Army == army);
        Expect(seen.At == campaign.FindArmy(army).At && seen.Troops > 0 && seen.LastSeen >= 48);
        var relieve = new Order(OrderKind.Relieve) { Army = Hire(campaign, Foe, 1), Settlement = Foe };
        CampaignEvent relief = Give(campaign, relieve, "mission_started");
        Expect(relief.Mission == Mission.Relieve && relief.Settlement == Foe);
        campaign.Order(new Order(OrderKind.ClaimBattles));
        campaign.Order(new Order(OrderKind.Assault) { Army = army });
        return army;
    }

    static void Storm(Campaign campaign, int army)
    {
        Battle battle = campaign.PendingBattle;
        BattleSide attackers = battle.Attackers;
        Expect(battle.Kind == BattleKind.Assault && battle.Settlement == Foe &&
               battle.From == campaign.FindArmy(army).At);
        Expect(attackers.Nation == Home && attackers.Armies[0] == army && battle.Defenders.Garrison);
        Expect(battle.Defenders.Troops.Total >= campaign.GetHolding(Foe).Garrison.Total);
        Expect(campaign.MakeBattlefield(size: 32).Tile == battle.At);
        var verdict = new Order(OrderKind.ResolveBattle) { AttackersWon = true };
        verdict.AttackerLosses = new Troops(horse: 7);
        verdict.DefenderLosses = battle.Defenders.Troops;
        Expect(Give(campaign, verdict, "battle").Outcome == "attackers_won" && campaign.GetOwner(battle.At) == Home);
        Expect(campaign.FindArmy(army).Troops.Horse <= attackers.Troops.Horse - 7);
    }

    static void MakePeace(Campaign campaign)
    {
        Give(campaign, new Order(OrderKind.ResolveBattle) { AttackersWon = false }, "battle");
        campaign.Order(new Order(OrderKind.ReleaseBattles));
        Give(campaign, new Order(OrderKind.OfferPeace) { Nation = Home, TargetNation = Foe }, "peace_offered");
        var consent = new Order(OrderKind.OfferPeace) { Nation = Foe, TargetNation = Home };
        int? truce = Give(campaign, consent, "peace_made").TruceUntil;
        Expect(truce == campaign.Day + 100 && truce == campaign.GetRelation(Home, Foe).TruceUntil);
        int gift = VillageOf(campaign, Home);
        campaign.Order(new Order(OrderKind.HandOver) { Nation = Foe, Settlement = gift });
        campaign.Order(new Order(OrderKind.ReleaseControl) { Nation = Home });
        Expect(campaign.GetHolding(gift).Nation == Foe && !campaign.GetRealm(Home).Controlled);
    }

    static void Saves(World world, Campaign campaign)
    {
        byte[] own = { 0, 255, 7 };
        World plain = World.Load(world.Save(hostData: own));
        Expect(plain.ComputeHash() == world.ComputeHash() && !plain.HoldsCampaign &&
               plain.GetHostData().SequenceEqual(own));
        World played = World.Load(campaign.Save(hostData: own));
        Expect(played.HoldsCampaign && Campaign.Resume(played).ComputeHash() == campaign.ComputeHash());
    }

    static void Main()
    {
        Constants();
        Values();
        OptionsScreen();
        OtherLands();
        World world = LoadingScreen(Story());
        Tiles(world);
        Tables(world);
        Walk(world);
        TacticalMap(world);
        Campaign campaign = GoToWar(world);
        Missions(campaign.Copy(), world);
        int besieger = LaySiege(campaign);
        Saves(world, campaign);
        Storm(Campaign.Load(campaign.Save()), besieger);
        MakePeace(campaign);
    }
}
