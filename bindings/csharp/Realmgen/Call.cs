using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Realmgen
{
    /// <summary>One call of the C API: its arguments, its results and its error. Disposing frees them.</summary>
    internal sealed class Call : IDisposable
    {
        const int None = -1;
        const int ResultBytes = 512;
        const int ErrorBytes = 1024;
        static readonly Encoding StrictUtf8 = new UTF8Encoding(false, true);

        readonly IntPtr results = Marshal.AllocHGlobal(ResultBytes + ErrorBytes);
        Action release;
        long weight;

        public IntPtr Error => results + ResultBytes;
        public IntPtr Out(int place) => results + place * IntPtr.Size;

        public IntPtr Filling(string layout)
        {
            Marshal.WriteIntPtr(results, new IntPtr(Reader.SizeOf("N" + layout)));
            return results;
        }

        public Reader Finish(int status)
        {
            if (status != 0) throw new RealmgenException(Reader.TextAt(Error), (ErrorKind)status);
            return new Reader(results);
        }

        /// <summary>The result is ours to free.</summary>
        public void Own() => release += () => Native.realmgen_free(Marshal.ReadIntPtr(results));

        /// <summary>What is made from a world keeps it in memory, and so weighs as much.</summary>
        public Handle Adopt(IntPtr pointer, Action<IntPtr> free)
        {
            var handle = new Handle(pointer, free);
            handle.Weigh(weight);
            return handle;
        }

        public IntPtr Hold(Handle handle, string name)
        {
            Handle.Lease lease = Given(handle, name).Hold();
            release += lease.Dispose;
            weight = Math.Max(weight, handle.Weight);
            return handle.DangerousGetHandle();
        }

        public T Given<T>(T value, string name)
        {
            if (value == null) throw new ArgumentNullException(name);
            return value;
        }

        /// <summary>C would take -1 for no value at all, and so hide the mistake.</summary>
        public T Some<T>(T number, string name)
            where T : IConvertible
        {
            if (number.ToDouble(null) == None)
                throw new ArgumentOutOfRangeException(name, "It cannot be -1; use null for none.");
            return number;
        }

        public IntPtr Nothing() => IntPtr.Zero;
        public int Int(int number, string name) => number;
        public int Color(int color, string name) => color;
        public long Long(long number, string name) => number;
        public double Real(double number, string name) => number;
        public int Flag(bool flag, string name) => flag ? 1 : 0;
        public IntPtr Shorts(ushort[] numbers, string name) => Pin(numbers);
        public IReadOnlyList<NamedFile> Files(IReadOnlyList<NamedFile> files, string name) => files;
        public IntPtr Count<T>(IReadOnlyList<T> items) => new IntPtr(items?.Count ?? 0);

        /// <summary>An empty array must not cross as null, which stands for none.</summary>
        public IntPtr Bytes(byte[] bytes, string name) => Pin(bytes?.Length == 0 ? new byte[1] : bytes);

        public IntPtr Text(string text, string name)
        {
            if (text?.IndexOf('\0') >= 0) throw new ArgumentException("Text cannot hold U+0000.", name);
            return text == null ? IntPtr.Zero : Pin(StrictUtf8.GetBytes(text + "\0"));
        }

        public IntPtr Keys(IEnumerable<KeyValuePair<string, string>> settings) =>
            Array("P", Listed(settings), "settings", each => new object[] { Text(each.Key, "settings") });

        public IntPtr Values(IEnumerable<KeyValuePair<string, string>> settings) =>
            Array("P", Listed(settings), "settings", each => new object[] { Text(each.Value, "settings") });

        public int CountSettings(IEnumerable<KeyValuePair<string, string>> settings) => Listed(settings).Count;

        public IntPtr Properties(IReadOnlyDictionary<string, string> properties, string name) =>
            Array("PP", properties == null ? null : new List<KeyValuePair<string, string>>(properties), name,
                  each => new object[] { Text(each.Key, name), Text(each.Value, name) });

        public IntPtr Roster(IReadOnlyDictionary<string, int> roster,
                             string name) => Array("Pi",
                                                   roster == null ? null : new List<KeyValuePair<string, int>>(roster),
                                                   name, each => new object[] { Text(each.Key, name), each.Value });

        public IntPtr CountEntries<T>(IReadOnlyDictionary<string, T> entries) => new IntPtr(entries?.Count ?? 0);

        public IntPtr Array<T>(string layout, IReadOnlyList<T> items, string name, Func<T, object[]> slotsOf)
        {
            var layouts = new StringBuilder();
            var slots = new List<object>();
            for (int index = 0; index < items?.Count; ++index)
            {
                layouts.Append(layout);
                slots.AddRange(slotsOf(items[index]));
            }
            return Pack(layouts.ToString(), slots.ToArray());
        }

        public IntPtr Form(string layout, object[] slots)
        {
            var all = new List<object> { new IntPtr(Reader.SizeOf("N" + layout)) };
            all.AddRange(slots);
            return Pack("N" + layout, all.ToArray());
        }

        /// <summary>Each letter of the layout is a slot's C type, as in Python's struct module.</summary>
        public IntPtr Pack(string layout, object[] slots)
        {
            IntPtr start = Pin(new long[Reader.SizeOf(layout) / sizeof(long) + 1]);
            var cursor = new Reader(start);
            for (int index = 0; index < slots.Length; ++index)
            {
                char letter = layout[index];
                int offset = cursor.Take(letter);
                if (slots[index] is IntPtr pointer)
                    Marshal.WriteIntPtr(start, offset, pointer);
                else if (letter == 'B')
                    Marshal.WriteByte(start, offset, (byte)(int)slots[index]);
                else if (letter == 'i')
                    Marshal.WriteInt32(start, offset, (int)slots[index]);
                else if (letter == 'q')
                    Marshal.WriteInt64(start, offset, (long)slots[index]);
                else
                    Marshal.WriteInt64(start, offset, BitConverter.DoubleToInt64Bits((double)slots[index]));
            }
            return start;
        }

        public T[] TakeEvents<T>(IntPtr events, Func<Reader, T> read)
        {
            release += () => Native.realmgen_events_free(events);
            return Table(Finish(Native.realmgen_events_count(events, results, Error)).Int(),
                         index => Finish(Native.realmgen_events_get(events, index, results, Error)).Follow(read));
        }

        public T[] TakeFaults<T>(IntPtr faults, Func<Reader, T> read)
        {
            release += () => Native.realmgen_faults_free(faults);
            return Table(Finish(Native.realmgen_faults_count(faults, results, Error)).Int(),
                         index => Finish(Native.realmgen_faults_get(faults, index, results, Error)).Follow(read));
        }

        public byte[] TakeBytes(IntPtr bytes)
        {
            release += () => Native.realmgen_bytes_free(bytes);
            return Finish(Native.realmgen_bytes_get(bytes, Out(0), Out(1), Error)).Bytes();
        }

        public static T[] Table<T>(int count, Func<int, T> row)
        {
            var rows = new T[count];
            for (int index = 0; index < count; ++index) rows[index] = row(index);
            return rows;
        }

        public void Dispose()
        {
            release?.Invoke();
            Marshal.FreeHGlobal(results);
        }

        List<KeyValuePair<string, string>> settingsListed;

        /// <summary>Once, since a sequence need not give the same items twice.</summary>
        List<KeyValuePair<string, string>> Listed(IEnumerable<KeyValuePair<string, string>> settings) =>
            settingsListed ??
            (settingsListed = new List<KeyValuePair<string, string>>(settings ?? new KeyValuePair<string, string>[0]));

        IntPtr Pin(object array)
        {
            if (array == null) return IntPtr.Zero;
            GCHandle pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            release += () => pin.Free();
            return pin.AddrOfPinnedObject();
        }
    }
}
