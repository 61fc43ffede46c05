// Prints, as JSON, every public property of what the package gives, for comparison with the command line.
// usage: Dump FOLDER, which holds land.r16 and gets game.realm
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Realmgen;

static class Dump
{
    static string Quote(string text) => "\"" + string.Concat(text.Select(c => $"\\u{(int)c:x4}")) + "\"";
    static string Snake(string name) => Quote(Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant());

    static string Json(object value)
    {
        if (value == null) return "null";
        if (value is string) return Quote((string)value);
        if (value is Enum) return Snake(value.ToString());
        if (value is ulong) return Quote($"{value:x16}");
        if (value.GetType().IsPrimitive) return value.ToString().ToLowerInvariant();
        if (value is Point) return Json(new[] { ((Point)value).X, ((Point)value).Y });
        if (value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Json)) + "]";
        Type type = value.GetType();
        if (type.Name == "Layer`1")
            return Quote(Convert.ToBase64String((byte[])type.GetMethod("ToBytes").Invoke(value, null)));
        var members = new List<string>();
        foreach (var field in type.GetFields()) members.Add(Snake(field.Name) + ":" + Json(field.GetValue(value)));
        foreach (var each in type.GetProperties()) members.Add(Snake(each.Name) + ":" + Json(each.GetValue(value)));
        return "{" + string.Join(",", members) + "}";
    }

    static void Print(string name, object value) => Console.WriteLine(name + " " + Json(value));

    static Recipe Story()
    {
        var recipe = new Recipe("Þór \"<&>\" 世界 😀");
        recipe["map.width"] = "96";
        recipe["map.height"] = "80";
        recipe.AddNation("Ærø", "Höfn", new Point(40, 40), 0x2f5fa8, false, "fjord");
        recipe.AddNation(nomadic: true);
        recipe.AddWord(WordList.Prefixes, "Ash", 0);
        recipe.AddWord(WordList.Suffixes, "fell", 0);
        recipe.AddWord(WordList.Names, "Москва");
        recipe.AddSettlement(SettlementKind.Castle, "Last Watch", new Point(50, 30), 0);
        recipe.AddSettlement(SettlementKind.Village, at: new Point(2, 3));
        recipe.AddSettlement(SettlementKind.Castle, at: new Point(70, 60), nation: 0);
        recipe.AddSite("tomb", "墓", new Point(45, 45));
        recipe.AddSite("lair", count: 3, spacing: 6, terrain: new[] { TerrainKind.Forest, TerrainKind.Hills });
        return recipe;
    }

    static void Play(World world, string folder)
    {
        var settings = new Dictionary<string, string>();
        settings["economy.village_income"] = "90";
        Campaign campaign = Campaign.Start(world, settings);
        var events = new List<CampaignEvent>();
        var found = new Order(OrderKind.FoundWarband) { Name = "Åsa", At = new Point(50, 30), Gold = 70 };
        found.Troops = new Troops(30, 20, 10);
        events.AddRange(campaign.Order(found));
        events.AddRange(campaign.Order(new Order(OrderKind.DeclareWar) { Nation = 0, TargetNation = 1 }));
        events.AddRange(campaign.Step(900 * 24));
        events.AddRange(campaign.Order(new Order(OrderKind.ClaimBattles)));
        events.AddRange(campaign.Step(900 * 24));
        Print("events", events);
        Print("campaign", campaign);
        Print("campaign_hash", campaign.ComputeHash());
        Print("realms", campaign.GetRealms());
        Print("armies", campaign.GetArmies());
        Print("commanders", campaign.GetCommanders());
        IEnumerable<int> ids = Enumerable.Range(0, campaign.GetRealms().Count);
        Print("relations", ids.Select(one => ids.Take(one).Select(other => campaign.GetRelation(one, other))));
        File.WriteAllBytes(Path.Combine(folder, "game.realm"), campaign.Save());
    }

    static void Main(string[] args)
    {
        World world = World.Generate(Story());
        Print("world", world);
        Print("hash", world.ComputeHash());
        Print("field", world.MakeBattlefield(new Point(40, 40), FieldSide.West, size: 48));
        Print("field_types", Library.GetFieldTerrainTypes());
        Print("settings", Library.GetSettings());
        Print("campaign_settings", Library.GetCampaignSettings());
        Print("version", Library.Version);
        Play(world, args[0]);

        byte[] bytes = File.ReadAllBytes(Path.Combine(args[0], "land.r16"));
        var samples = new ushort[bytes.Length / 2];
        Buffer.BlockCopy(bytes, 0, samples, 0, bytes.Length);
        var own = new Recipe("7");
        own["map.width"] = own["map.height"] = "64";
        own.SetHeightmap(32, 32, samples);
        Print("own_land_hash", World.Generate(own).ComputeHash());
    }
}
