using System;
using System.Runtime.InteropServices;

namespace Realmgen
{
    /// <summary>The structs that realmgen.h has its caller fill in begin with their size.</summary>
    internal static class Form<T>
    {
        public static readonly UIntPtr Size = Call.Size(Marshal.SizeOf(typeof(T)));
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NationForm
    {
        public UIntPtr StructSize;
        public IntPtr Name, Capital, Culture;
        public Point At;
        public int Color, Nomadic;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct SettlementForm
    {
        public UIntPtr StructSize;
        public IntPtr Name;
        public Point At;
        public int Kind, Nation;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct SiteForm
    {
        public UIntPtr StructSize;
        public IntPtr Kind, Name, Terrain;
        public UIntPtr TerrainCount;
        public Point At;
        public int Count, Spacing;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct FieldForm
    {
        public UIntPtr StructSize;
        public int From, Ambush, Size, Reserved;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct OrderForm
    {
        public UIntPtr StructSize;
        public IntPtr Name;
        public int Kind, Nation, Army, Settlement, TargetNation, TargetArmy;
        public Point At;
        public Troops Troops;
        public int Gold, AttackersWon;
        public Troops AttackerLosses, DefenderLosses;
        public int Reserved;
    }
}
