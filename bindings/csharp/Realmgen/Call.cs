using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Realmgen
{
    /// <summary>Errors and text on their way to and from C.</summary>
    internal static class Call
    {
        public const int None = -1;
        static readonly Encoding StrictUtf8 = new UTF8Encoding(false, true);

        [ThreadStatic]
        static byte[] error;

        /// <summary>This thread's realmgen_error.</summary>
        public static byte[] Error => error ?? (error = new byte[1024]);

        public static void Check(int status)
        {
            if (status == 0) return;
            string message = Encoding.UTF8.GetString(error, 0, Array.IndexOf(error, (byte)0));
            throw new RealmgenException(message, (ErrorKind)status);
        }

        public static T Given<T>(T value, string name)
        {
            if (value == null) throw new ArgumentNullException(name);
            return value;
        }

        public static byte[] Utf8(string text, string name)
        {
            if (Given(text, name).IndexOf('\0') >= 0) throw new ArgumentException("Text cannot hold U+0000.", name);
            return StrictUtf8.GetBytes(text + "\0");
        }

        public static int? Id(int id) => id == None ? (int?)null : id;

        /// <summary>C would take -1 for no value at all, and so hide the mistake.</summary>
        public static int OrNone(int? number, string name)
        {
            if (number == None) throw new ArgumentOutOfRangeException(name, "It cannot be -1; use null for none.");
            return number ?? None;
        }

        public static Point OrNone(Point? at, string name) => new Point(OrNone(at?.X, name), OrNone(at?.Y, name));

        public static int OrNone(bool? flag) => flag.HasValue ? Convert.ToInt32(flag.Value) : None;

        public static UIntPtr Size(int size) => new UIntPtr((uint)size);
    }

    /// <summary>Holds arrays still for the length of a call.</summary>
    internal sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pins = new List<GCHandle>();

        public IntPtr Bytes(byte[] bytes)
        {
            GCHandle pin = GCHandle.Alloc(bytes, GCHandleType.Pinned);
            pins.Add(pin);
            return pin.AddrOfPinnedObject();
        }

        public IntPtr Text(string text, string name) => text == null ? IntPtr.Zero : Bytes(Call.Utf8(text, name));

        public void Dispose()
        {
            foreach (GCHandle pin in pins) pin.Free();
        }
    }
}
