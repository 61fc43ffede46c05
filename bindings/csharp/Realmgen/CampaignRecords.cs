// Snapshots of a campaign, which stay as they are when it moves on. Each reads its fields in the order of realmgen.h.
using System.Collections.Generic;

namespace Realmgen
{
    /// <summary>Fields that do not apply are empty, None or null.</summary>
    public sealed class CampaignEvent
    {
        /// <summary>Such as "war_declared".</summary>
        public string Type { get; }
        /// <summary>A sentence.</summary>
        public string Text { get; }
        public string Reason { get; }
        public string Outcome { get; }
        /// <summary>The case for a war. A negative score spoke against it.</summary>
        public IReadOnlyList<KeyValuePair<string, int>> Terms { get; }
        public int Day { get; }
        /// <summary>A short chronicle would tell of it.</summary>
        public bool Notable { get; }
        public int? Actor { get; }
        public int? Target { get; }
        public int? Commander { get; }
        public int? Army { get; }
        public int? Settlement { get; }
        public Point? At { get; }
        public int? TruceUntil { get; }
        public Mission Mission { get; }

        internal CampaignEvent(Reader record)
        {
            Type = record.Text();
            Text = record.Text();
            Reason = record.Text();
            Outcome = record.Text();
            Reader names = record.Follow();
            Terms = record.List(scores => new KeyValuePair<string, int>(names.Text(), scores.Int()));
            Day = record.Int();
            Notable = record.Flag();
            Actor = record.Id();
            Target = record.Id();
            Commander = record.Id();
            Army = record.Id();
            Settlement = record.Id();
            At = record.Place();
            TruceUntil = record.Id();
            Mission = (Mission)record.Int();
        }
    }

    /// <summary>A nation as it stands.</summary>
    public sealed class Realm
    {
        public long Treasury { get; }
        public long Troops { get; }
        public string Name { get; }
        /// <summary>0xRRGGBB.</summary>
        public int Color { get; }
        public bool Nomadic { get; }
        public bool Alive { get; }
        /// <summary>It takes orders from the host alone.</summary>
        public bool Controlled { get; }
        public int? Capital { get; }
        /// <summary>How many it holds.</summary>
        public int Settlements { get; }
        /// <summary>Its capital and castles.</summary>
        public int Seats { get; }
        internal int SightingCount { get; }
        /// <summary>Men who can be called up.</summary>
        public int Levy { get; }
        /// <summary>Gold a month, before wages.</summary>
        public int Income { get; }

        internal Realm(Reader record)
        {
            Treasury = record.Long();
            Troops = record.Long();
            Name = record.Text();
            Color = record.Int();
            Nomadic = record.Flag();
            Alive = record.Flag();
            Controlled = record.Flag();
            Capital = record.Id();
            Settlements = record.Int();
            Seats = record.Int();
            SightingCount = record.Int();
            Levy = record.Int();
            Income = record.Int();
        }
    }

    /// <summary>A settlement as it stands.</summary>
    public sealed class Holding
    {
        public int Nation { get; }
        public int? Liege { get; }
        public Troops Garrison { get; }
        /// <summary>From 0 to 100.</summary>
        public int Prosperity { get; }
        /// <summary>Days that a seat can last under siege.</summary>
        public int Stores { get; }
        public int? Besieger { get; }

        internal Holding(Reader record)
        {
            Nation = record.Int();
            Liege = record.Id();
            Garrison = record.Troops();
            Prosperity = record.Int();
            Stores = record.Int();
            Besieger = record.Id();
        }
    }

    public sealed class Commander
    {
        public string Name { get; }
        public IReadOnlyList<Trait> Traits { get; }
        public int? Nation { get; }
        public CommanderStatus Status { get; }
        public int? Captor { get; }
        /// <summary>From 1 to 10.</summary>
        public int Skill { get; }

        internal Commander(Reader record)
        {
            Name = record.Text();
            Traits = record.List(item => (Trait)item.Byte());
            Nation = record.Id();
            Status = (CommanderStatus)record.Int();
            Captor = record.Id();
            Skill = record.Int();
        }
    }

    /// <summary>A nation hunts a free army that has struck it.</summary>
    public sealed class Feud
    {
        public int Nation { get; }
        /// <summary>The day on which it ends.</summary>
        public int Until { get; }

        internal Feud(Reader record)
        {
            Nation = record.Int();
            Until = record.Int();
        }
    }

    public sealed class Army
    {
        /// <summary>What pays it while it has no nation.</summary>
        public long Purse { get; }
        public int Id { get; }
        public int Commander { get; }
        /// <summary>Null for a free warband or bandits.</summary>
        public int? Nation { get; }
        public bool Bandits { get; }
        public bool Controlled { get; }
        public Troops Troops { get; }
        /// <summary>From 0 to 100.</summary>
        public int Morale { get; }
        /// <summary>Days of food.</summary>
        public int Supplies { get; }
        public Point At { get; }
        /// <summary>The edge neighbour that it is marching to, or At.</summary>
        public Point Next { get; }
        /// <summary>Thousandths of the way to Next.</summary>
        public int Progress { get; }
        public Mission Mission { get; }
        public int? TargetSettlement { get; }
        public int? TargetArmy { get; }
        /// <summary>It lies in ambush.</summary>
        public bool Hidden { get; }
        public IReadOnlyList<Feud> Feuds { get; }

        internal Army(Reader record)
        {
            Purse = record.Long();
            Id = record.Int();
            Commander = record.Int();
            Nation = record.Id();
            Bandits = record.Flag();
            Controlled = record.Flag();
            Troops = record.Troops();
            Morale = record.Int();
            Supplies = record.Int();
            At = record.Point();
            Next = record.Point();
            Progress = record.Int();
            Mission = (Mission)record.Int();
            TargetSettlement = record.Id();
            TargetArmy = record.Id();
            Hidden = record.Flag();
            Feuds = record.List(item => new Feud(item));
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
        /// <summary>Who declared the war.</summary>
        public int? Attacker { get; }
        public int? PeaceOfferedBy { get; }
        /// <summary>The day on which that offer lapses.</summary>
        public int OfferUntil { get; }

        internal Relation(Reader record)
        {
            Reason = record.Text();
            Stance = (Stance)record.Int();
            Since = record.Int();
            TruceUntil = record.Int();
            Attacker = record.Id();
            PeaceOfferedBy = record.Id();
            OfferUntil = record.Int();
        }
    }

    /// <summary>What a nation knows of an army that is not its own.</summary>
    public sealed class Sighting
    {
        public int Army { get; }
        public Point At { get; }
        public int Troops { get; }
        /// <summary>As Campaign.ElapsedHours was then.</summary>
        public int LastSeen { get; }

        internal Sighting(Reader record)
        {
            Army = record.Int();
            At = record.Point();
            Troops = record.Int();
            LastSeen = record.Int();
        }
    }

    public sealed class BattleSide
    {
        /// <summary>The leading army first.</summary>
        public IReadOnlyList<int> Armies { get; }
        public int? Nation { get; }
        /// <summary>The settlement's garrison fights on this side.</summary>
        public bool Garrison { get; }
        public Troops Troops { get; }

        internal BattleSide(Reader record)
        {
            Armies = record.List(item => item.Int());
            Nation = record.Id();
            Garrison = record.Flag();
            Troops = record.Troops();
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
        /// <summary>The attackers' strength in percent of the defenders', before luck.</summary>
        public int Odds { get; }

        internal Battle(Reader record)
        {
            Attackers = new BattleSide(record.Follow());
            Defenders = new BattleSide(record.Follow());
            Kind = (BattleKind)record.Int();
            At = record.Point();
            From = record.Point();
            Settlement = record.Id();
            Odds = record.Int();
        }
    }
}
