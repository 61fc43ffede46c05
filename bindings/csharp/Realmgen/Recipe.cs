using System;
using System.Collections.Generic;

namespace Realmgen
{
    /// <summary>Names a world: the same recipe gives the same world on every platform.</summary>
    public sealed class Recipe : IDisposable
    {
        internal readonly Handle handle;

        public Recipe(string seed = "0", string preset = "continent") : this(Create())
        {
            this["seed"] = seed;
            this["preset"] = preset;
        }

        internal Recipe(IntPtr pointer)
        {
            handle = new Handle(pointer, Native.realmgen_recipe_free);
        }

        /// <summary>The value in force for "seed", "preset", "edition" or a setting, such as "map.width".</summary>
        public string this[string key]
        {
            get
            {
                using (handle.Hold())
                {
                    Call.Check(
                        Native.realmgen_recipe_get(handle, Call.Utf8(key, nameof(key)), out IntPtr value, Call.Error));
                    return Reader.TextAt(value);
                }
            }
            set
            {
                Call.Check(Native.realmgen_recipe_set(handle, Call.Utf8(key, nameof(key)),
                                                      Call.Utf8(value, nameof(value)), Call.Error));
            }
        }

        /// <summary>The first call describes nation 0, and so on. What is null is left to the generator.</summary>
        public void AddNation(string name = null, string capital = null, Point? at = null, int? color = null,
                              bool? nomadic = null, string culture = null)
        {
            using (var pins = new Pins())
            {
                var form = new NationForm();
                form.StructSize = Form<NationForm>.Size;
                form.Name = pins.Text(name, nameof(name));
                form.Capital = pins.Text(capital, nameof(capital));
                form.Culture = pins.Text(culture, nameof(culture));
                form.At = Call.OrNone(at, nameof(at));
                form.Color = Call.OrNone(color, nameof(color));
                form.Nomadic = Call.OrNone(nomadic);
                Call.Check(Native.realmgen_recipe_add_nation(handle, ref form, Call.Error));
            }
        }

        /// <summary>A castle or a village, which counts toward the total of its kind.</summary>
        public void AddSettlement(SettlementKind kind, string name = null, Point? at = null, int? nation = null)
        {
            using (var pins = new Pins())
            {
                var form = new SettlementForm();
                form.StructSize = Form<SettlementForm>.Size;
                form.Name = pins.Text(name, nameof(name));
                form.At = Call.OrNone(at, nameof(at));
                form.Kind = (int)kind;
                form.Nation = Call.OrNone(nation, nameof(nation));
                Call.Check(Native.realmgen_recipe_add_settlement(handle, ref form, Call.Error));
            }
        }

        /// <summary>The game's own places, of any kind. With a name or a place, the count must be 1.</summary>
        public void AddSite(string kind, string name = null, Point? at = null, int count = 1, int? spacing = null,
                            IEnumerable<TerrainKind> terrain = null)
        {
            var codes = new List<byte>();
            foreach (TerrainKind each in terrain ?? new TerrainKind[0]) codes.Add((byte)each);
            using (var pins = new Pins())
            {
                var form = new SiteForm();
                form.StructSize = Form<SiteForm>.Size;
                form.Kind = pins.Bytes(Call.Utf8(kind, nameof(kind)));
                form.Name = pins.Text(name, nameof(name));
                form.Terrain = pins.Bytes(codes.ToArray());
                form.TerrainCount = Call.Size(codes.Count);
                form.At = Call.OrNone(at, nameof(at));
                form.Count = count;
                form.Spacing = Call.OrNone(spacing, nameof(spacing));
                Call.Check(Native.realmgen_recipe_add_site(handle, ref form, Call.Error));
            }
        }

        /// <summary>A word for the names of settlements: those of a nation that has been added, or of all.</summary>
        public void AddWord(WordList list, string word, int? nation = null)
        {
            Call.Check(Native.realmgen_recipe_add_word(handle, Call.OrNone(nation, nameof(nation)), (int)list,
                                                       Call.Utf8(word, nameof(word)), Call.Error));
        }

        /// <summary>Your own land, row by row. It is resampled to the map's size.</summary>
        public void SetHeightmap(int width, int height, ushort[] samples)
        {
            UIntPtr count = Call.Size(Call.Given(samples, nameof(samples)).Length);
            Call.Check(Native.realmgen_recipe_set_heightmap(handle, width, height, samples, count, Call.Error));
        }

        /// <summary>Throws for any mistake that can be found without generating.</summary>
        public void Validate() => Call.Check(Native.realmgen_recipe_validate(handle, Call.Error));

        public void Dispose() => handle.Dispose();

        static IntPtr Create()
        {
            Call.Check(Native.realmgen_recipe_new(out IntPtr pointer, Call.Error));
            return pointer;
        }
    }
}
