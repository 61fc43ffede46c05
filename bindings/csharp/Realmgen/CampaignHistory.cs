using System.Collections.Generic;

namespace Realmgen
{
    /// <summary>What a campaign remembers of its past. A save keeps it. Each list is in order of time.</summary>
    public sealed class CampaignHistory
    {
        /// <summary>0, unless the campaign went on from a save of realmgen 1.0, which kept no history.</summary>
        public int FirstDay { get; }
        /// <summary>The notable ones.</summary>
        public IReadOnlyList<CampaignEvent> Events { get; }
        /// <summary>Of each living nation, on the first day and on every thirtieth.</summary>
        public IReadOnlyList<PowerSample> Power { get; }
        public IReadOnlyList<Transfer> Transfers { get; }

        internal CampaignHistory(Handle history, Reader info)
        {
            FirstDay = info.Int();
            Events = history.ReadTable(Native.realmgen_history_get_event, info.Int(), row => new CampaignEvent(row));
            Power =
                history.ReadTable(Native.realmgen_history_get_power_sample, info.Int(), row => new PowerSample(row));
            Transfers = history.ReadTable(Native.realmgen_history_get_transfer, info.Int(), row => new Transfer(row));
        }
    }

    /// <summary>How strong one nation was on one day.</summary>
    public sealed class PowerSample
    {
        public long Troops { get; }
        public long Treasury { get; }
        public int Day { get; }
        public int Nation { get; }
        public int Settlements { get; }

        internal PowerSample(Reader record)
        {
            Troops = record.Long();
            Treasury = record.Long();
            Day = record.Int();
            Nation = record.Int();
            Settlements = record.Int();
        }
    }

    /// <summary>A settlement changed hands.</summary>
    public sealed class Transfer
    {
        public int Day { get; }
        public int Settlement { get; }
        public int From { get; }
        public int To { get; }

        internal Transfer(Reader record)
        {
            Day = record.Int();
            Settlement = record.Int();
            From = record.Int();
            To = record.Int();
        }
    }
}
