namespace Realmgen
{
    /// <summary>Fields that its kind does not use are ignored. docs/orders.md has those that each takes.</summary>
    public sealed class Order
    {
        public Order(OrderKind kind)
        {
            Kind = kind;
        }

        public OrderKind Kind { get; }
        public int? Nation { get; set; }
        public int? Army { get; set; }
        public int? Settlement { get; set; }
        public int? TargetNation { get; set; }
        public int? TargetArmy { get; set; }
        public Point? At { get; set; }
        public Troops Troops { get; set; }
        public int Gold { get; set; }
        /// <summary>Of a new commander.</summary>
        public string Name { get; set; }
        /// <summary>With null, the battle is resolved by the usual odds.</summary>
        public bool? AttackersWon { get; set; }
        public Troops AttackerLosses { get; set; }
        public Troops DefenderLosses { get; set; }

        internal OrderForm ToForm(Pins pins)
        {
            var form = new OrderForm { StructSize = Form<OrderForm>.Size, Reserved = 0 };
            form.Name = pins.Text(Name, nameof(Name));
            form.Kind = (int)Kind;
            form.Nation = Call.OrNone(Nation, nameof(Nation));
            form.Army = Call.OrNone(Army, nameof(Army));
            form.Settlement = Call.OrNone(Settlement, nameof(Settlement));
            form.TargetNation = Call.OrNone(TargetNation, nameof(TargetNation));
            form.TargetArmy = Call.OrNone(TargetArmy, nameof(TargetArmy));
            form.At = Call.OrNone(At, nameof(At));
            form.Troops = Troops;
            form.Gold = Gold;
            form.AttackersWon = Call.OrNone(AttackersWon);
            form.AttackerLosses = AttackerLosses;
            form.DefenderLosses = DefenderLosses;
            return form;
        }
    }
}
