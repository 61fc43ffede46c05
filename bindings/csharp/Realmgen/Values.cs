using System;
using System.Runtime.InteropServices;

namespace Realmgen
{
    /// <summary>X grows east and Y south from (0, 0).</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point : IEquatable<Point>
    {
        public readonly int X, Y;

        public Point(int x, int y)
        {
            X = x;
            Y = y;
        }

        public bool Equals(Point other) => X == other.X && Y == other.Y;
        public override bool Equals(object other) => other is Point && Equals((Point)other);
        public override int GetHashCode() => unchecked(Y * 8209 + X);
        public override string ToString() => "(" + X.ToString() + ", " + Y.ToString() + ")";
        public static bool operator ==(Point one, Point other) => one.Equals(other);
        public static bool operator !=(Point one, Point other) => !one.Equals(other);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Troops : IEquatable<Troops>
    {
        public readonly int Foot, Archers, Horse;

        public Troops(int foot = 0, int archers = 0, int horse = 0)
        {
            Foot = foot;
            Archers = archers;
            Horse = horse;
        }

        public int Total => Foot + Archers + Horse;

        public bool Equals(Troops other) => Foot == other.Foot && Archers == other.Archers && Horse == other.Horse;
        public override bool Equals(object other) => other is Troops && Equals((Troops)other);
        public override int GetHashCode() => unchecked((Foot * 8209 + Archers) * 8209 + Horse);
        public static bool operator ==(Troops one, Troops other) => one.Equals(other);
        public static bool operator !=(Troops one, Troops other) => !one.Equals(other);
        public static Troops operator +(Troops a, Troops b) => new Troops(a.Foot + b.Foot, a.Archers + b.Archers,
                                                                          a.Horse + b.Horse);
        public static Troops operator -(Troops a, Troops b) => new Troops(a.Foot - b.Foot, a.Archers - b.Archers,
                                                                          a.Horse - b.Horse);
    }

    /// <summary>All that a world knows of one tile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TileInfo
    {
        internal UIntPtr size;
        readonly int elevation, terrain, road, roadKind, river, riverWidth, moisture, walkable, cost;
        readonly int region, owner, settlement;

        public int Elevation => elevation;
        public TerrainKind Terrain => (TerrainKind)terrain;
        public Links Road => (Links)road;
        public RoadKind RoadKind => (RoadKind)roadKind;
        public Links River => (Links)river;
        /// <summary>In sixteenths of a tile.</summary>
        public int RiverWidth => riverWidth;
        public int Moisture => moisture;
        public bool Walkable => walkable != 0;
        /// <summary>Of stepping onto it. 0 if it is not walkable.</summary>
        public int Cost => cost;
        public int? Region => Call.Id(region);
        public int? Owner => Call.Id(owner);
        public int? Settlement => Call.Id(settlement);
    }
}
