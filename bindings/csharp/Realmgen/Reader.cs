using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Realmgen
{
    /// <summary>Reads a C record field by field, so it needs no reflection and takes no harm when a record
    /// grows.</summary>
    internal sealed class Reader
    {
        const int None = -1;
        /// <summary>32-bit x86 has 4, but for Windows.</summary>
        static readonly int LongAlignment = RuntimeInformation.ProcessArchitecture == Architecture.X86 &&
                                                    !RuntimeInformation.IsOSPlatform(OSPlatform.Windows)
                                                ? 4
                                                : 8;

        readonly IntPtr start;
        int offset;

        public Reader(IntPtr start)
        {
            this.start = start;
        }

        public byte Byte() => Marshal.ReadByte(start, Take('B'));
        public int Int() => Marshal.ReadInt32(start, Take('i'));
        public long Long() => Marshal.ReadInt64(start, Take('q'));
        public IntPtr Pointer() => Marshal.ReadIntPtr(start, Take('P'));
        public ulong Hash() => unchecked((ulong)Long());
        public double Real() => BitConverter.Int64BitsToDouble(Long());
        public string Text() => TextAt(Pointer());
        public bool Flag() => Int() != 0;
        public int Color() => Int();
        public int? Id() => Maybe(read => read.Int());
        public byte[] Bytes() => Copy(Pointer(), Pointer().ToInt64());
        public T Follow<T>(Func<Reader, T> read) => read(new Reader(Pointer()));

        public T FollowOrNone<T>(Func<Reader, T> read)
            where T : class
        {
            IntPtr record = Pointer();
            return record == IntPtr.Zero ? null : read(new Reader(record));
        }

        public T? Maybe<T>(Func<Reader, T> read)
            where T : struct
        {
            if (Int() == None) return null;
            offset -= sizeof(int);
            return read(this);
        }

        public long? MaybeLong()
        {
            long number = Long();
            return number == None ? (long?)null : number;
        }

        public Point? MaybePoint()
        {
            var at = new Point(Int(), Int());
            return at.X == None ? (Point?)null : at;
        }

        public T[] List<T>(Func<Reader, T> read)
        {
            var items = new Reader(Pointer());
            return Call.Table(Int(), index => read(items));
        }

        public KeyValuePair<string, int>[] Pairs()
        {
            var names = new Reader(Pointer());
            return List(scores => new KeyValuePair<string, int>(names.Text(), scores.Int()));
        }

        public IReadOnlyDictionary<string, string> Properties()
        {
            var properties = new Dictionary<string, string>();
            foreach (string[] pair in List(item => new[] { item.Text(), item.Text() })) properties[pair[0]] = pair[1];
            return properties;
        }

        public IReadOnlyDictionary<string, int> Roster()
        {
            var roster = new Dictionary<string, int>();
            foreach (KeyValuePair<string, int> men in List(item =>
                                                               new KeyValuePair<string, int>(item.Text(), item.Int())))
                roster[men.Key] = men.Value;
            return roster;
        }

        public ushort[] Shorts()
        {
            IntPtr first = Pointer();
            var numbers = new ushort[Pointer().ToInt64()];
            // The runtime takes one kind of array for the other.
            if (numbers.Length > 0) Marshal.Copy(first, (short[])(object)numbers, 0, numbers.Length);
            return numbers;
        }

        public static string TextAt(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) ++length;
            return Encoding.UTF8.GetString(Copy(text, length));
        }

        public static byte[] Copy(IntPtr source, long length)
        {
            var bytes = new byte[length];
            if (length > 0) Marshal.Copy(source, bytes, 0, bytes.Length);
            return bytes;
        }

        /// <summary>To the end of its last field.</summary>
        public static int SizeOf(string layout)
        {
            var cursor = new Reader(IntPtr.Zero);
            foreach (char letter in layout) cursor.Take(letter);
            return cursor.offset;
        }

        /// <summary>The offset of the next field, whose type is a letter of a layout.</summary>
        public int Take(char letter)
        {
            int size = letter == 'B' ? 1 : letter == 'i' ? 4 : letter == 'P' || letter == 'N' ? IntPtr.Size : 8;
            int alignment = Math.Min(size, LongAlignment);
            int field = (offset + alignment - 1) / alignment * alignment;
            offset = field + size;
            return field;
        }
    }
}
