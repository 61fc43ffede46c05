// Copies of what the library says of itself. Each reads its fields in the order of realmgen.h.
using System.Collections.Generic;

namespace Realmgen
{
    public sealed class Preset
    {
        public string Name { get; }
        public string Help { get; }

        internal Preset(Reader record)
        {
            Name = record.Text();
            Help = record.Text();
        }
    }

    /// <summary>Enough to build a form from.</summary>
    public sealed class Setting
    {
        public string Key { get; }
        public string Unit { get; }
        public string Help { get; }
        /// <summary>A preset may change it; a recipe gives the value in force.</summary>
        public string DefaultValue { get; }
        public IReadOnlyList<string> Choices { get; }
        public SettingType Type { get; }
        public int Minimum { get; }
        public int Maximum { get; }
        /// <summary>Few users need it.</summary>
        public bool Advanced { get; }

        internal Setting(Reader record)
        {
            Key = record.Text();
            Unit = record.Text();
            Help = record.Text();
            DefaultValue = record.Text();
            Choices = record.List(item => item.Text());
            Type = (SettingType)record.Int();
            Minimum = record.Int();
            Maximum = record.Int();
            Advanced = record.Flag();
        }
    }

    public sealed class FieldTerrainType
    {
        public string Name { get; }
        public bool Passable { get; }
        /// <summary>Of stepping onto it; grass is 10. 0 if impassable.</summary>
        public int Cost { get; }
        /// <summary>From 0 to 100.</summary>
        public int Cover { get; }

        internal FieldTerrainType(Reader record)
        {
            Name = record.Text();
            Passable = record.Flag();
            Cost = record.Int();
            Cover = record.Int();
        }
    }

    public sealed class GenerationProgress
    {
        /// <summary>Empty once all are done.</summary>
        public string NextStage { get; }
        public int StagesDone { get; }
        public int StageCount { get; }
        /// <summary>Every stage has run, or one has failed.</summary>
        public bool Done { get; }

        internal GenerationProgress(Reader record)
        {
            NextStage = record.Text();
            StagesDone = record.Int();
            StageCount = record.Int();
            Done = record.Flag();
        }
    }
}
