// A game that uses what realmgen 2.0 added to the C# package. Every later release must run it unedited.
using System;
using System.Linq;
using System.Runtime.CompilerServices;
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
        var knights = new System.Collections.Generic.Dictionary<string, int> { ["knights"] = 3 };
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

    static void Main()
    {
        var recipe = new Recipe { ["edition"] = "2", ["map.width"] = "96", ["map.height"] = "96" };
        Campaign campaign = Campaign.Start(World.Generate(recipe));
        LeadsAParty(campaign.Copy());
        OnHexes(campaign.CopyWorld());
        Remembers(campaign);
        Rules(campaign);
        Feuds(campaign);
    }
}
