// From a seed to walking, in C#: makes a world, walks from one capital to another, and runs three years of war.
// usage: Walk [SEED]
using System;
using Realmgen;

static class Walk
{
    static void Main(string[] args)
    {
        using (var recipe = new Recipe(args.Length > 0 ? args[0] : "Hiwa"))
        {
            recipe["map.width"] = recipe["map.height"] = "128";
            using (World world = World.Generate(recipe))
            {
                Console.WriteLine($"world {world.ComputeHash():x16}");
                Travel(world, world.Settlements[0], world.Settlements[1]);
                WageWar(world);
            }
        }
    }

    static void Travel(World world, Settlement home, Settlement goal)
    {
        using (var pathfinder = new Pathfinder(world))
        {
            Footpath path = pathfinder.Find(home.At, goal.At);
            int onRoad = 0;
            for (int step = 1; step < path.Tiles.Count; ++step)
            {
                if (world.Road[path.Tiles[step]] != Links.None) ++onRoad;
            }
            Console.WriteLine($"{home.Name} to {goal.Name}: {path.Tiles.Count - 1} steps, {onRoad} by road");
        }
    }

    static void WageWar(World world)
    {
        using (Campaign campaign = Campaign.Start(world))
        {
            var troops = new Troops(horse: 120);
            campaign.Order(new Order(OrderKind.FoundWarband) { Name = "Ysolde", Settlement = 0, Troops = troops });
            foreach (CampaignEvent news in campaign.Step(hours: 3 * 365 * 24))
            {
                if (news.Notable) Console.WriteLine($"Day {news.Day}: {news.Text}");
            }
            Console.WriteLine($"campaign {campaign.ComputeHash():x16}");
        }
    }
}
