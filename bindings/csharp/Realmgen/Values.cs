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

    /// <summary>The bits of a road or river mask: which edge neighbours the tile is linked to.</summary>
    [Flags]
    public enum Links : byte
    {
        None = 0,
        North = 1,
        East = 2,
        South = 4,
        West = 8,
    }
}
