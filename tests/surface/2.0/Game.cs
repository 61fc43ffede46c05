// A game that uses what realmgen 2.0 added to the C# package. Every later release must run it unedited.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using Realmgen;

static class GameOfRelease2
{
    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"The claim on line {line} is false.");
    }

    static void Remembers(Campaign campaign)
    {
        campaign.Step(48);
        campaign.Order(new Order(OrderKind.HandOver) { Settlement = 1, Nation = 0 });
        campaign.Step(28 * 24);
        CampaignHistory history = campaign.GetHistory();
        Expect(history.FirstDay == 0 && history.Events[0].Type == "settlement_handed_over");
        Transfer transfer = history.Transfers[0];
        Expect(transfer.Day == 2 && transfer.Settlement == 1 && transfer.From == 1 && transfer.To == 0);
        PowerSample sample = history.Power.Last();
        Realm realm = campaign.GetRealm(sample.Nation);
        Expect(sample.Day == 30 && sample.Settlements == realm.Settlements);
        Expect(sample.Troops == realm.Troops && sample.Treasury == realm.Treasury);
    }

    static void Rules(Campaign campaign)
    {
        Expect(campaign.GetRealm(0).Income > 0 && campaign.GetRealm(0).Levy >= 0);
        campaign.Order(new Order(OrderKind.TakeControl) { Nation = 0 });
        campaign.Order(new Order(OrderKind.DeclareWar) { Nation = 2, TargetNation = 0 });
        campaign.Order(new Order(OrderKind.OfferPeace) { Nation = 2, TargetNation = 0 });
        Relation war = campaign.GetRelation(0, 2);
        Expect(war.Attacker == 2 && war.PeaceOfferedBy == 2 && war.PeaceOfferUntil > 0);
        var refusal = new Order(OrderKind.RefusePeace) { Nation = 0, TargetNation = 2 };
        Expect(campaign.Order(refusal)[0].Type == "peace_refused");
    }

    static void Feuds(Campaign campaign)
    {
        var muster =
            new Order(OrderKind.FoundWarband) { Settlement = 0, Troops = new Troops(30000, 0, 0), Gold = 1000000 };
        int band = campaign.Order(muster)[0].Army.Value;
        campaign.Order(new Order(OrderKind.Besiege) { Army = band, Settlement = 0 });
        campaign.Step(5 * 24);
        Feud feud = campaign.FindArmy(band).Feuds.Single();
        Expect(feud.Nation == 0 && feud.Until > campaign.Day);
        campaign.Order(new Order(OrderKind.ClaimBattles));
        campaign.Order(new Order(OrderKind.Assault) { Army = band });
        Expect(campaign.PendingBattle.Odds > 100);
    }

    static void LeadsAParty(Campaign campaign)
    {
        var knights = new Dictionary<string, int> { ["knights"] = 3 };
        int me = campaign.Order(new Order(OrderKind.FoundWarband) { Settlement = 0, Roster = knights, Gold = 50 })[0]
                     .Army.Value;
        Volunteers men = campaign.GetServices(me, 0).Volunteers[0];
        campaign.Order(new Order(OrderKind.Recruit) { Army = me, Troops = new Troops(2) });
        Expect(men.Name == "foot" && campaign.FindArmy(me).Roster["knights"] == 3 && campaign.GetParty(me).Gold < 50);
        Point at = campaign.FindArmy(me).At;
        int band = campaign.Order(new Order(OrderKind.SpawnBandits) { At = at, Troops = new Troops(4) })[0].Army.Value;
        var bounty =
            new Order(OrderKind.PostContract) { Settlement = 0, TargetArmy = band, Gold = 9, Text = "Rout them." };
        int work = campaign.Order(bounty)[0].Contract.Value;
        Expect(campaign.GetContractsNear(at, 0).Last().Id == work && campaign.GetEncounter(me, band).Chance > 50);
        campaign.Order(new Order(OrderKind.AcceptContract) { Army = me, Contract = work });
        campaign.Order(new Order(OrderKind.ClaimBattles) { Army = me });
        campaign.Order(new Order(OrderKind.Attack) { Army = me, TargetArmy = band });
        campaign.StepMinutes(59);
        Expect(campaign.Minute == 59 && campaign.GetPartySight(me).Armies.Any(seen => seen.Army == band));
        campaign.StepMinutes(1);
        knights["knights"] = 1;
        campaign.Order(new Order(OrderKind.ResolveBattle) { AttackersWon = true, AttackerLossesByType = knights,
                                                            DefenderLosses = new Troops(4), Prisoners = 3,
                                                            Fates = new[] { new CommanderFate(band, Fate.Captured) } });
        Party party = campaign.GetParty(me);
        Expect(party.ContractsCompleted == 1 && party.Prisoners == 3 && party.Captives.Count == 1);
        Expect(campaign.FindArmy(me).Roster["knights"] == 2);
    }

    static void OnHexes(World world)
    {
        HexMap map = world.MakeHexes(new HexOptions { Tiles = 2, Top = HexTop.Flat });
        Point capital = map.GetHexOfTile(world.Settlements[0].At);
        Expect(map.GetHex(capital).Settlement == 0);
        Expect(map.GetDistance(capital, map.GetNeighbors(capital)[0]) == 1);
        Expect(map.FindPath(capital, map.GetSettlementHexes()[1]).Cost > 0);
    }

    // An edition never changes, so these stay what they are in the world of Hiwa(). The meadow, the castle and the
    // village are nation 1's, and the view is of its capital.
    static readonly Point Meadow = new Point(50, 35);
    static readonly Area View = new Area(new Point(48, 26), 6, 4);
    const int Castle = 7, Village = 15, Violet = 0x8020c0;

    static Recipe Hiwa()
    {
        var recipe = new Recipe("Hiwa") { ["edition"] = "2", ["map.width"] = "96", ["map.height"] = "96" };
        recipe.AddSite("tomb");
        return recipe;
    }

    static bool Refuses(Action attempt)
    {
        try
        {
            attempt();
        }
        catch (RealmgenException)
        {
            return true;
        }
        return false;
    }

    // A game indexes its sprites by these values.
    static bool CountFrom<T>(int first, params T[] values) =>
        values.Select(value => Convert.ToInt32(value)).SequenceEqual(Enumerable.Range(first, values.Length));

    static void Constants()
    {
        Expect(CountFrom(0, Tincture.Gold, Tincture.Silver, Tincture.Red, Tincture.Blue, Tincture.Green, Tincture.Black,
                         Tincture.Purple));
        Expect(CountFrom(0, Ordinary.None, Ordinary.Chief, Ordinary.Fess, Ordinary.Pale, Ordinary.Bend,
                         Ordinary.Chevron, Ordinary.Cross, Ordinary.Saltire));
        Expect(CountFrom(0, Charge.None, Charge.Roundel, Charge.Lozenge, Charge.Star, Charge.Crescent, Charge.Tower,
                         Charge.Crown, Charge.Sword, Charge.Fish, Charge.Heart, Charge.Ring));
        Expect(CountFrom(0, LabelKind.Capital, LabelKind.Nation, LabelKind.Castle, LabelKind.Sea, LabelKind.Range,
                         LabelKind.Site, LabelKind.Village, LabelKind.Bay, LabelKind.Lake, LabelKind.Island,
                         LabelKind.Desert, LabelKind.Forest, LabelKind.River, LabelKind.Ruin));
        Expect(CountFrom(0, ContractKind.Deliver, ContractKind.Escort, ContractKind.ClearLair, ContractKind.Hunt,
                         ContractKind.Scout, ContractKind.Supply, ContractKind.Serve, ContractKind.Custom));
        Expect(CountFrom(0, ClimateKind.Any, ClimateKind.Cold, ClimateKind.Temperate, ClimateKind.Hot, ClimateKind.Dry,
                         ClimateKind.Wet));
        Expect(CountFrom(0, Role.Army, Role.Patrol, Role.Caravan, Role.Bandits, Role.Warband));
        Expect(CountFrom(0, Fate.Escaped, Fate.Captured, Fate.Killed));
        Expect(CountFrom(0, TroopKind.Foot, TroopKind.Archers, TroopKind.Horse));
        Expect(CountFrom(0, Look.Atlas, Look.Tiles, Look.Hexcrawl, Look.Ink));
        Expect(CountFrom(0, StepKind.Elevation, StepKind.Terrain, StepKind.River, StepKind.Settlement, StepKind.Route,
                         StepKind.Opening, StepKind.Growth));
        Expect(CountFrom(7, Trait.Cruel));
        Expect(CountFrom(11, Mission.Camp, Mission.Trade));
    }

    static World Recorded(Recipe recipe)
    {
        var generator = new Generator(recipe);
        generator.Record();
        return generator.Finish();
    }

    static void OwnTerrain()
    {
        Recipe recipe = Hiwa();
        recipe.AddTerrainType("blight", TerrainKind.Swamp, cost: 77, passable: true, color: Violet, percent: 5,
                              climate: ClimateKind.Wet);
        Expect(recipe.WhyUnused("map.length_unit") != "" && recipe.WhyUnused("map.width") == "");
        World world = Recorded(recipe);
        TerrainType type = world.TerrainTypes.Last();
        Expect(type.Base == TerrainKind.Swamp && type.Color == Violet && type.Cost == 77);
        Point blight = Enumerable.Range(0, 96 * 96)
                           .Select(index => new Point(index % 96, index / 96))
                           .First(at => (int)world.Terrain[at] == world.TerrainTypes.Count - 1);
        Expect(world.MakeBattlefield(blight).GroundColor == Violet &&
               world.Elevation[new Point(0, 0)] < world.SeaLevel);
        Expect(world.Recording.First(step => step.Kind == StepKind.Settlement).Id == 0);
        RecordedStep growth = world.Recording.Last(step => step.Kind == StepKind.Growth);
        TileRun run = growth.Runs[0];
        Expect(growth.Stage != "" && run.Length > 0 && world.Region[run.Start] == run.Value);
        Expect(run.Equals(new TileRun(run.Start, run.Length, run.Value)));
    }

    static World Edited(World world, Edit edit)
    {
        using (var editor = new WorldEditor(world))
        {
            EditReport report = editor.Apply(edit);
            Change asked = report.Changes[0];
            editor.Undo();
            Expect(asked.Text != "" && !asked.Repair && editor.CopyWorld().ComputeHash() == world.ComputeHash());
            Expect(editor.UndoSteps == 0 && editor.RedoSteps == 1 && editor.Redo().Area.Width == report.Area.Width);
            return editor.CopyWorld();
        }
    }

    static void Notes(World world)
    {
        Func<Action<Edit>, World> noted = choosePlace =>
        {
            var note =
                new Edit(EditAction.SetProperties) { Properties = new Dictionary<string, string> { ["a"] = "b" } };
            choosePlace(note);
            Expect(note.Action == EditAction.SetProperties);
            return Edited(world, note);
        };
        Expect(noted(note => note.Settlement = 0).Settlements[0].Properties["a"] == "b");
        Expect(noted(note => note.Region = 0).Regions[0].Properties["a"] == "b");
        Expect(noted(note => note.River = 0).Rivers[0].Properties["a"] == "b");
        Expect(noted(note => note.Feature = 0).Features[0].Properties["a"] == "b");
        Expect(noted(note => note.Site = 0).Sites[0].Properties["a"] == "b");
        Expect(noted(note => note.Nation = 0).Nations[0].Properties["a"] == "b");
        Expect(Campaign.Start(noted(note => note.Nation = 0)).GetRealm(0).Properties["a"] == "b");
    }

    static void EditsPlaces(World world)
    {
        Func<Edit, World> after = edit => Edited(world, edit);
        Expect(after(new Edit(EditAction.Move) { Site = 0, At = Meadow }).Sites[0].At == Meadow);
        Expect(after(new Edit(EditAction.Found) { Kind = "inn", At = Meadow }).Sites.Last().Kind == "inn");
        World razed = after(new Edit(EditAction.Raze) { Settlement = Village });
        Expect(razed.Settlements[Village].Kind == SettlementKind.Ruin);
        Expect(after(new Edit(EditAction.HandOver) { Settlement = Castle, Nation = 0 }).Settlements[Castle].Nation ==
               0);
        Expect(after(new Edit(EditAction.Recolor) { Nation = 0, Color = Violet }).Nations[0].Color == Violet);
        Expect(after(new Edit(EditAction.FoundNation) { Settlement = Castle }).Nations.Last().Capital == Castle);
        Expect(after(new Edit(EditAction.MoveCapital) { Settlement = Castle }).Nations[1].Capital == Castle);
        Expect(after(new Edit(EditAction.Claim) { Region = 0, At = Meadow }).Region[Meadow] == 0);
    }

    static void EditsLand(World world)
    {
        Func<Edit, World> after = edit => Edited(world, edit);
        Point[] ends = { new Point(48, 35), new Point(52, 35) };
        World ashen = after(new Edit(EditAction.AddTerrainType) { Name = "ash", Base = TerrainKind.Desert, Cost = 33,
                                                                  Passable = true });
        Expect(Edited(ashen, new Edit(EditAction.Paint) { Terrain = "ash", Path = ends }).GetTile(Meadow).Cost == 33);
        World raised = after(new Edit(EditAction.Raise) { At = Meadow, Radius = 2, By = 3000 });
        World smoothed = Edited(raised, new Edit(EditAction.Smooth) { At = Meadow, Radius = 2 });
        Expect(raised.Elevation[Meadow] > Math.Max(world.Elevation[Meadow], smoothed.Elevation[Meadow]));
        Expect(after(new Edit(EditAction.River) { From = Meadow }).River[Meadow] != Links.None);
        Expect(after(new Edit(EditAction.RemoveRiver) { River = 0 }).Rivers[0].Path.Count == 0);
        var lane = new Edit(EditAction.Road) { From = ends[0], Via = new[] { Meadow }, To = ends[1] };
        Expect(after(lane).Road[Meadow] != Links.None);
        Point bend = world.Routes[0].Path[4];
        Expect(after(new Edit(EditAction.CutRoad) { At = bend }).Concessions.Any(each => each.At == bend));
    }

    static void KeepsEdits(World world)
    {
        var renaming = new Edit(EditAction.Rename) { Nation = 0, Name = "Westmark" };
        Recipe recipe = Hiwa();
        recipe.AddEdit(renaming);
        Recipe copy = recipe.Copy();
        copy.ClearEdits();
        World renamed = World.Generate(Recipe.FromJson(recipe.ToJson()));
        Expect(renamed.Nations[0].Name == "Westmark" && World.Generate(copy).ComputeHash() == world.ComputeHash());
        Expect(renamed.CopyRecipe().GetEditedHash() == renamed.ComputeHash().ToString("x16"));
        var editor = new WorldEditor(world);
        editor.ApplyJson("{\"edit\": \"rename\", \"nation\": 0, \"name\": \"Westmark\"}");
        Expect(editor.CopyWorld().ComputeHash() == renamed.ComputeHash());
        editor.Dispose();
        Campaign campaign = Campaign.Start(world);
        int revision = campaign.WorldRevision;
        campaign.Edit(renaming);
        campaign.EditJson("{\"edit\": \"rename\", \"nation\": \"Westmark\", \"name\": \"Eastmark\"}");
        campaign.OrderJson("{\"order\": \"take_control\", \"nation\": \"Eastmark\"}");
        Expect(campaign.WorldRevision > revision && campaign.GetRealm(0).Controlled);
        Expect(campaign.GetStateJson().Contains("Eastmark") &&
               campaign.CopyWorldOn(-1).ComputeHash() == world.ComputeHash());
    }

    static void Dynasties(World world)
    {
        Campaign campaign = Campaign.Start(world);
        IReadOnlyList<Commander> people = campaign.GetCommanders();
        Realm realm = campaign.GetRealm(0);
        Ruler ruler = realm.Ruler;
        Commander king = people[ruler.Commander];
        Expect(realm.Overlord == null && !realm.Vassal && realm.Tolls == 0 && ruler.Name != "" && ruler.Title != "");
        Expect(ruler.Born == king.Born && ruler.Born < ruler.Crowned && ruler.Heir != ruler.Commander);
        Expect(king.Seat == 0 && campaign.GetHolding(0).Lord == ruler.Commander && king.Loyalty == 100);
        Expect(people.All(each => each.Parent == null || people[each.Parent.Value].Born < each.Born));
        Expect(people.All(each => each.Spouse == null || people[each.Spouse.Value].Female != each.Female));
        Expect(campaign.GetHouses()[king.House.Value].Name == ruler.House && campaign.DrawArms(0, 32).Height == 32);
        Func<Tincture, bool> isMetal = tincture => tincture <= Tincture.Silver;
        foreach (House house in campaign.GetHouses())
        {
            Arms arms = house.Arms;
            Tincture under = arms.ChargesOnOrdinary ? arms.OrdinaryTincture : arms.Field;
            Expect(house.Founded == 0 && arms.Blazon != "" && (arms.Charge == Charge.None) == (arms.ChargeCount == 0));
            Expect(arms.Ordinary == Ordinary.None || isMetal(arms.OrdinaryTincture) != isMetal(arms.Field));
            Expect(arms.Charge == Charge.None || isMetal(arms.ChargeTincture) != isMetal(under));
        }
        Expect(campaign.GetSeason(0) != campaign.GetSeason(365));
    }

    static Campaign Start(World world, string settings) =>
        Campaign.Start(world, settings.Split(' ').ToDictionary(pair => pair.Split('=')[0], pair => pair.Split('=')[1]));

    static void OwnGoodsAndTroops(World world)
    {
        Campaign campaign = Start(
            world, "good.rice.price=40 good.rice.demand=35 good.rice.food=true good.rice.terrain=river " +
                       "troop.elves.base=archers troop.elves.strength=220 troop.elves.wage=70 troop.elves.speed=60 " +
                       "troop.elves.hired_at=castle troop.elves.cultures=glen troop.elves.share=30");
        Good rice = campaign.GetGoods().Single();
        Expect(rice.Name == "rice" && rice.Price == 40 && rice.Demand == 35 && rice.Food);
        Expect(rice.Terrain.Single() == "river" && rice.Abundance == 100);
        TroopType elves = campaign.GetTroopTypes()[3];
        Expect(elves.Name == "elves" && elves.Base == TroopKind.Archers && elves.Strength == 220 && elves.Wage == 70);
        Expect(elves.Speed == 60 && elves.HiredAt == SettlementKind.Castle && elves.Cultures.Single() == "glen");
        Expect(elves.MinStanding == 0 && elves.Share == 30);
        Holding town = campaign.GetHolding(0);
        Expect(town.Population > 0 && town.Hunger == 0 && town.Stocks.Count == 1 && town.Prices.Single() > 0);
    }

    static void TradesAndBargains(World world)
    {
        Campaign campaign = Campaign.Start(world);
        Func<Order, CampaignEvent> give = order => campaign.Order(order).FirstOrDefault();
        for (int nation = 0; nation < 5; ++nation) give(new Order(OrderKind.TakeControl) { Nation = nation });
        give(new Order(OrderKind.OfferAlliance) { Nation = 0, TargetNation = 2 });
        Expect(campaign.GetRelation(0, 2).AllianceOfferedBy == 0 && campaign.GetCostToRaise(0, new Troops(100)) > 0);
        CampaignEvent declared = give(new Order(OrderKind.DeclareWar) { Nation = 0, TargetNation = 1 });
        give(new Order(OrderKind.OfferTerms) { Nation = 0, TargetNation = 1, Settlement = Castle, Gold = 5 });
        Relation war = campaign.GetRelation(0, 1);
        Expect(war.WarName != "" && war.Marriage == null && war.PeaceGold == 5 && war.PeaceSettlement == Castle);
        CampaignEvent peace = give(new Order(OrderKind.OfferPeace) { Nation = 1, TargetNation = 0 });
        Expect(peace.Id > declared.Id && peace.Cause == declared.Id && peace.OtherCommander != peace.Commander);
        Expect(campaign.GetOwnersOn(0)[Castle] == 0);
        Func<Army> laden = () =>
            campaign.GetArmies().FirstOrDefault(army => army.Role == Role.Caravan && army.Loads > 0);
        while (campaign.Day < 3 * 365 && (laden() == null || campaign.GetTradeRoutes().Count == 0)) campaign.Step(24);
        Expect(laden().Home != null && laden().Good != null && laden().Lair == null && !laden().Party);
        TradeRoute route = campaign.GetTradeRoutes()[0];
        Expect(route.From < route.To && route.Loads > 0 && route.Good != null && !route.Cut && route.Path.Count > 1);
    }

    static int me;

    // With a party at the capital of nation 0, and no gangs about.
    static Campaign NewGame(World world, int men)
    {
        Campaign campaign =
            Start(world, "party.gangs=0 party.base_men=50 party.fief_standing=0 party.castle_standing=0");
        var muster = new Order(OrderKind.FoundWarband) { Settlement = 0, Troops = new Troops(men), Gold = 900 };
        me = campaign.Order(muster)[0].Army.Value;
        return campaign;
    }

    // Returns the party as the order leaves it.
    static Party Does(this Campaign campaign, Order order)
    {
        order.Army = me;
        campaign.Order(order);
        return campaign.GetParty(me);
    }

    static void Shops(World world)
    {
        Campaign game = NewGame(world, 10);
        Party party = game.GetParty(me);
        Expect(party.Army == me && party.Rank == Rank.HiredSword && party.Strength == 10 && party.MaxMen >= 50);
        Expect(party.Wages > 0 && party.PayDay == 30 && party.Speed > 0 && party.Renown == 0 && party.Capacity > 0);
        Services town = game.GetServices(me, 0);
        Volunteers men = town.Volunteers[0];
        Expect(town.Refusal == "" && town.InReach && town.Standing == 0 && town.FoodPrice > 0);
        Expect(men.Count > 0 && men.Price > 0 && men.MinStanding <= 0);
        Expect(game.Does(new Order(OrderKind.Dismiss) { Troops = new Troops(1) }).Strength == 9);
        int good = town.PricesToBuy.ToList().FindIndex(price => price > 0);
        Expect(town.PricesToSell[good] <= town.PricesToBuy[good]);
        Expect(game.Does(new Order(OrderKind.BuyGoods) { Good = good, Loads = 1 }).Cargo[good] == 1);
        Expect(game.Does(new Order(OrderKind.SellGoods) { Good = good, Loads = 1 }).Cargo[good] == 0);
        game.Does(new Order(OrderKind.Rest));
        game.Step(3 * 24);
        int food = game.FindArmy(me).Supplies;
        Expect(food < party.MaxFoodDays && game.GetServices(me, 0).FoodDays > 0);
        game.Does(new Order(OrderKind.BuyFood) { Days = 1 });
        Expect(game.FindArmy(me).Supplies == food + 1);
    }

    static void Travels(World world)
    {
        Campaign game = NewGame(world, 10);
        game.Does(new Order(OrderKind.PlaceArmy) { At = Meadow });
        game.Does(new Order(OrderKind.Steer) { Side = FieldSide.East });
        game.StepMinutes(minutes: 30);
        Expect(game.GetArmyPath(me).Single() == new Point(51, 35));
        game.Does(new Order(OrderKind.Halt));
        int progress = game.FindArmy(me).Progress;
        game.StepMinutes(10);
        Expect(progress > 0 && game.FindArmy(me).Progress == progress);
        Sight sight = game.GetPartySight(me, area: new Area(Meadow, 2, 1));
        Expect(sight.Area.Corner == Meadow && sight.Area.Height == 1 && sight.Seen[0] == 1);
        Expect(game.GetNationSight(1, View).Explored.All(known => known == 1));
        CampaignEvent war = game.Order(new Order(OrderKind.DeclareWar) { Nation = 1, TargetNation = 0 })[0];
        game.Does(new Order(OrderKind.PlaceArmy) { Settlement = 1 });
        Rumor news = game.GetServices(me, 1).Rumors.Single(rumor => rumor.Event == war.Id);
        Expect(news.Day == 0 && news.Text != "" && news.At == war.At);
    }

    static void Works(World world)
    {
        Campaign game = NewGame(world, 10);
        game.Order(
            new Order(OrderKind.PostContract) { Settlement = 0, At = Meadow, Gold = 9, Days = 20, Text = "Go." });
        Contract work = game.GetContracts().Last();
        Expect(work.Kind == ContractKind.Custom && work.Settlement == 0 && work.Nation == 0 && work.Pay == 9);
        Expect(work.Days == 20 && work.Text == "Go." && work.Goal == Meadow && work.Foes == 0 && work.Loads == 0);
        Expect(work.TakenBy == null && work.Destination == null && work.TargetArmy == null && work.Good == null);
        Expect(work.MinStanding <= 0 && game.GetContractsNear(game.FindArmy(me).At, days: 0).Last().Id == work.Id);
        Expect(game.Does(new Order(OrderKind.AcceptContract) { Contract = work.Id }).Contracts.Single().Expires == 20);
        Func<OrderKind, Party> after = kind => game.Copy().Does(new Order(kind) { Contract = work.Id });
        Expect(after(OrderKind.AbandonContract).NationStandings[0] < 0);
        Expect(after(OrderKind.CancelContract).Contracts.Count == 0);
        LordStanding thanks = after(OrderKind.CompleteContract).LordStandings[0];
        Expect(thanks.Lord == game.GetHolding(0).Lord && thanks.Points > 0);
    }

    static void Fights(World world)
    {
        Campaign game = NewGame(world, 20);
        game.Does(new Order(OrderKind.PlaceArmy) { At = Meadow });
        game.Does(new Order(OrderKind.ClaimBattles));
        int band = game.Order(new Order(OrderKind.SpawnBandits) { At = Meadow, Troops = new Troops(60) })[0].Army.Value;
        Expect(game.Order(new Order(OrderKind.Parley) { Army = me, TargetArmy = band })[0].Army == me);
        game.Order(new Order(OrderKind.Attack) { Army = band, TargetArmy = me });
        game.Step(24);
        Encounter odds = game.GetEncounter(me, band);
        Expect(game.PendingBattle.Chance > 50 && game.PendingBattle.Defenders.Roster["foot"] == 20);
        Expect(odds.Hostile && odds.InReach && odds.Odds < 100);
        Expect(game.Copy().Does(new Order(OrderKind.PayOff)).Gold == 900 - odds.PayOffGold);
        Expect(game.Copy().Does(new Order(OrderKind.Flee)).Strength == 20 - odds.Rearguard);
        var chief = new CommanderFate(band, Fate.Captured);
        var ours = new Dictionary<string, int> { ["foot"] = 2 };
        var result = new Order(OrderKind.ResolveBattle) { AttackersWon = false,        AttackerLosses = new Troops(60),
                                                          DefenderLossesByType = ours, Loot = 0,
                                                          Withdrawal = false,          Fates = new[] { chief } };
        Party party = game.Does(result);
        Expect(chief.Army == band && chief.Fate == Fate.Captured && party.Strength == 18 && party.Gold == 900);
        Expect(game.GetCommander(party.Captives.Single()).CaptorArmy == me);
        game.Does(new Order(OrderKind.PlaceArmy) { Settlement = 0 });
        int ransom = game.GetServices(me, 0).Ransom;
        Expect(ransom > 0 && game.Does(new Order(OrderKind.RansomPrisoners)).Gold == 900 + ransom);
    }

    static void Rises(World world)
    {
        Campaign game = NewGame(world, 500);
        Expect(game.ForecastAssault(me, Castle).Settlement == Castle);
        Expect(game.Does(new Order(OrderKind.JoinNation) { Nation = 1 }).Rank == Rank.Retainer);
        game.Does(new Order(OrderKind.PlaceArmy) { Settlement = 1 });
        Func<int> askForFief = () => game.Does(new Order(OrderKind.AskForFief)).Fief.Value;
        int fief = askForFief();
        if (world.Settlements[fief].Kind == SettlementKind.Village) fief = askForFief();
        Expect(game.Does(new Order(OrderKind.PlaceArmy) { Settlement = fief }).Rank == Rank.Vassal);
        Expect(game.Does(new Order(OrderKind.FoundNation)).Rank == Rank.Ruler);
    }

    static void Art(World world)
    {
        Campaign campaign = Campaign.Start(world);
        Battlefield field = campaign.MakeBattlefield(Meadow, size: 64);
        foreach (TileArt art in new[] { world.MakeTileArt(), campaign.MakeTileArt(), field.MakeTileArt() })
        {
            Tileset set = art.GetTileset();
            TileGrid grid = art.GetTiles(View);
            Picture picture = art.Draw(View, 8);
            Expect(set.TileSize > 0 && set.Picture.Width == set.Columns * set.TileSize);
            Expect(grid.Width == 6 && grid.Height == 4 && grid.Tiles.Length == grid.Layers.Count * 24);
            Expect(picture.Width == 48 && picture.Pixels.Length == 48 * 32 * 4);
            art.Dispose();
        }
        MapLabel first = world.GetLabels()[0];
        Settlement capital = world.Settlements[first.Id];
        Expect(first.Kind == LabelKind.Capital && first.Text == capital.Name && first.At == capital.At);
        Expect(first.Reach == 0 && first.Priority > campaign.GetLabels(day: 0).Last().Priority);
        HexMap hexes = field.MakeHexes();
        Expect(field.Livery == world.Nations[1].Color &&
               hexes.FindPath(hexes.GetAttackers()[0], hexes.GetDefenders()[0]).Cost > 0);
    }

    static void ReadsHexes(World world)
    {
        HexMap map = Campaign.Start(world).MakeHexes(options: new HexOptions { Tiles = 2, Top = HexTop.Pointy });
        HexLayers layers = map.GetLayers();
        Point at = map.GetSettlementHexes()[1];
        Hex hex = map.GetHex(at);
        int index = at.Y * map.Width + at.X;
        Expect(layers.Terrain.Length == map.Width * map.Height && map.ComputeHash() != world.MakeHexes().ComputeHash());
        Expect(layers.Terrain[index] == hex.TerrainIndex && layers.Elevation[index] == hex.Elevation);
        Expect(layers.Road[index] == hex.Road && layers.RoadKind[index] == (int)hex.RoadKind);
        Expect(layers.River[index] == hex.River && (layers.RiverWidth[index] > 0) == (hex.River != 0));
        Expect(layers.Region[index] == hex.Region && hex.Owner == 1 && hex.Tile == world.Settlements[1].At);
        Expect(hex.Walkable && hex.Cost == map.GetTerrainTypes()[hex.TerrainIndex].RoadCost);
        Expect(map.GetHex(map.GetSiteHexes()[0]).Site == 0);
        map.Dispose();
    }

    static NamedFile TextFile(string name, string text) => new NamedFile(name, Encoding.UTF8.GetBytes(text));

    // Returns the last picture.
    static byte[] EachChanges(Func<byte[]> draw,
                              params Action[] changes) => changes.Aggregate(draw(),
                                                                            (last, change) =>
                                                                            {
                                                                                change();
                                                                                byte[] picture = draw();
                                                                                Expect(!picture.SequenceEqual(last));
                                                                                return picture;
                                                                            });

    static void Draws(World world)
    {
        Campaign game = NewGame(world, 10);
        var show = new Overlays();
        var options = new DrawOptions { Scale = 4, Annotated = true, Show = show,
                                        Inputs = new[] { TextFile("mine.toml", "base = 'ink'") } };
        byte[] last =
            EachChanges(() => game.Draw(options).Pixels, () => show.Grid = true, () => show.Legend = false,
                        () => show.Sites = false, () => show.Labels = false, () => show.Borders = false,
                        () => show.Roads = false, () => show.Rivers = false, () => options.ExploredBy = me,
                        () => options.Hex = 4, () => options.HexTop = HexTop.Flat, () => options.Style = "mine.toml");
        options.Threads = 2;
        var painter = new Painter();
        Expect(painter.Draw(game, options).Pixels.SequenceEqual(last));
        options.Fonts = new[] { "absent.ttf" };
        Expect(Refuses(() => game.Draw(options)) && Library.DrawSiteSymbol("tomb", 24).Width == 24);
        options = new DrawOptions { Look = Look.Tiles, Scale = 2, Crop = View };
        World recorded = Recorded(Hiwa());
        last = EachChanges(() => painter.Draw(recorded, options).Pixels, () => options.TownArt = false,
                           () => options.Steps = 1);
        Expect(last.Length == 12 * 8 * 4 && recorded.Draw(options).Pixels.SequenceEqual(last));
        painter.Dispose();
    }

    static void Exports(World world)
    {
        Campaign game = NewGame(world, 10);
        var options = new ExportOptions { Scale = 2, Threads = 2 };
        var lapse = new TimeLapse(game);
        game.Step(24);
        lapse.Watch(game);
        Expect(Encoding.ASCII.GetString(lapse.Film(game, options)).StartsWith("GIF89a"));
        lapse.Dispose();
        EachChanges(() => game.Export("map.png", options)[0].Bytes, () => options.Show = new Overlays { Roads = false },
                    () => options.ExploredBy = me, () => options.Look = Look.Ink,
                    () => options.Style = "black-and-white", () => options.Hex = 4, () => options.HexTop = HexTop.Flat,
                    () => options.Crop = View);
        options.Fonts = new[] { "absent.ttf" };
        Expect(Refuses(() => game.Export("map.png", options)));
        var sides = new Dimensions(9, 5);
        NamedFile heights =
            world.MakeBattlefield(Meadow).Export("field.r16", new ExportOptions { HeightSize = sides })[0];
        Expect(heights.Name == "field.r16" && heights.Bytes.Length == 2 * sides.Width * sides.Height);
        NamedFile[] inputs = { TextFile("own.toml", "image = 'own.png'\ntile_size = 16\n[ground]\ndefault = 0"),
                               world.Export("own.png", new ExportOptions { Scale = 1 })[0] };
        options = new ExportOptions { Tileset = "own.toml", Inputs = inputs };
        Expect(Encoding.UTF8.GetString(world.Export("map.tmj", options)[0].Bytes).Contains("own.png"));
        World start = Library.ReadWorld(game.Export("w.realm", new ExportOptions { BeforeCampaign = true })[0].Bytes);
        Expect(start.ComputeHash() == world.ComputeHash() && !start.HoldsCampaign);
        Recipe recipe = Library.ReadRecipe(world.Export("recipe.toml")[0].Bytes);
        Expect(World.Generate(recipe).ComputeHash() == world.ComputeHash());
        Recipe complete = recipe.Complete(heightmap: world.Export("land.r16")[0].Bytes, name: "land.r16");
        FileFormat png = Library.GetFileFormats().Single(format => format.Ending == ".png");
        Expect(complete.GetHeightmapFile() == "land.r16");
        Expect(png.WorldHelp != "" && png.CampaignHelp != "" && png.BattlefieldHelp != "");
    }

    static void Main()
    {
        var recipe = new Recipe { ["edition"] = "2", ["map.width"] = "96", ["map.height"] = "96" };
        Campaign campaign = Campaign.Start(World.Generate(recipe));
        LeadsAParty(campaign.Copy());
        OnHexes(campaign.CopyWorld());
        Remembers(campaign);
        Rules(campaign);
        Feuds(campaign);
        Constants();
        OwnTerrain();
        World world = World.Generate(Hiwa());
        Action<World>[] parts = { Notes,
                                  EditsPlaces,
                                  EditsLand,
                                  KeepsEdits,
                                  Dynasties,
                                  OwnGoodsAndTroops,
                                  TradesAndBargains,
                                  Shops,
                                  Travels,
                                  Works,
                                  Fights,
                                  Rises,
                                  Art,
                                  ReadsHexes,
                                  Draws,
                                  Exports };
        foreach (Action<World> part in parts) part(world);
    }
}
