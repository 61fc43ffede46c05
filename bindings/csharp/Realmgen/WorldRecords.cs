// Copies of a world's records. Each reads its fields in the order of realmgen.h.
using System.Collections.Generic;

namespace Realmgen
{
    public sealed class TerrainType
    {
        public string Name { get; }
        public bool Passable { get; }
        /// <summary>Of stepping onto it off the road; grassland is 10. 0 if impassable.</summary>
        public int Cost { get; }
        /// <summary>On a highway or ferry, which make any terrain walkable.</summary>
        public int RoadCost { get; }

        internal TerrainType(Reader record)
        {
            Name = record.Text();
            Passable = record.Flag();
            Cost = record.Int();
            RoadCost = record.Int();
        }
    }

    public sealed class Nation
    {
        public string Name { get; }
        public string Culture { get; }
        public int Capital { get; }
        public bool Nomadic { get; }
        /// <summary>0xRRGGBB.</summary>
        public int Color { get; }

        internal Nation(Reader record)
        {
            Name = record.Text();
            Culture = record.Text();
            Capital = record.Int();
            Nomadic = record.Flag();
            Color = record.Int();
        }
    }

    public sealed class Settlement
    {
        public string Name { get; }
        public Point At { get; }
        public SettlementKind Kind { get; }
        public int Nation { get; }
        public int? Liege { get; }
        /// <summary>The recipe chose its place or its nation.</summary>
        public bool Pinned { get; }

        internal Settlement(Reader record)
        {
            Name = record.Text();
            At = record.Point();
            Kind = (SettlementKind)record.Int();
            Nation = record.Int();
            Liege = record.Id();
            Pinned = record.Flag();
        }
    }

    /// <summary>One of the game's own places, such as a dungeon.</summary>
    public sealed class Site
    {
        public string Kind { get; }
        public string Name { get; }
        public Point At { get; }
        public bool Pinned { get; }

        internal Site(Reader record)
        {
            Kind = record.Text();
            Name = record.Text();
            At = record.Point();
            Pinned = record.Flag();
        }
    }

    /// <summary>The land held from one capital or castle, its seat.</summary>
    public sealed class Region
    {
        public string Name { get; }
        public int Seat { get; }

        internal Region(Reader record)
        {
            Name = record.Text();
            Seat = record.Int();
        }
    }

    /// <summary>A road between two settlements, both ends included.</summary>
    public sealed class Route
    {
        public IReadOnlyList<Point> Path { get; }
        public int From { get; }
        public int To { get; }

        internal Route(Reader record)
        {
            Path = record.Points();
            From = record.Int();
            To = record.Int();
        }
    }

    public sealed class River
    {
        public string Name { get; }
        /// <summary>From source to mouth.</summary>
        public IReadOnlyList<Point> Path { get; }

        internal River(Reader record)
        {
            Name = record.Text();
            Path = record.Points();
        }
    }

    /// <summary>A named part of the landscape.</summary>
    public sealed class Feature
    {
        public string Name { get; }
        /// <summary>Where a label can go.</summary>
        public Point At { get; }
        public FeatureKind Kind { get; }
        public int Area { get; }

        internal Feature(Reader record)
        {
            Name = record.Text();
            At = record.Point();
            Kind = (FeatureKind)record.Int();
            Area = record.Int();
        }
    }

    /// <summary>A tile that was opened so that a settlement can be reached.</summary>
    public sealed class CarvedTile
    {
        public Point At { get; }
        public TerrainKind Former { get; }

        internal CarvedTile(Reader record)
        {
            At = record.Point();
            Former = (TerrainKind)record.Int();
        }
    }

    /// <summary>A rule that gave way to a weightier one.</summary>
    public sealed class Concession
    {
        public string Rule { get; }
        public string Reason { get; }

        internal Concession(Reader record)
        {
            Rule = record.Text();
            Reason = record.Text();
        }
    }

    /// <summary>A broken guarantee.</summary>
    public sealed class Fault
    {
        public string Rule { get; }
        public string Message { get; }
        public Point? At { get; }

        internal Fault(Reader record)
        {
            Rule = record.Text();
            Message = record.Text();
            At = record.Place();
        }
    }

    public sealed class Footpath
    {
        /// <summary>Edge neighbour to edge neighbour, both ends included.</summary>
        public IReadOnlyList<Point> Tiles { get; }
        /// <summary>Of all tiles but the first.</summary>
        public int Cost { get; }

        internal Footpath(Reader record)
        {
            Tiles = record.Points();
            Cost = record.Int();
        }
    }

    /// <summary>The rectangle of a battlefield that holds a house, tent, tower, keep, gate or deck.</summary>
    public sealed class Structure
    {
        public FieldTerrain Kind { get; }
        /// <summary>North-west.</summary>
        public Point Corner { get; }
        public int Width { get; }
        public int Height { get; }

        internal Structure(Reader record)
        {
            Kind = (FieldTerrain)record.Int();
            Corner = record.Point();
            Width = record.Int();
            Height = record.Int();
        }
    }
}
