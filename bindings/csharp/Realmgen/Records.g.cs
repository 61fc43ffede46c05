// Made by scripts/describe from the C++ headers. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Realmgen
{
    public sealed class Picture
    {
        public int Width { get; }
        public int Height { get; }
        /// <summary>Row by row, four bytes each: red, green, blue, and an alpha that is not premultiplied.</summary>
        public byte[] Pixels { get; }

        internal Picture(Reader read)
        {
            Width = read.Int();
            Height = read.Int();
            Pixels = read.Bytes();
        }
    }

    /// <summary>Tile n is in column n % columns and row n / columns of the picture. Tile 0 is empty.</summary>
    public sealed class Tileset
    {
        public Picture Picture { get; }
        /// <summary>Pixels a side.</summary>
        public int TileSize { get; }
        public int Columns { get; }

        internal Tileset(Reader read)
        {
            Picture = read.Follow(item => new Picture(item));
            TileSize = read.Int();
            Columns = read.Int();
        }
    }

    /// <summary>The tiles that show an area. Draw the layers in order, each over the last.</summary>
    public sealed class TileGrid
    {
        public int Width { get; }
        public int Height { get; }
        /// <summary>Their names, such as "ground" or "roads".</summary>
        public IReadOnlyList<string> Layers { get; }
        /// <summary>Layer by layer, and each row by row: (x, y) of the area is at (layer * height + y) * width +
        /// x.</summary>
        public ushort[] Tiles { get; }

        internal TileGrid(Reader read)
        {
            Width = read.Int();
            Height = read.Int();
            Layers = read.List(item => item.Text());
            Tiles = read.Shorts();
        }
    }

    internal sealed class BattlefieldInfo
    {
        public ulong Hash { get; }
        public int Width { get; }
        public int Height { get; }
        /// <summary>On the world's scale.</summary>
        public IntPtr Elevation { get; }
        public IntPtr Terrain { get; }
        public IntPtr Road { get; }
        /// <summary>1 where a river covers the cell.</summary>
        public IntPtr River { get; }
        /// <summary>Walkable cells, joined by a walkable way between edge neighbours. In an ambush the victim is the
        /// defender.</summary>
        public IReadOnlyList<Point> Attackers { get; }
        public IReadOnlyList<Point> Defenders { get; }
        public Point Tile { get; }
        /// <summary>The tile's terrain, or the base of the game's own type.</summary>
        public TerrainKind Biome { get; }
        public FieldSide From { get; }
        public Engagement Engagement { get; }
        public int Structures { get; }
        /// <summary>Of whoever holds the tile, for flags and roofs. The hash leaves it out.</summary>
        public int? Livery { get; }
        /// <summary>Of the tile's terrain, if it is the game's own type and has one. The hash leaves it out.</summary>
        public int? GroundColor { get; }

        internal BattlefieldInfo(Reader read)
        {
            Hash = read.Hash();
            Width = read.Int();
            Height = read.Int();
            Elevation = read.Pointer();
            Terrain = read.Pointer();
            Road = read.Pointer();
            River = read.Pointer();
            Attackers = read.List(item => new Point(item.Int(), item.Int()));
            Defenders = read.List(item => new Point(item.Int(), item.Int()));
            Tile = new Point(read.Int(), read.Int());
            Biome = (TerrainKind)read.Int();
            From = (FieldSide)read.Int();
            Engagement = (Engagement)read.Int();
            Structures = read.Int();
            Livery = read.Maybe(item => item.Color());
            GroundColor = read.Maybe(item => item.Color());
        }
    }

    /// <summary>A house, tent, tower, keep or gate, or a ship's deck, for games that place models. It lies within this
    /// rectangle.</summary>
    public sealed class Structure
    {
        public FieldTerrain Kind { get; }
        /// <summary>North-west.</summary>
        public Point Corner { get; }
        public int Width { get; }
        public int Height { get; }

        internal Structure(Reader read)
        {
            Kind = (FieldTerrain)read.Int();
            Corner = new Point(read.Int(), read.Int());
            Width = read.Int();
            Height = read.Int();
        }
    }

    /// <summary>The views are valid for the life of the program. Fields that do not apply are empty, none or
    /// no_id.</summary>
    public sealed class CampaignEvent
    {
        /// <summary>Such as "war_declared"; docs/campaign.md lists them. Later releases may add more.</summary>
        public string Type { get; }
        /// <summary>A sentence.</summary>
        public string Text { get; }
        /// <summary>Why a war was declared or a mission failed, in a word or two.</summary>
        public string Reason { get; }
        /// <summary>Of a siege, a battle or a peace.</summary>
        public string Outcome { get; }
        public IReadOnlyList<KeyValuePair<string, int>> Terms { get; }
        public int Day { get; }
        /// <summary>Whether a short chronicle would tell of it. Most marches and musterings are not.</summary>
        public bool Notable { get; }
        public int? Actor { get; }
        public int? Target { get; }
        public int? Commander { get; }
        public int? Army { get; }
        public int? Settlement { get; }
        public Point? At { get; }
        public int? TruceUntil { get; }
        public Mission Mission { get; }
        public int? Id { get; }
        /// <summary>The earlier event that brought this one about. That is always notable, so the history has
        /// it.</summary>
        public int? Cause { get; }
        /// <summary>The foe, the bride, the rival or the one who is succeeded.</summary>
        public int? OtherCommander { get; }
        public int? Contract { get; }

        internal CampaignEvent(Reader read)
        {
            Type = read.Text();
            Text = read.Text();
            Reason = read.Text();
            Outcome = read.Text();
            Terms = read.Pairs();
            Day = read.Int();
            Notable = read.Flag();
            Actor = read.Id();
            Target = read.Id();
            Commander = read.Id();
            Army = read.Id();
            Settlement = read.Id();
            At = read.MaybePoint();
            TruceUntil = read.Maybe(item => item.Int());
            Mission = (Mission)read.Int();
            Id = read.Id();
            Cause = read.Id();
            OtherCommander = read.Id();
            Contract = read.Id();
        }
    }

    public sealed class Change
    {
        /// <summary>A sentence.</summary>
        public string Text { get; }
        /// <summary>It was not asked for, but had to follow.</summary>
        public bool Repair { get; }

        internal Change(Reader read)
        {
            Text = read.Text();
            Repair = read.Flag();
        }
    }

    /// <summary>A rectangle of tiles.</summary>
    public struct Area
    {
        /// <summary>North-west.</summary>
        public Point Corner { get; }
        public int Width { get; }
        public int Height { get; }

        public Area(Point corner, int width, int height)
        {
            Corner = corner;
            Width = width;
            Height = height;
        }
    }

    public sealed class EditReport
    {
        /// <summary>What was asked for comes first.</summary>
        public IReadOnlyList<Change> Changes { get; }
        /// <summary>It holds every tile whose layers, settlement or site changed, and has no width if none did. A
        /// change of owner or colour alone is not counted.</summary>
        public Area Area { get; }

        internal EditReport(Reader read)
        {
            Changes = read.List(item => item.Follow(item2 => new Change(item2)));
            Area = new Area(new Point(read.Int(), read.Int()), read.Int(), read.Int());
        }
    }

    public sealed class Arms
    {
        public Tincture Field { get; }
        public Ordinary Ordinary { get; }
        public Tincture OrdinaryTincture { get; }
        /// <summary>Charges lie on the ordinary if `charges_on_ordinary`, and otherwise on the field.</summary>
        public Charge Charge { get; }
        public Tincture ChargeTincture { get; }
        public int ChargeCount { get; }
        public bool ChargesOnOrdinary { get; }
        /// <summary>As a herald says it: "Gules, a fess between three mullets or".</summary>
        public string Blazon { get; }

        internal Arms(Reader read)
        {
            Field = (Tincture)read.Int();
            Ordinary = (Ordinary)read.Int();
            OrdinaryTincture = (Tincture)read.Int();
            Charge = (Charge)read.Int();
            ChargeTincture = (Tincture)read.Int();
            ChargeCount = read.Int();
            ChargesOnOrdinary = read.Flag();
            Blazon = read.Text();
        }
    }

    public sealed class House
    {
        public string Name { get; }
        public Arms Arms { get; }
        /// <summary>The day. 0 for the houses that a campaign begins with.</summary>
        public int Founded { get; }

        internal House(Reader read)
        {
            Name = read.Text();
            Arms = read.Follow(item => new Arms(item));
            Founded = read.Int();
        }
    }

    /// <summary>A game replaces the table through the campaign's settings: see docs/trade.md.</summary>
    public sealed class Good
    {
        public string Name { get; }
        /// <summary>In pence a load, where stocks are as full as people want them.</summary>
        public int Price { get; }
        /// <summary>Loads a month, for 1,000 people.</summary>
        public int Demand { get; }
        public bool Food { get; }
        /// <summary>Names of terrain types, or "river".</summary>
        public IReadOnlyList<string> Terrain { get; }
        /// <summary>The percentage of the places on such land that yield it.</summary>
        public int Abundance { get; }

        internal Good(Reader read)
        {
            Name = read.Text();
            Price = read.Int();
            Demand = read.Int();
            Food = read.Flag();
            Terrain = read.List(item => item.Text());
            Abundance = read.Int();
        }
    }

    /// <summary>A game replaces the table through the campaign's settings: see docs/troops.md.</summary>
    public sealed class TroopType
    {
        public string Name { get; }
        /// <summary>It counts and fights as this.</summary>
        public TroopKind Base { get; }
        /// <summary>As a percentage of a plain soldier of its base.</summary>
        public int Strength { get; }
        /// <summary>In gold a month for 100 men, which is pence for one.</summary>
        public int Wage { get; }
        /// <summary>In movement cost a day. An army keeps to its slowest.</summary>
        public int Speed { get; }
        /// <summary>The least of the places where a party finds it.</summary>
        public SettlementKind HiredAt { get; }
        /// <summary>Those that have it, such as "fjord". Empty for all.</summary>
        public IReadOnlyList<string> Cultures { get; }
        /// <summary>The least that a party needs there.</summary>
        public int MinStanding { get; }
        /// <summary>The percentage of its base that nations raise as this.</summary>
        public int Share { get; }

        internal TroopType(Reader read)
        {
            Name = read.Text();
            Base = (TroopKind)read.Int();
            Strength = read.Int();
            Wage = read.Int();
            Speed = read.Int();
            HiredAt = (SettlementKind)read.Int();
            Cultures = read.List(item => item.Text());
            MinStanding = read.Int();
            Share = read.Int();
        }
    }

    /// <summary>Two seats that caravans have lately travelled between, either way.</summary>
    public sealed class TradeRoute
    {
        /// <summary>The lower id.</summary>
        public int From { get; }
        public int To { get; }
        /// <summary>The last cargo.</summary>
        public int? Good { get; }
        /// <summary>Carried lately. It fades by about half in a year.</summary>
        public int Loads { get; }
        /// <summary>By war, a siege or robbers.</summary>
        public bool Cut { get; }
        public IReadOnlyList<Point> Path { get; }

        internal TradeRoute(Reader read)
        {
            From = read.Int();
            To = read.Int();
            Good = read.Id();
            Loads = read.Int();
            Cut = read.Flag();
            Path = read.List(item => new Point(item.Int(), item.Int()));
        }
    }

    /// <summary>What one lord thinks of a party, from -100 to 100.</summary>
    public sealed class LordStanding
    {
        public int Lord { get; }
        public int Points { get; }

        internal LordStanding(Reader read)
        {
            Lord = read.Int();
            Points = read.Int();
        }
    }

    public sealed class Contract
    {
        public int Id { get; }
        public ContractKind Kind { get; }
        /// <summary>Where it is offered.</summary>
        public int Settlement { get; }
        /// <summary>In gold, as soon as it is done.</summary>
        public int Pay { get; }
        /// <summary>The day on which the offer lapses, or once it is taken, on which time is up.</summary>
        public int Expires { get; }
        public int? TakenBy { get; }
        /// <summary>A sentence or two.</summary>
        public string Text { get; }
        /// <summary>That it allows, from when it is taken.</summary>
        public int Days { get; }
        /// <summary>The least that a party needs at `settlement`.</summary>
        public int MinStanding { get; }
        /// <summary>Whose goodwill it earns.</summary>
        public int Nation { get; }
        /// <summary>Where the work leads, by the latest word.</summary>
        public Point? Goal { get; }
        public int? Destination { get; }
        public int? TargetArmy { get; }
        /// <summary>The men that must be beaten.</summary>
        public int Foes { get; }
        /// <summary>What is carried. It takes no room, and cannot be sold.</summary>
        public int? Good { get; }
        public int Loads { get; }

        internal Contract(Reader read)
        {
            Id = read.Int();
            Kind = (ContractKind)read.Int();
            Settlement = read.Int();
            Pay = read.Int();
            Expires = read.Int();
            TakenBy = read.Id();
            Text = read.Text();
            Days = read.Int();
            MinStanding = read.Int();
            Nation = read.Int();
            Goal = read.MaybePoint();
            Destination = read.Id();
            TargetArmy = read.Id();
            Foes = read.Int();
            Good = read.Id();
            Loads = read.Int();
        }
    }

    /// <summary>What a party has beyond its Army.</summary>
    public sealed class Party
    {
        public int Army { get; }
        public Rank Rank { get; }
        public long Gold { get; }
        /// <summary>In plain foot soldiers.</summary>
        public int Strength { get; }
        /// <summary>Nobody more will join it. It grows with renown and skill.</summary>
        public int MaxMen { get; }
        /// <summary>In gold a month.</summary>
        public int Wages { get; }
        /// <summary>The next.</summary>
        public int PayDay { get; }
        public int MaxFoodDays { get; }
        /// <summary>In movement cost a day.</summary>
        public int Speed { get; }
        public int Renown { get; }
        /// <summary>In loads, by GoodId.</summary>
        public IReadOnlyList<int> Cargo { get; }
        /// <summary>It buys no more loads than this.</summary>
        public int Capacity { get; }
        public int Prisoners { get; }
        public IReadOnlyList<int> Captives { get; }
        public int? Fief { get; }
        /// <summary>By NationId, from -100 to 100.</summary>
        public IReadOnlyList<int> NationStandings { get; }
        /// <summary>Those who know it.</summary>
        public IReadOnlyList<LordStanding> LordStandings { get; }
        /// <summary>That it has taken.</summary>
        public IReadOnlyList<Contract> Contracts { get; }
        public int ContractsCompleted { get; }

        internal Party(Reader read)
        {
            Army = read.Int();
            Rank = (Rank)read.Int();
            Gold = read.Long();
            Strength = read.Int();
            MaxMen = read.Int();
            Wages = read.Int();
            PayDay = read.Int();
            MaxFoodDays = read.Int();
            Speed = read.Int();
            Renown = read.Int();
            Cargo = read.List(item => item.Int());
            Capacity = read.Int();
            Prisoners = read.Int();
            Captives = read.List(item => item.Int());
            Fief = read.Id();
            NationStandings = read.List(item => item.Int());
            LordStandings = read.List(item => item.Follow(item2 => new LordStanding(item2)));
            Contracts = read.List(item => item.Follow(item2 => new Contract(item2)));
            ContractsCompleted = read.Int();
        }
    }

    public sealed class Volunteers
    {
        /// <summary>Of their troop type.</summary>
        public string Name { get; }
        public int Count { get; }
        /// <summary>In pence a man.</summary>
        public int Price { get; }
        /// <summary>The least that they ask.</summary>
        public int MinStanding { get; }

        internal Volunteers(Reader read)
        {
            Name = read.Text();
            Count = read.Int();
            Price = read.Int();
            MinStanding = read.Int();
        }
    }

    public sealed class Rumor
    {
        public int Day { get; }
        public string Text { get; }
        /// <summary>In the history. None for what is so now, such as a price or a hideout.</summary>
        public int? Event { get; }
        public Point? At { get; }

        internal Rumor(Reader read)
        {
            Day = read.Int();
            Text = read.Text();
            Event = read.Id();
            At = read.MaybePoint();
        }
    }

    /// <summary>What a settlement has for one party.</summary>
    public sealed class Services
    {
        /// <summary>Why its gates are shut. Empty if they are open.</summary>
        public string Refusal { get; }
        /// <summary>The party is on its tile, or next to it.</summary>
        public bool InReach { get; }
        /// <summary>With its nation and its lord together.</summary>
        public int Standing { get; }
        public IReadOnlyList<Volunteers> Volunteers { get; }
        /// <summary>In pence, for a day of the whole party.</summary>
        public int FoodPrice { get; }
        /// <summary>As many as the party can carry and pay for, and the place can spare.</summary>
        public int FoodDays { get; }
        /// <summary>In pence for the next load, by GoodId. 0 if there is none.</summary>
        public IReadOnlyList<int> PricesToBuy { get; }
        /// <summary>Each load that is bought or sold moves the price of the next.</summary>
        public IReadOnlyList<int> PricesToSell { get; }
        /// <summary>In gold, for all of the party's prisoners and captives.</summary>
        public int Ransom { get; }
        /// <summary>Only if it is open and in reach.</summary>
        public IReadOnlyList<Rumor> Rumors { get; }

        internal Services(Reader read)
        {
            Refusal = read.Text();
            InReach = read.Flag();
            Standing = read.Int();
            Volunteers = read.List(item => item.Follow(item2 => new Volunteers(item2)));
            FoodPrice = read.Int();
            FoodDays = read.Int();
            PricesToBuy = read.List(item => item.Int());
            PricesToSell = read.List(item => item.Int());
            Ransom = read.Int();
            Rumors = read.List(item => item.Follow(item2 => new Rumor(item2)));
        }
    }

    /// <summary>How things stand between two armies, as the first sees it.</summary>
    public sealed class Encounter
    {
        public bool Hostile { get; }
        /// <summary>Near enough to talk, or to pay.</summary>
        public bool InReach { get; }
        /// <summary>Its side's strength in percent of the other's: in their pending battle, or if it attacked
        /// now.</summary>
        public int Odds { get; }
        /// <summary>In percent, that it wins.</summary>
        public int Chance { get; }
        /// <summary>The gold for which the other leaves a party alone.</summary>
        public int? PayOffGold { get; }
        /// <summary>The men that a party loses if it flees from their pending battle.</summary>
        public int? Rearguard { get; }

        internal Encounter(Reader read)
        {
            Hostile = read.Flag();
            InReach = read.Flag();
            Odds = read.Int();
            Chance = read.Int();
            PayOffGold = read.Maybe(item => item.Int());
            Rearguard = read.Maybe(item => item.Int());
        }
    }

    public sealed class BattleSide
    {
        /// <summary>The leading army first.</summary>
        public IReadOnlyList<int> Armies { get; }
        public int? Nation { get; }
        /// <summary>The settlement's garrison fights on this side.</summary>
        public bool Garrison { get; }
        /// <summary>All together.</summary>
        public Troops Troops { get; }
        /// <summary>The same by type.</summary>
        public IReadOnlyDictionary<string, int> Roster { get; }

        internal BattleSide(Reader read)
        {
            Armies = read.List(item => item.Int());
            Nation = read.Id();
            Garrison = read.Flag();
            Troops = new Troops(read.Int(), read.Int(), read.Int());
            Roster = read.Roster();
        }
    }

    public sealed class Battle
    {
        public BattleSide Attackers { get; }
        public BattleSide Defenders { get; }
        public BattleKind Kind { get; }
        /// <summary>The defenders' tile.</summary>
        public Point At { get; }
        /// <summary>The attackers' tile.</summary>
        public Point From { get; }
        public int? Settlement { get; }
        /// <summary>The attackers' strength in percent of the defenders', with ground, walls, morale and skill, and
        /// before luck.</summary>
        public int Odds { get; }
        /// <summary>In percent, that the attackers win if the library settles it.</summary>
        public int Chance { get; }

        internal Battle(Reader read)
        {
            Attackers = read.Follow(item => new BattleSide(item));
            Defenders = read.Follow(item => new BattleSide(item));
            Kind = (BattleKind)read.Int();
            At = new Point(read.Int(), read.Int());
            From = new Point(read.Int(), read.Int());
            Settlement = read.Id();
            Odds = read.Int();
            Chance = read.Int();
        }
    }

    /// <summary>What a nation or a party knows of an army that is not its own.</summary>
    public sealed class Sighting
    {
        public int Army { get; }
        public Point At { get; }
        public int Troops { get; }
        /// <summary>As Campaign::elapsed_hours() was then.</summary>
        public int LastSeen { get; }

        internal Sighting(Reader read)
        {
            Army = read.Int();
            At = new Point(read.Int(), read.Int());
            Troops = read.Int();
            LastSeen = read.Int();
        }
    }

    /// <summary>Its layers run row by row over `area`, and hold 0 or 1.</summary>
    public sealed class Sight
    {
        public Area Area { get; }
        /// <summary>An army on the tile would be seen now.</summary>
        public byte[] Seen { get; }
        public byte[] Explored { get; }
        /// <summary>In order of id, anywhere on the map. Some were only heard of, or seen days ago.</summary>
        public IReadOnlyList<Sighting> Armies { get; }

        internal Sight(Reader read)
        {
            Area = new Area(new Point(read.Int(), read.Int()), read.Int(), read.Int());
            Seen = read.Bytes();
            Explored = read.Bytes();
            Armies = read.List(item => item.Follow(item2 => new Sighting(item2)));
        }
    }

    /// <summary>How strong one nation was on one day.</summary>
    public sealed class PowerSample
    {
        public int Day { get; }
        public int Nation { get; }
        public int Settlements { get; }
        public long Troops { get; }
        public long Treasury { get; }

        internal PowerSample(Reader read)
        {
            Day = read.Int();
            Nation = read.Int();
            Settlements = read.Int();
            Troops = read.Long();
            Treasury = read.Long();
        }
    }

    /// <summary>A settlement changed hands. Each village that passed with its seat has one of its own.</summary>
    public sealed class Transfer
    {
        public int Day { get; }
        public int Settlement { get; }
        public int From { get; }
        public int To { get; }

        internal Transfer(Reader read)
        {
            Day = read.Int();
            Settlement = read.Int();
            From = read.Int();
            To = read.Int();
        }
    }

    /// <summary>Each list is in order of time.</summary>
    public sealed class CampaignHistory
    {
        /// <summary>0, unless the campaign went on from a save of realmgen 1.0, which kept no history.</summary>
        public int FirstDay { get; }
        /// <summary>The notable ones.</summary>
        public IReadOnlyList<CampaignEvent> Events { get; }
        /// <summary>Of each living nation, on the first day and on every thirtieth.</summary>
        public IReadOnlyList<PowerSample> Power { get; }
        public IReadOnlyList<Transfer> Transfers { get; }

        internal CampaignHistory(Reader read)
        {
            FirstDay = read.Int();
            Events = read.List(item => item.Follow(item2 => new CampaignEvent(item2)));
            Power = read.List(item => item.Follow(item2 => new PowerSample(item2)));
            Transfers = read.List(item => item.Follow(item2 => new Transfer(item2)));
        }
    }

    /// <summary>Row by row: the hex (x, y) is at y * width + x.</summary>
    public sealed class HexLayers
    {
        /// <summary>An index into the terrain types.</summary>
        public byte[] Terrain { get; }
        public ushort[] Elevation { get; }
        /// <summary>A mask of six links.</summary>
        public byte[] Road { get; }
        /// <summary>The number of a RoadKind.</summary>
        public byte[] RoadKind { get; }
        /// <summary>A mask too.</summary>
        public byte[] River { get; }
        /// <summary>In sixteenths of a tile.</summary>
        public byte[] RiverWidth { get; }
        /// <summary>65535 for none.</summary>
        public ushort[] Region { get; }

        internal HexLayers(Reader read)
        {
            Terrain = read.Bytes();
            Elevation = read.Shorts();
            Road = read.Bytes();
            RoadKind = read.Bytes();
            River = read.Bytes();
            RiverWidth = read.Bytes();
            Region = read.Shorts();
        }
    }

    /// <summary>Costs are for stepping onto a tile; open grassland is 10.</summary>
    public sealed class TerrainType
    {
        public string Name { get; }
        public bool Passable { get; }
        /// <summary>Off the road. 0 if impassable.</summary>
        public int Cost { get; }
        /// <summary>On a highway or ferry, which make any terrain walkable.</summary>
        public int RoadCost { get; }
        /// <summary>Of the game's own type: the built-in one whose other rules it follows.</summary>
        public TerrainKind? Base { get; }
        /// <summary>Of the game's own type, if it is not that of its base.</summary>
        public int? Color { get; }

        internal TerrainType(Reader read)
        {
            Name = read.Text();
            Passable = read.Flag();
            Cost = read.Int();
            RoadCost = read.Int();
            Base = read.Maybe(item => (TerrainKind)item.Int());
            Color = read.Maybe(item => item.Color());
        }
    }

    /// <summary>All that is known of one hex.</summary>
    public sealed class Hex
    {
        /// <summary>Into the terrain types.</summary>
        public int TerrainIndex { get; }
        public int Elevation { get; }
        public int Road { get; }
        public RoadKind RoadKind { get; }
        public int River { get; }
        public bool Walkable { get; }
        /// <summary>Of stepping onto it, as for one tile. 0 if it is not walkable.</summary>
        public int Cost { get; }
        public int? Region { get; }
        public int? Owner { get; }
        public int? Settlement { get; }
        public int? Site { get; }
        /// <summary>The one that stands for it, as for its battlefield.</summary>
        public Point Tile { get; }

        internal Hex(Reader read)
        {
            TerrainIndex = read.Int();
            Elevation = read.Int();
            Road = read.Int();
            RoadKind = (RoadKind)read.Int();
            River = read.Int();
            Walkable = read.Flag();
            Cost = read.Int();
            Region = read.Maybe(item => item.Int());
            Owner = read.Maybe(item => item.Int());
            Settlement = read.Maybe(item => item.Int());
            Site = read.Maybe(item => item.Int());
            Tile = new Point(read.Int(), read.Int());
        }
    }

    public sealed class Footpath
    {
        /// <summary>Edge neighbour to edge neighbour, both ends included.</summary>
        public IReadOnlyList<Point> Tiles { get; }
        /// <summary>The sum of Tile::cost over all tiles but the first.</summary>
        public int Cost { get; }

        internal Footpath(Reader read)
        {
            Tiles = read.List(item => new Point(item.Int(), item.Int()));
            Cost = read.Int();
        }
    }

    /// <summary>All that a world knows of one tile.</summary>
    public struct TileInfo
    {
        public int Elevation { get; }
        public TerrainKind Terrain { get; }
        /// <summary>A mask of link_north and its kin.</summary>
        public Links Road { get; }
        public RoadKind RoadKind { get; }
        /// <summary>A mask too.</summary>
        public Links River { get; }
        /// <summary>In sixteenths of a tile, from 1 to 16. 0 with no river.</summary>
        public int RiverWidth { get; }
        /// <summary>From 0, parched, to 255. All 0 in a world with no climate.</summary>
        public int Moisture { get; }
        public bool Walkable { get; }
        /// <summary>Of stepping onto it. 0 if it is not walkable.</summary>
        public int Cost { get; }
        public int? Region { get; }
        public int? Owner { get; }
        public int? Settlement { get; }

        internal TileInfo(Reader read)
        {
            read.Pointer();
            Elevation = read.Int();
            Terrain = (TerrainKind)read.Int();
            Road = (Links)read.Int();
            RoadKind = (RoadKind)read.Int();
            River = (Links)read.Int();
            RiverWidth = read.Int();
            Moisture = read.Int();
            Walkable = read.Flag();
            Cost = read.Int();
            Region = read.Maybe(item => item.Int());
            Owner = read.Maybe(item => item.Int());
            Settlement = read.Maybe(item => item.Int());
        }
    }

    /// <summary>The layers are the world's own memory.</summary>
    internal sealed class WorldInfo
    {
        public int Width { get; }
        public int Height { get; }
        /// <summary>Row by row: the tile (x, y) is at y * width() + x.</summary>
        public IntPtr Elevation { get; }
        public IntPtr Terrain { get; }
        public IntPtr Road { get; }
        public IntPtr RoadKind { get; }
        public IntPtr River { get; }
        public IntPtr RiverWidth { get; }
        public IntPtr Moisture { get; }
        public IntPtr Region { get; }
        public int TerrainTypes { get; }
        public int Nations { get; }
        /// <summary>Capitals first, then castles, then villages, and then those that edits have founded.</summary>
        public int Settlements { get; }
        public int Sites { get; }
        public int Regions { get; }
        public int Routes { get; }
        public int Rivers { get; }
        public int Features { get; }
        public int Carved { get; }
        public int Concessions { get; }
        /// <summary>Added to a terrain's road cost, on a trail.</summary>
        public int TrailCost { get; }
        /// <summary>Added to a terrain's cost, on a river with no road.</summary>
        public int FordCost { get; }
        /// <summary>The least distance that is really kept from a capital to another.</summary>
        public int CapitalSpacing { get; }
        /// <summary>From a castle to a castle or capital.</summary>
        public int CastleSpacing { get; }
        /// <summary>From a village to any settlement.</summary>
        public int VillageSpacing { get; }
        /// <summary>It was loaded from a campaign's save.</summary>
        public bool HoldsCampaign { get; }
        /// <summary>The game's own data that it was loaded with.</summary>
        internal byte[] HostData { get; }
        /// <summary>What each stage did, if the world was generated with a recording. A save does not keep
        /// it.</summary>
        public int Recording { get; }

        internal WorldInfo(Reader read)
        {
            Width = read.Int();
            Height = read.Int();
            Elevation = read.Pointer();
            Terrain = read.Pointer();
            Road = read.Pointer();
            RoadKind = read.Pointer();
            River = read.Pointer();
            RiverWidth = read.Pointer();
            Moisture = read.Pointer();
            Region = read.Pointer();
            TerrainTypes = read.Int();
            Nations = read.Int();
            Settlements = read.Int();
            Sites = read.Int();
            Regions = read.Int();
            Routes = read.Int();
            Rivers = read.Int();
            Features = read.Int();
            Carved = read.Int();
            Concessions = read.Int();
            TrailCost = read.Int();
            FordCost = read.Int();
            CapitalSpacing = read.Int();
            CastleSpacing = read.Int();
            VillageSpacing = read.Int();
            HoldsCampaign = read.Flag();
            HostData = read.Bytes();
            Recording = read.Int();
        }
    }

    public sealed class Nation
    {
        public string Name { get; }
        /// <summary>The sound of its names, such as "fjord".</summary>
        public string Culture { get; }
        public int Capital { get; }
        public bool Nomadic { get; }
        public int Color { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }

        internal Nation(Reader read)
        {
            Name = read.Text();
            Culture = read.Text();
            Capital = read.Int();
            Nomadic = read.Flag();
            Color = read.Color();
            Properties = read.Properties();
        }
    }

    public sealed class Settlement
    {
        public string Name { get; }
        public Point At { get; }
        public SettlementKind Kind { get; }
        public int Nation { get; }
        /// <summary>A capital and a ruin have none.</summary>
        public int? Liege { get; }
        /// <summary>The recipe chose its place or its nation, or an edit its nation.</summary>
        public bool Pinned { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }

        internal Settlement(Reader read)
        {
            Name = read.Text();
            At = new Point(read.Int(), read.Int());
            Kind = (SettlementKind)read.Int();
            Nation = read.Int();
            Liege = read.Maybe(item => item.Int());
            Pinned = read.Flag();
            Properties = read.Properties();
        }
    }

    /// <summary>One of the game's own places, such as a dungeon.</summary>
    public sealed class Site
    {
        public string Kind { get; }
        public string Name { get; }
        public Point At { get; }
        public bool Pinned { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }

        internal Site(Reader read)
        {
            Kind = read.Text();
            Name = read.Text();
            At = new Point(read.Int(), read.Int());
            Pinned = read.Flag();
            Properties = read.Properties();
        }
    }

    /// <summary>The land held from one capital or castle. It has none once that is razed.</summary>
    public sealed class Region
    {
        public string Name { get; }
        public int Seat { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }

        internal Region(Reader read)
        {
            Name = read.Text();
            Seat = read.Int();
            Properties = read.Properties();
        }
    }

    public sealed class Route
    {
        /// <summary>Tile by tile, both ends included.</summary>
        public IReadOnlyList<Point> Path { get; }
        public int From { get; }
        public int To { get; }

        internal Route(Reader read)
        {
            Path = read.List(item => new Point(item.Int(), item.Int()));
            From = read.Int();
            To = read.Int();
        }
    }

    public sealed class River
    {
        public string Name { get; }
        /// <summary>From source to mouth. Empty once an edit has removed it.</summary>
        public IReadOnlyList<Point> Path { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }

        internal River(Reader read)
        {
            Name = read.Text();
            Path = read.List(item => new Point(item.Int(), item.Int()));
            Properties = read.Properties();
        }
    }

    /// <summary>A named part of the landscape.</summary>
    public sealed class Feature
    {
        public string Name { get; }
        /// <summary>A tile well inside it, where a label can go.</summary>
        public Point At { get; }
        public FeatureKind Kind { get; }
        /// <summary>Roughly, in tiles. 0 once an edit has removed it.</summary>
        public int Area { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }

        internal Feature(Reader read)
        {
            Name = read.Text();
            At = new Point(read.Int(), read.Int());
            Kind = (FeatureKind)read.Int();
            Area = read.Int();
            Properties = read.Properties();
        }
    }

    /// <summary>A tile that was opened so that a settlement can be reached.</summary>
    public sealed class CarvedTile
    {
        public Point At { get; }
        public TerrainKind Former { get; }

        internal CarvedTile(Reader read)
        {
            At = new Point(read.Int(), read.Int());
            Former = (TerrainKind)read.Int();
        }
    }

    /// <summary>A rule that gave way to a weightier one.</summary>
    public sealed class Concession
    {
        /// <summary>As in Fault::rule.</summary>
        public string Rule { get; }
        /// <summary>A sentence.</summary>
        public string Reason { get; }
        /// <summary>Where it gave way, if that is one place.</summary>
        public Point? At { get; }

        internal Concession(Reader read)
        {
            Rule = read.Text();
            Reason = read.Text();
            At = read.MaybePoint();
        }
    }

    /// <summary>`length` tiles eastward from `start`, which all took `value`.</summary>
    public struct TileRun
    {
        public Point Start { get; }
        public int Length { get; }
        public int Value { get; }

        public TileRun(Point start, int length, int value)
        {
            Start = start;
            Length = length;
            Value = value;
        }
    }

    public sealed class RecordedStep
    {
        /// <summary>Valid for the life of the program.</summary>
        public string Stage { get; }
        public StepKind Kind { get; }
        public int Id { get; }
        public IReadOnlyList<TileRun> Runs { get; }

        internal RecordedStep(Reader read)
        {
            Stage = read.Text();
            Kind = (StepKind)read.Int();
            Id = read.Int();
            Runs = read.List(item => new TileRun(new Point(item.Int(), item.Int()), item.Int(), item.Int()));
        }
    }

    /// <summary>A name, and where it belongs on the map.</summary>
    public sealed class MapLabel
    {
        public LabelKind Kind { get; }
        /// <summary>Of the nation, settlement, site, feature or river.</summary>
        public int Id { get; }
        public string Text { get; }
        /// <summary>A place's name goes beside this tile, and any other across it.</summary>
        public Point At { get; }
        /// <summary>Of what it names, in tiles: the breadth of an area or the length of a river. 0 for a
        /// place.</summary>
        public int Reach { get; }
        /// <summary>Where two names want the same room, the higher gets it.</summary>
        public int Priority { get; }

        internal MapLabel(Reader read)
        {
            Kind = (LabelKind)read.Int();
            Id = read.Int();
            Text = read.Text();
            At = new Point(read.Int(), read.Int());
            Reach = read.Int();
            Priority = read.Int();
        }
    }

    /// <summary>What an export with this ending holds. Each help is empty if there is no such export.</summary>
    public sealed class FileFormat
    {
        /// <summary>In lower case, with its dot.</summary>
        public string Ending { get; }
        public string WorldHelp { get; }
        public string CampaignHelp { get; }
        public string BattlefieldHelp { get; }

        internal FileFormat(Reader read)
        {
            Ending = read.Text();
            WorldHelp = read.Text();
            CampaignHelp = read.Text();
            BattlefieldHelp = read.Text();
        }
    }

    public struct NamedFile
    {
        /// <summary>With no folder.</summary>
        public string Name { get; }
        public byte[] Bytes { get; }

        public NamedFile(string name, byte[] bytes)
        {
            Name = name;
            Bytes = bytes;
        }
    }

    /// <summary>It lasts until the campaign next changes, as do the records that it counts.</summary>
    internal sealed class CampaignInfo
    {
        /// <summary>It and the day count from 0 at the start.</summary>
        public int ElapsedHours { get; }
        public int Day { get; }
        public int RealmCount { get; }
        public int HoldingCount { get; }
        public int CommanderCount { get; }
        public int ArmyCount { get; }
        /// <summary>The claimed battle that waits to be resolved.</summary>
        public Battle PendingBattle { get; }
        /// <summary>Of the map.</summary>
        public int Width { get; }
        public int Height { get; }

        internal CampaignInfo(Reader read)
        {
            ElapsedHours = read.Int();
            Day = read.Int();
            RealmCount = read.Int();
            HoldingCount = read.Int();
            CommanderCount = read.Int();
            ArmyCount = read.Int();
            PendingBattle = read.FollowOrNone(item => new Battle(item));
            Width = read.Int();
            Height = read.Int();
        }
    }

    public sealed class Ruler
    {
        public string Name { get; }
        public string House { get; }
        /// <summary>It and `crowned` are days.</summary>
        public int Born { get; }
        public int Crowned { get; }
        /// <summary>Such as "Queen" or "Khan".</summary>
        public string Title { get; }
        public int Commander { get; }
        public int? Heir { get; }

        internal Ruler(Reader read)
        {
            Name = read.Text();
            House = read.Text();
            Born = read.Int();
            Crowned = read.Int();
            Title = read.Text();
            Commander = read.Int();
            Heir = read.Id();
        }
    }

    /// <summary>A nation as it stands now. The world's nations come first; those born later follow.</summary>
    public sealed class Realm
    {
        public long Treasury { get; }
        /// <summary>In armies and garrisons.</summary>
        public long Troops { get; }
        public string Name { get; }
        public int Color { get; }
        public bool Nomadic { get; }
        public bool Alive { get; }
        /// <summary>Its wars and armies take orders from the host alone.</summary>
        public bool Controlled { get; }
        public int? Capital { get; }
        public int Settlements { get; }
        /// <summary>Its capital and castles.</summary>
        public int Seats { get; }
        internal int SightingCount { get; }
        /// <summary>Men who can be called up.</summary>
        public int Levy { get; }
        /// <summary>Last month's gold, before the troops were paid.</summary>
        public int Income { get; }
        public IReadOnlyDictionary<string, string> Properties { get; }
        /// <summary>None if it has fallen, or dynasties are switched off.</summary>
        public Ruler Ruler { get; }
        /// <summary>Who gets its tribute.</summary>
        public int? Overlord { get; }
        /// <summary>It is also its overlord's ally, and starts no war.</summary>
        public bool Vassal { get; }
        /// <summary>The part of `income` that caravans paid.</summary>
        public int Tolls { get; }

        internal Realm(Reader read)
        {
            Treasury = read.Long();
            Troops = read.Long();
            Name = read.Text();
            Color = read.Color();
            Nomadic = read.Flag();
            Alive = read.Flag();
            Controlled = read.Flag();
            Capital = read.Id();
            Settlements = read.Int();
            Seats = read.Int();
            SightingCount = read.Int();
            Levy = read.Int();
            Income = read.Int();
            Properties = read.Properties();
            Ruler = read.FollowOrNone(item => new Ruler(item));
            Overlord = read.Id();
            Vassal = read.Flag();
            Tolls = read.Int();
        }
    }

    /// <summary>A settlement as it stands now. A ruin has no liege, and its nation is that of the land around
    /// it.</summary>
    public sealed class Holding
    {
        public int Nation { get; }
        public int? Liege { get; }
        public Troops Garrison { get; }
        /// <summary>From 0 to 100. Raids lower it.</summary>
        public int Prosperity { get; }
        /// <summary>Days that a seat can last under siege.</summary>
        public int Stores { get; }
        public int? Besieger { get; }
        /// <summary>Of a seat. That of a capital is the ruler.</summary>
        public int? Lord { get; }
        public int Population { get; }
        /// <summary>The percentage of its people that went without food last month.</summary>
        public int Hunger { get; }
        /// <summary>In loads, by GoodId.</summary>
        public IReadOnlyList<int> Stocks { get; }
        /// <summary>In pence a load, by GoodId.</summary>
        public IReadOnlyList<int> Prices { get; }

        internal Holding(Reader read)
        {
            Nation = read.Int();
            Liege = read.Id();
            Garrison = new Troops(read.Int(), read.Int(), read.Int());
            Prosperity = read.Int();
            Stores = read.Int();
            Besieger = read.Id();
            Lord = read.Id();
            Population = read.Int();
            Hunger = read.Int();
            Stocks = read.List(item => item.Int());
            Prices = read.List(item => item.Int());
        }
    }

    /// <summary>Anyone with a name: a captain, a lord, a ruler and their kin, a merchant or an outlaw.</summary>
    public sealed class Commander
    {
        public string Name { get; }
        public IReadOnlyList<Trait> Traits { get; }
        public int? Nation { get; }
        public CommanderStatus Status { get; }
        public int? Captor { get; }
        /// <summary>From 1 to 10.</summary>
        public int Skill { get; }
        public int? House { get; }
        /// <summary>The day, which is negative before the campaign's start.</summary>
        public int Born { get; }
        public bool Female { get; }
        /// <summary>The one whose house this is.</summary>
        public int? Parent { get; }
        public int? Spouse { get; }
        /// <summary>Of a lord or a ruler.</summary>
        public int? Seat { get; }
        /// <summary>Of a lord, from 0 to 100.</summary>
        public int Loyalty { get; }
        /// <summary>Of a captive whom no nation has taken.</summary>
        public int? CaptorArmy { get; }

        internal Commander(Reader read)
        {
            Name = read.Text();
            Traits = read.List(item => (Trait)item.Byte());
            Nation = read.Id();
            Status = (CommanderStatus)read.Int();
            Captor = read.Id();
            Skill = read.Int();
            House = read.Id();
            Born = read.Int();
            Female = read.Flag();
            Parent = read.Id();
            Spouse = read.Id();
            Seat = read.Id();
            Loyalty = read.Int();
            CaptorArmy = read.Id();
        }
    }

    /// <summary>A nation that a free warband has wronged, and that hunts it.</summary>
    public sealed class Feud
    {
        public int Nation { get; }
        /// <summary>The day on which it is forgotten.</summary>
        public int Until { get; }

        internal Feud(Reader read)
        {
            Nation = read.Int();
            Until = read.Int();
        }
    }

    public sealed class Army
    {
        /// <summary>What pays it while it has no nation, or is a party.</summary>
        public long Purse { get; }
        public int Id { get; }
        public int Commander { get; }
        /// <summary>None for a free warband, bandits or a caravan.</summary>
        public int? Nation { get; }
        public bool Bandits { get; }
        /// <summary>It takes orders from the host alone.</summary>
        public bool Controlled { get; }
        public Troops Troops { get; }
        /// <summary>From 0 to 100.</summary>
        public int Morale { get; }
        /// <summary>Days of food.</summary>
        public int Supplies { get; }
        public Point At { get; }
        /// <summary>The edge neighbour that it is marching to, or `at`.</summary>
        public Point Next { get; }
        /// <summary>Thousandths of the way to `next`.</summary>
        public int Progress { get; }
        public Mission Mission { get; }
        public int? TargetSettlement { get; }
        public int? TargetArmy { get; }
        /// <summary>It lies in ambush.</summary>
        public bool Hidden { get; }
        public IReadOnlyList<Feud> Feuds { get; }
        public Role Role { get; }
        /// <summary>Of a caravan, whose nation answers for it, or of a patrol.</summary>
        public int? Home { get; }
        /// <summary>Of bandits.</summary>
        public Point? Lair { get; }
        public int? Good { get; }
        public int Loads { get; }
        /// <summary>Its troops by type. Types that it lacks are left out.</summary>
        public IReadOnlyDictionary<string, int> Roster { get; }
        /// <summary>It is a player's own: see Campaign::party().</summary>
        public bool Party { get; }

        internal Army(Reader read)
        {
            Purse = read.Long();
            Id = read.Int();
            Commander = read.Int();
            Nation = read.Id();
            Bandits = read.Flag();
            Controlled = read.Flag();
            Troops = new Troops(read.Int(), read.Int(), read.Int());
            Morale = read.Int();
            Supplies = read.Int();
            At = new Point(read.Int(), read.Int());
            Next = new Point(read.Int(), read.Int());
            Progress = read.Int();
            Mission = (Mission)read.Int();
            TargetSettlement = read.Id();
            TargetArmy = read.Id();
            Hidden = read.Flag();
            Feuds = read.List(item => item.Follow(item2 => new Feud(item2)));
            Role = (Role)read.Int();
            Home = read.Id();
            Lair = read.MaybePoint();
            Good = read.Id();
            Loads = read.Int();
            Roster = read.Roster();
            Party = read.Flag();
        }
    }

    public sealed class Relation
    {
        /// <summary>For a war.</summary>
        public string Reason { get; }
        public Stance Stance { get; }
        /// <summary>The day on which the stance began.</summary>
        public int Since { get; }
        /// <summary>No war can be declared before this day.</summary>
        public int TruceUntil { get; }
        /// <summary>Who declared the war. None if that was before the history began.</summary>
        public int? Attacker { get; }
        /// <summary>Whose offer of peace waits for an answer, and the day on which it lapses.</summary>
        public int? PeaceOfferedBy { get; }
        public int PeaceOfferUntil { get; }
        /// <summary>Such as "the Second Salt War".</summary>
        public string WarName { get; }
        /// <summary>Who married from one ruling house into the other. It keeps the peace for as long as the couple
        /// lives.</summary>
        public int? Marriage { get; }
        /// <summary>What comes with the offer of peace: gold for the one who offers, or from them if it is negative,
        /// and a seat that is to change hands.</summary>
        public int PeaceGold { get; }
        public int? PeaceSettlement { get; }
        /// <summary>Whose offer of alliance waits for an answer.</summary>
        public int? AllianceOfferedBy { get; }

        internal Relation(Reader read)
        {
            Reason = read.Text();
            Stance = (Stance)read.Int();
            Since = read.Int();
            TruceUntil = read.Int();
            Attacker = read.Id();
            PeaceOfferedBy = read.Id();
            PeaceOfferUntil = read.Int();
            WarName = read.Text();
            Marriage = read.Id();
            PeaceGold = read.Int();
            PeaceSettlement = read.Id();
            AllianceOfferedBy = read.Id();
        }
    }

    /// <summary>It lasts as long as the library is loaded, as do the records that it counts.</summary>
    internal sealed class LibraryInfo
    {
        /// <summary>The library's own, which may be newer than its header's.</summary>
        public string Version { get; }
        public int LatestEdition { get; }
        public int PresetCount { get; }
        public int SettingCount { get; }
        public int CampaignSettingCount { get; }
        public int FieldTerrainTypeCount { get; }

        internal LibraryInfo(Reader read)
        {
            Version = read.Text();
            LatestEdition = read.Int();
            PresetCount = read.Int();
            SettingCount = read.Int();
            CampaignSettingCount = read.Int();
            FieldTerrainTypeCount = read.Int();
        }
    }

    public sealed class Preset
    {
        public string Name { get; }
        public string Help { get; }

        internal Preset(Reader read)
        {
            Name = read.Text();
            Help = read.Text();
        }
    }

    /// <summary>Enough to build a form or a manual from. The views are valid for the life of the program.</summary>
    public sealed class Setting
    {
        public string Key { get; }
        public string Unit { get; }
        public string Help { get; }
        /// <summary>A preset may change it; Recipe::get() gives the value in force.</summary>
        public string DefaultValue { get; }
        public IReadOnlyList<string> Choices { get; }
        public SettingType Type { get; }
        public int Minimum { get; }
        public int Maximum { get; }
        /// <summary>Few users need it, so a form may fold it away.</summary>
        public bool Advanced { get; }

        internal Setting(Reader read)
        {
            Key = read.Text();
            Unit = read.Text();
            Help = read.Text();
            DefaultValue = read.Text();
            Choices = read.List(item => item.Text());
            Type = (SettingType)read.Int();
            Minimum = read.Int();
            Maximum = read.Int();
            Advanced = read.Flag();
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

        internal FieldTerrainType(Reader read)
        {
            Name = read.Text();
            Passable = read.Flag();
            Cost = read.Int();
            Cover = read.Int();
        }
    }

    public sealed class GenerationProgress
    {
        /// <summary>Empty once all are done. Valid for the life of the program.</summary>
        public string NextStage { get; }
        public int StagesDone { get; }
        public int StageCount { get; }
        /// <summary>Every stage has run, or one has failed.</summary>
        public bool Done { get; }

        internal GenerationProgress(Reader read)
        {
            NextStage = read.Text();
            StagesDone = read.Int();
            StageCount = read.Int();
            Done = read.Flag();
        }
    }

    public sealed class Fault
    {
        /// <summary>The guarantee that is broken, such as "reachable".</summary>
        public string Rule { get; }
        /// <summary>A sentence that names what is wrong and where.</summary>
        public string Message { get; }
        public Point? At { get; }

        internal Fault(Reader read)
        {
            Rule = read.Text();
            Message = read.Text();
            At = read.MaybePoint();
        }
    }

    public struct CommanderFate
    {
        /// <summary>The id of the army that they lead.</summary>
        public int Army { get; }
        public Fate Fate { get; }

        public CommanderFate(int army, Fate fate)
        {
            Army = army;
            Fate = fate;
        }
    }

    /// <summary>Fields that its kind does not use are ignored. It is refused if two that it does use
    /// conflict.</summary>
    public sealed class Order
    {
        public string Name { get; set; }
        public OrderKind Kind { get; }
        public int? Nation { get; set; }
        public int? Army { get; set; }
        public int? Settlement { get; set; }
        public int? TargetNation { get; set; }
        public int? TargetArmy { get; set; }
        public Point? At { get; set; }
        public Troops Troops { get; set; }
        public int Gold { get; set; }
        /// <summary>Without it, the battle is resolved by the usual odds.</summary>
        public bool? AttackersWon { get; set; }
        public Troops AttackerLosses { get; set; }
        public Troops DefenderLosses { get; set; }
        /// <summary>Troops by the name of their type, besides `troops`.</summary>
        public IReadOnlyDictionary<string, int> Roster { get; set; }
        public int? Contract { get; set; }
        public FieldSide? Side { get; set; }
        public int? Good { get; set; }
        public int Loads { get; set; }
        public int Days { get; set; }
        public string Text { get; set; }
        /// <summary>Besides those by kind.</summary>
        public IReadOnlyDictionary<string, int> AttackerLossesByType { get; set; }
        public IReadOnlyDictionary<string, int> DefenderLossesByType { get; set; }
        /// <summary>How many of the losers' losses were taken alive.</summary>
        public int? Prisoners { get; set; }
        /// <summary>The gold that the winners take.</summary>
        public int? Loot { get; set; }
        public IReadOnlyList<CommanderFate> Fates { get; set; }
        /// <summary>The losers left the field in good order.</summary>
        public bool Withdrawal { get; set; }

        public Order(OrderKind kind)
        {
            Kind = kind;
        }

        internal IntPtr Write(Call call) => call.Form("PiiiiiiiiiiiiiiiiiiiiPNiiiiiPPNPNiiPNi", new object[] {
            call.Text(this.Name, "name"),
            (int)this.Kind,
            this.Nation == null? -1 : call.Some(call.Int(this.Nation.Value, "nation"), "nation"),
            this.Army == null? -1 : call.Some(call.Int(this.Army.Value, "army"), "army"),
            this.Settlement == null? -1 : call.Some(call.Int(this.Settlement.Value, "settlement"), "settlement"),
            this.TargetNation == null? -1 :
                                     call.Some(call.Int(this.TargetNation.Value, "target_nation"), "target_nation"),
            this.TargetArmy == null? -1 : call.Some(call.Int(this.TargetArmy.Value, "target_army"), "target_army"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.X, "x"), "at"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.Y, "y"), "at"),
            call.Int(this.Troops.Foot, "foot"),
            call.Int(this.Troops.Archers, "archers"),
            call.Int(this.Troops.Horse, "horse"),
            call.Int(this.Gold, "gold"),
            this.AttackersWon == null? -1 :
                                     call.Some(call.Flag(this.AttackersWon.Value, "attackers_won"), "attackers_won"),
            call.Int(this.AttackerLosses.Foot, "foot"),
            call.Int(this.AttackerLosses.Archers, "archers"),
            call.Int(this.AttackerLosses.Horse, "horse"),
            call.Int(this.DefenderLosses.Foot, "foot"),
            call.Int(this.DefenderLosses.Archers, "archers"),
            call.Int(this.DefenderLosses.Horse, "horse"),
            0,
            call.Roster(this.Roster, "roster"),
            call.CountEntries(this.Roster),
            this.Contract == null? -1 : call.Some(call.Int(this.Contract.Value, "contract"), "contract"),
            this.Side == null? -1 : call.Some((int)this.Side.Value, "side"),
            this.Good == null? -1 : call.Some(call.Int(this.Good.Value, "good"), "good"),
            call.Int(this.Loads, "loads"),
            call.Int(this.Days, "days"),
            call.Text(this.Text, "text"),
            call.Roster(this.AttackerLossesByType, "attacker_losses_by_type"),
            call.CountEntries(this.AttackerLossesByType),
            call.Roster(this.DefenderLossesByType, "defender_losses_by_type"),
            call.CountEntries(this.DefenderLossesByType),
            this.Prisoners == null? -1 : call.Some(call.Int(this.Prisoners.Value, "prisoners"), "prisoners"),
            this.Loot == null? -1 : call.Some(call.Int(this.Loot.Value, "loot"), "loot"),
            call.Array("ii", this.Fates, "fates", each => new object[] { call.Int(each.Army, "army"), (int)each.Fate }),
            call.Count(this.Fates),
            call.Flag(this.Withdrawal, "withdrawal")
        });
    }

    /// <summary>It is refused if it sets a field that its action does not use.</summary>
    public sealed class Edit
    {
        public EditAction Action { get; }
        public int? Settlement { get; set; }
        public int? Nation { get; set; }
        public int? Region { get; set; }
        public int? River { get; set; }
        public int? Feature { get; set; }
        public int? Site { get; set; }
        public string Name { get; set; }
        public string Kind { get; set; }
        /// <summary>The name of one of the world's terrain types.</summary>
        public string Terrain { get; set; }
        public Point? At { get; set; }
        /// <summary>The brush goes straight from each tile to the next.</summary>
        public IReadOnlyList<Point> Path { get; set; }
        /// <summary>In tiles, from 0 to 256.</summary>
        public int Radius { get; set; }
        /// <summary>In the units of the elevation layer.</summary>
        public int By { get; set; }
        public Point? From { get; set; }
        public Point? To { get; set; }
        public IReadOnlyList<Point> Via { get; set; }
        public int? Color { get; set; }
        public TerrainKind? Base { get; set; }
        public int? Cost { get; set; }
        public bool? Passable { get; set; }
        public IReadOnlyDictionary<string, string> Properties { get; set; }

        public Edit(EditAction action)
        {
            Action = action;
        }

        internal IntPtr Write(Call call) => call.Form("iiiiiiiPPPiiPNiiiiiiPNiiiiPN", new object[] {
            (int)this.Action,
            this.Settlement == null? -1 : call.Some(call.Int(this.Settlement.Value, "settlement"), "settlement"),
            this.Nation == null? -1 : call.Some(call.Int(this.Nation.Value, "nation"), "nation"),
            this.Region == null? -1 : call.Some(call.Int(this.Region.Value, "region"), "region"),
            this.River == null? -1 : call.Some(call.Int(this.River.Value, "river"), "river"),
            this.Feature == null? -1 : call.Some(call.Int(this.Feature.Value, "feature"), "feature"),
            this.Site == null? -1 : call.Some(call.Int(this.Site.Value, "site"), "site"),
            call.Text(this.Name, "name"),
            call.Text(this.Kind, "kind"),
            call.Text(this.Terrain, "terrain"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.X, "x"), "at"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.Y, "y"), "at"),
            call.Array("ii", this.Path, "path", each => new object[] { call.Int(each.X, "x"), call.Int(each.Y, "y") }),
            call.Count(this.Path),
            call.Int(this.Radius, "radius"),
            call.Int(this.By, "by"),
            this.From == null? -1 : call.Some(call.Int(this.From.Value.X, "x"), "from"),
            this.From == null? -1 : call.Some(call.Int(this.From.Value.Y, "y"), "from"),
            this.To == null? -1 : call.Some(call.Int(this.To.Value.X, "x"), "to"),
            this.To == null? -1 : call.Some(call.Int(this.To.Value.Y, "y"), "to"),
            call.Array("ii", this.Via, "via", each => new object[] { call.Int(each.X, "x"), call.Int(each.Y, "y") }),
            call.Count(this.Via),
            this.Color == null? -1 : call.Some(call.Color(this.Color.Value, "color"), "color"),
            this.Base == null? -1 : call.Some((int)this.Base.Value, "base"),
            this.Cost == null? -1 : call.Some(call.Int(this.Cost.Value, "cost"), "cost"),
            this.Passable == null? -1 : call.Some(call.Flag(this.Passable.Value, "passable"), "passable"),
            call.Properties(this.Properties, "properties"),
            call.CountEntries(this.Properties)
        });
    }

    /// <summary>What a picture shows besides the land.</summary>
    public sealed class Overlays
    {
        public bool Borders { get; set; } = true;
        public bool Labels { get; set; } = true;
        public bool Roads { get; set; } = true;
        public bool Rivers { get; set; } = true;
        /// <summary>With the title and the scale bar.</summary>
        public bool Legend { get; set; } = true;
        public bool Grid { get; set; }
        /// <summary>With false, a players' copy: the trails that lead only to sites go too.</summary>
        public bool Sites { get; set; } = true;

        internal IntPtr Write(Call call) => call.Form("iiiiiii", new object[] {
            call.Flag(this.Borders, "borders"), call.Flag(this.Labels, "labels"), call.Flag(this.Roads, "roads"),
            call.Flag(this.Rivers, "rivers"), call.Flag(this.Legend, "legend"), call.Flag(this.Grid, "grid"),
            call.Flag(this.Sites, "sites")
        });
    }

    public struct Dimensions
    {
        public int Width { get; }
        public int Height { get; }

        public Dimensions(int width, int height)
        {
            Width = width;
            Height = height;
        }
    }

    /// <summary>Of these, a battlefield takes `scale`, `height_size`, `tileset`, `hex` and `hex_top`.</summary>
    public sealed class ExportOptions
    {
        public Look Look { get; set; } = Look.Atlas;
        /// <summary>Pixels a tile.</summary>
        public double? Scale { get; set; }
        public Area? Crop { get; set; }
        public Overlays Show { get; set; } = new Overlays();
        /// <summary>The sides that a heightmap is resampled to.</summary>
        public Dimensions? HeightSize { get; set; }
        /// <summary>The world that a campaign began on. A .realm then holds no campaign, even if the world was opened
        /// with one.</summary>
        public bool BeforeCampaign { get; set; }
        /// <summary>For a Tiled map in your own art: the name of the TOML file among `inputs` that describes
        /// it.</summary>
        public string Tileset { get; set; }
        /// <summary>The files that the options name, and those that they name in turn.</summary>
        public IReadOnlyList<NamedFile> Inputs { get; set; }
        /// <summary>Tiles a hex. A .json, a Tiled map or a picture is then of the hex map.</summary>
        public int? Hex { get; set; }
        /// <summary>Without it, pointy.</summary>
        public HexTop? HexTop { get; set; }
        /// <summary>A built-in style, such as "black-and-white", or the name of a TOML file among `inputs`. It may set
        /// the look.</summary>
        public string Style { get; set; }
        /// <summary>Among `inputs`, for the letters that the style's fonts lack.</summary>
        public IReadOnlyList<string> Fonts { get; set; }
        /// <summary>A players' copy of a campaign, with only what this party has explored. It is for a .png, an .svg or
        /// an .html.</summary>
        public int? ExploredBy { get; set; }
        /// <summary>For large pictures and files, up to 256. The result is the same.</summary>
        public int Threads { get; set; } = 1;

        internal IntPtr Write(Call call) => call.Form("idPPPiPPNiiPPNii", new object[] {
            (int)this.Look,
            this.Scale == null? -1 : call.Some(call.Real(this.Scale.Value, "scale"), "scale"),
            this.Crop ==
                null? call.Nothing() : call.Pack("iiii", new object[] { call.Int(this.Crop.Value.Corner.X, "x"),
                                                                        call.Int(this.Crop.Value.Corner.Y, "y"),
                                                                        call.Int(this.Crop.Value.Width, "width"),
                                                                        call.Int(this.Crop.Value.Height, "height") }),
            this.Show == null? call.Nothing() : this.Show.Write(call),
            this.HeightSize == null? call.Nothing() :
                                   call.Pack("ii", new object[] { call.Int(this.HeightSize.Value.Width, "width"),
                                                                  call.Int(this.HeightSize.Value.Height, "height") }),
            call.Flag(this.BeforeCampaign, "before_campaign"),
            call.Text(this.Tileset, "tileset"),
            call.Array("PPN", call.Files(this.Inputs, "inputs"), "inputs",
                       each => new object[] { call.Text(each.Name, "name"), call.Bytes(each.Bytes, "bytes"),
                                              call.Count(each.Bytes) }),
            call.Count(call.Files(this.Inputs, "inputs")),
            this.Hex == null? -1 : call.Some(call.Int(this.Hex.Value, "hex"), "hex"),
            this.HexTop == null? -1 : call.Some((int)this.HexTop.Value, "hex_top"),
            call.Text(this.Style, "style"),
            call.Array("P", this.Fonts, "fonts", each => new object[] { call.Text(each, "fonts") }),
            call.Count(this.Fonts),
            this.ExploredBy == null? -1 : call.Some(call.Int(this.ExploredBy.Value, "explored_by"), "explored_by"),
            call.Int(this.Threads, "threads")
        });
    }

    public sealed class DrawOptions
    {
        public Look Look { get; set; } = Look.Atlas;
        /// <summary>Pixels a tile, from 0.05 to 128. Without it, the longer side has about 2,000 pixels.</summary>
        public double? Scale { get; set; }
        /// <summary>Without it, the whole map.</summary>
        public Area? Crop { get; set; }
        public Overlays Show { get; set; } = new Overlays();
        /// <summary>Shows the land, rivers and roads as they were after this many steps of the world's
        /// recording.</summary>
        public int? Steps { get; set; }
        /// <summary>With false, the tile art leaves the towns out.</summary>
        public bool TownArt { get; set; } = true;
        /// <summary>Adds the symbols, names, legend, grid and armies that a .png has. Such pictures do not fit
        /// together.</summary>
        public bool Annotated { get; set; }
        /// <summary>Tiles a hex. Atlas and ink gain a numbered grid, and the others are drawn on hexes. It needs
        /// `annotated`.</summary>
        public int? Hex { get; set; }
        /// <summary>Without it, pointy.</summary>
        public HexTop? HexTop { get; set; }
        /// <summary>A built-in style, such as "black-and-white", or the name of a TOML file among `inputs`. It may set
        /// the look.</summary>
        public string Style { get; set; }
        /// <summary>Among `inputs`, for the letters that the style's fonts lack.</summary>
        public IReadOnlyList<string> Fonts { get; set; }
        /// <summary>The files that the options name, and those that they name in turn.</summary>
        public IReadOnlyList<NamedFile> Inputs { get; set; }
        /// <summary>A players' copy of a campaign, with only what this party has explored.</summary>
        public int? ExploredBy { get; set; }
        /// <summary>For large pictures and files, up to 256. The result is the same.</summary>
        public int Threads { get; set; } = 1;

        internal IntPtr Write(Call call) => call.Form("idPPiiiiiPPNPNii", new object[] {
            (int)this.Look,
            this.Scale == null? -1 : call.Some(call.Real(this.Scale.Value, "scale"), "scale"),
            this.Crop ==
                null? call.Nothing() : call.Pack("iiii", new object[] { call.Int(this.Crop.Value.Corner.X, "x"),
                                                                        call.Int(this.Crop.Value.Corner.Y, "y"),
                                                                        call.Int(this.Crop.Value.Width, "width"),
                                                                        call.Int(this.Crop.Value.Height, "height") }),
            this.Show == null? call.Nothing() : this.Show.Write(call),
            this.Steps == null? -1 : call.Some(call.Int(this.Steps.Value, "steps"), "steps"),
            call.Flag(this.TownArt, "town_art"),
            call.Flag(this.Annotated, "annotated"),
            this.Hex == null? -1 : call.Some(call.Int(this.Hex.Value, "hex"), "hex"),
            this.HexTop == null? -1 : call.Some((int)this.HexTop.Value, "hex_top"),
            call.Text(this.Style, "style"),
            call.Array("P", this.Fonts, "fonts", each => new object[] { call.Text(each, "fonts") }),
            call.Count(this.Fonts),
            call.Array("PPN", call.Files(this.Inputs, "inputs"), "inputs",
                       each => new object[] { call.Text(each.Name, "name"), call.Bytes(each.Bytes, "bytes"),
                                              call.Count(each.Bytes) }),
            call.Count(call.Files(this.Inputs, "inputs")),
            this.ExploredBy == null? -1 : call.Some(call.Int(this.ExploredBy.Value, "explored_by"), "explored_by"),
            call.Int(this.Threads, "threads")
        });
    }

    /// <summary>Only `size` changes the ground.</summary>
    internal sealed class BattlefieldOptions
    {
        /// <summary>Where the attackers come from. Without it, the side of a road or gate, or else of open
        /// land.</summary>
        public FieldSide? From { get; set; }
        public bool Ambush { get; set; }
        /// <summary>Cells a side, from 32 to 256. Without it, the world's setting battlefield.size.</summary>
        public int? Size { get; set; }

        internal IntPtr Write(Call call) => call.Form("iiii", new object[] {
            this.From == null ? -1 : call.Some((int)this.From.Value, "from"),
            call.Flag(this.Ambush, "ambush"),
            this.Size == null? -1 : call.Some(call.Int(this.Size.Value, "size"), "size"),
            0
        });
    }

    public sealed class HexOptions
    {
        /// <summary>From the middle of a hex to that of the next, from 1 to 256. Of a battlefield, cells.</summary>
        public int Tiles { get; set; } = 4;
        public HexTop Top { get; set; } = HexTop.Pointy;

        internal IntPtr Write(Call call) => call.Form("ii",
                                                      new object[] { call.Int(this.Tiles, "tiles"), (int)this.Top });
    }

    /// <summary>The first describes nation 0, and so on.</summary>
    internal sealed class NationRule
    {
        public string Name { get; set; }
        /// <summary>Its name.</summary>
        public string Capital { get; set; }
        /// <summary>The sound of its generated names, such as "fjord".</summary>
        public string Culture { get; set; }
        /// <summary>Of the capital.</summary>
        public Point? At { get; set; }
        public int? Color { get; set; }
        /// <summary>Once any rule sets this, only those that set it to true are nomadic.</summary>
        public bool? Nomadic { get; set; }

        internal IntPtr Write(Call call) => call.Form("PPPiiii", new object[] {
            call.Text(this.Name, "name"),
            call.Text(this.Capital, "capital"),
            call.Text(this.Culture, "culture"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.X, "x"), "at"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.Y, "y"), "at"),
            this.Color == null? -1 : call.Some(call.Color(this.Color.Value, "color"), "color"),
            this.Nomadic == null? -1 : call.Some(call.Flag(this.Nomadic.Value, "nomadic"), "nomadic")
        });
    }

    /// <summary>Counts toward the total of its kind.</summary>
    internal sealed class SettlementRule
    {
        public string Name { get; set; }
        public Point? At { get; set; }
        /// <summary>A castle or a village.</summary>
        public SettlementKind Kind { get; set; } = SettlementKind.Village;
        public int? Nation { get; set; }

        internal IntPtr Write(Call call) => call.Form("Piiii", new object[] {
            call.Text(this.Name, "name"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.X, "x"), "at"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.Y, "y"), "at"),
            (int)this.Kind,
            this.Nation == null? -1 : call.Some(call.Int(this.Nation.Value, "nation"), "nation")
        });
    }

    internal sealed class SiteRule
    {
        /// <summary>Any word.</summary>
        public string Kind { get; set; }
        public string Name { get; set; }
        /// <summary>Empty for any that is passable.</summary>
        public IReadOnlyList<TerrainKind> Terrain { get; set; }
        public Point? At { get; set; }
        /// <summary>1 if it has a name or a place.</summary>
        public int Count { get; set; } = 1;
        /// <summary>The least distance in tiles from its kind. A number is a hard rule.</summary>
        public int? Spacing { get; set; }

        internal IntPtr Write(Call call) => call.Form("PPPNiiii", new object[] {
            call.Text(this.Kind, "kind"),
            call.Text(this.Name, "name"),
            call.Array("B", this.Terrain, "terrain", each => new object[] { (int)each }),
            call.Count(this.Terrain),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.X, "x"), "at"),
            this.At == null? -1 : call.Some(call.Int(this.At.Value.Y, "y"), "at"),
            call.Int(this.Count, "count"),
            this.Spacing == null? -1 : call.Some(call.Int(this.Spacing.Value, "spacing"), "spacing")
        });
    }

    /// <summary>One of the game's own terrain types. Its base decides all that it leaves out.</summary>
    internal sealed class TerrainTypeRule
    {
        public string Name { get; set; }
        public TerrainKind Base { get; set; } = TerrainKind.Grassland;
        /// <summary>Off the road, from 1 to 250. Open grassland is 10.</summary>
        public int? Cost { get; set; }
        public bool? Passable { get; set; }
        public int? Color { get; set; }
        /// <summary>Of the land, or of the water that is its base, to spread it over.</summary>
        public int Percent { get; set; }
        /// <summary>Where it is spread.</summary>
        public ClimateKind Climate { get; set; } = ClimateKind.Any;

        internal IntPtr Write(Call call) => call.Form("Piiiiii", new object[] {
            call.Text(this.Name, "name"),
            (int)this.Base,
            this.Cost == null? -1 : call.Some(call.Int(this.Cost.Value, "cost"), "cost"),
            this.Passable == null? -1 : call.Some(call.Flag(this.Passable.Value, "passable"), "passable"),
            this.Color == null? -1 : call.Some(call.Color(this.Color.Value, "color"), "color"),
            call.Int(this.Percent, "percent"),
            (int)this.Climate
        });
    }
}
