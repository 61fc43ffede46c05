using System.Collections.Generic;

namespace Realmgen
{
    public sealed partial class Recipe
    {
        public Recipe(string seed = "0", string preset = "continent") : this(CallNew().handle)
        {
            this["seed"] = seed;
            this["preset"] = preset;
        }

        /// <summary>The value in force for "seed", "preset", "edition" or a setting, such as "map.width".</summary>
        public string this[string key]
        {
            get => CallGet(key);
            set => CallSet(key, value);
        }

        /// <summary>The first call describes nation 0, and so on. What is null is left to the generator.</summary>
        public void AddNation(string name = null, string capital = null, Point? at = null, int? color = null,
                              bool? nomadic = null, string culture = null)
        {
            CallAddNation(new NationRule { Name = name, Capital = capital, At = at, Color = color, Nomadic = nomadic,
                                           Culture = culture });
        }

        /// <summary>A castle or a village, which counts toward the total of its kind.</summary>
        public void AddSettlement(SettlementKind kind, string name = null, Point? at = null, int? nation = null)
        {
            CallAddSettlement(new SettlementRule { Kind = kind, Name = name, At = at, Nation = nation });
        }

        /// <summary>The game's own places, of any kind. With a name or a place, the count must be 1.</summary>
        public void AddSite(string kind, string name = null, Point? at = null, int count = 1, int? spacing = null,
                            IEnumerable<TerrainKind> terrain = null)
        {
            var allowed = new List<TerrainKind>(terrain ?? new TerrainKind[0]);
            CallAddSite(new SiteRule { Kind = kind, Name = name, At = at, Count = count, Spacing = spacing,
                                       Terrain = allowed });
        }

        /// <summary>One of the game's own terrain types. The first gets the index 10, and its base decides all that is
        /// null. It is spread over that percentage of the land.</summary>
        public void AddTerrainType(string name, TerrainKind baseKind, int? cost = null, bool? passable = null,
                                   int? color = null, int percent = 0, ClimateKind climate = ClimateKind.Any)
        {
            CallAddTerrainType(new TerrainTypeRule { Name = name, Base = baseKind, Cost = cost, Passable = passable,
                                                     Color = color, Percent = percent, Climate = climate });
        }

        /// <summary>A word for the names of settlements: those of a nation that has been added, or of all.</summary>
        public void AddWord(WordList list, string word, int? nation = null) => CallAddWord(nation, list, word);
    }
}
