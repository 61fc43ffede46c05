namespace Realmgen
{
    public sealed partial class World
    {
        /// <summary>In the region layer: the tile has no owner.</summary>
        public const ushort NoRegion = 65535;

        public static World Generate(Recipe recipe) => Library.CallGenerate(recipe);

        /// <summary>The game's own data that it was loaded with.</summary>
        public byte[] GetHostData() => (byte[])HostData.Clone();

        public bool Contains(Point at) => at.X >= 0 && at.Y >= 0 && at.X < Width && at.Y < Height;

        /// <summary>The tactical map of a tile, with from 32 to 256 cells a side.</summary>
        public Battlefield MakeBattlefield(Point tile, FieldSide? from = null, bool ambush = false, int? size = null) =>
            CallBattlefield(tile, new BattlefieldOptions { From = from, Ambush = ambush, Size = size });
    }
}
